"""The adapters, in the real reasoning-gym and Inspect AI."""

import itertools
import json
import pickle
import subprocess
import sys
from pathlib import Path
from typing import Any

import inspect_ai
import pytest
import reasoning_gym
from click.testing import CliRunner
from inspect_ai._cli.eval import eval_command
from inspect_ai.log import read_eval_log
from inspect_ai.model import ContentReasoning, ContentText, ModelOutput, get_model
from inspect_ai.model._providers.mockllm import MockLLM
from reasoning_gym.coaching.curriculum_config import CurriculumAttributeConfig, CurriculumExperimentConfig
from reasoning_gym.coaching.experiment import CurriculumExperiment
from reasoning_gym.composite import DatasetSpec
from reasoning_gym.dataset import ReseedingDataset
from reasoning_gym.utils import extract_answer

import torchbridge
import torchbridge.reasoning_gym


def in_prose(solution: str) -> str:
    if solution == "impossible":
        return "I tried every way. It is impossible."
    groups = json.loads(solution)
    steps = [f"{n + 1}. {' and '.join(group)} {'go back' if n % 2 else 'cross'}." for n, group in enumerate(groups)]
    return "\n".join(["Here is my plan.", "", *steps, "", "That gets everyone over."])


def test_reasoning_gym_scores_1_or_0() -> None:
    strict, lenient = (
        reasoning_gym.create_dataset("bridge_torch", level=5, seed=7, size=12, prose=prose) for prose in [False, True]
    )
    for entry, item in zip(pickle.loads(pickle.dumps(strict)), torchbridge.Dataset(5, 7, 12), strict=True):
        assert (entry["question"], entry["answer"]) == (item["question"], item["solution"])
        assert json.loads(json.dumps(entry)) == entry
        reply = f"Thinking…\n<answer>\n{entry['answer']}\n</answer>"
        wrong = "[]" if item["kind"] == "impossible" else "impossible"
        for answer, scores in [
            (reply, [1, 1]),
            (extract_answer(reply), [1, 1]),
            (f"<answer>\n```json\n{entry['answer']}\n```\n</answer>", [1, 1]),
            (in_prose(entry["answer"]), [0, 1]),
            (wrong, [0, 0]),
            (None, [0, 0]),
            ("[" * 1000, [0, 0]),
        ]:
            assert [gym.score_answer(answer, entry) for gym in [strict, lenient]] == scores, answer


def test_reasoning_gym_credits_the_answer_after_the_reasoning() -> None:
    gym = reasoning_gym.create_dataset("bridge_torch", level=3, seed=7, size=1)
    reply = f"<think>Perhaps <answer>[]</answer>? No.</think>\n<answer>{gym[0]['answer']}</answer>"
    assert gym.score_answer(extract_answer(reply), gym[0]) == 1
    with pytest.raises(TypeError, match="thinking"):
        reasoning_gym.create_dataset("bridge_torch", thinking=True)


def test_reasoning_gym_gives_a_slower_schedule_nothing() -> None:
    entry = {"metadata": {"puzzle": '{"people": [1, 2, 5, 10]}'}}
    score = reasoning_gym.get_score_answer_fn("bridge_torch")
    assert score('[["A","B"],["A"],["A","C"],["A"],["A","D"]]', entry) == 0
    assert score('[["A","B"],["B"],["C","D"],["A"],["A","B"]]', entry) == 1


def test_reasoning_gym_mixes_it_with_its_own_tasks() -> None:
    specs = [DatasetSpec("bridge_torch", 1, {"level": 2}), DatasetSpec("leg_counting", 1, {})]
    mixed = reasoning_gym.create_dataset("composite", size=12, seed=1, datasets=specs)
    assert {entry["metadata"]["source_dataset"] for entry in mixed} == {"bridge_torch", "leg_counting"}
    assert all(mixed.score_answer(entry["answer"], entry) == 1 for entry in mixed)


def test_the_curriculum_climbs_every_level() -> None:
    curriculum = reasoning_gym.factory.create_curriculum("bridge_torch")
    levels = [curriculum.generate_configuration({"seed": 1}).level]
    while curriculum.increment_global_level():
        levels.append(curriculum.generate_configuration({"seed": 1}).level)
    assert levels == list(range(1, 11))
    with pytest.raises(torchbridge.Error, match="level 11"):
        reasoning_gym.create_dataset("bridge_torch", level=11)


def test_the_curriculum_trains_on_the_training_split_at_any_index() -> None:
    config = CurriculumExperimentConfig({"bridge_torch": CurriculumAttributeConfig({"level": 0})})
    experiment = CurriculumExperiment("climb", config, size=10**7, seed=1)
    for level, index in [(1, 500), (2, 999_999), (3, 5_000_001)]:
        entry = experiment.get_dataset_entry(index)
        assert entry["metadata"]["id"].startswith(f"L{level}-train-")
        assert experiment.score_answer_with_id(entry["answer"], entry["metadata"]["entry_id"]) == 1
        experiment.update_difficulty("bridge_torch", "increment")


def test_reseeding_goes_past_the_size() -> None:
    endless = ReseedingDataset(reasoning_gym.create_dataset("bridge_torch", seed=1, size=3), chunk_size=5)
    assert len({entry["metadata"]["id"] for entry in itertools.islice(endless, 12)}) == 12


@pytest.fixture
def _offline(monkeypatch: pytest.MonkeyPatch, tmp_path: Path) -> None:
    """Inspect's mock model would download a tokenizer to count tokens, and Inspect keeps files in the user's home."""

    async def count_tokens(*_: object, **__: object) -> int:
        return 1

    monkeypatch.setattr(MockLLM, "count_tokens", count_tokens)
    for folder in ["XDG_DATA_HOME", "XDG_CACHE_HOME"]:
        monkeypatch.setenv(folder, str(tmp_path))
    monkeypatch.chdir(tmp_path)


@pytest.mark.usefixtures("_offline")
@pytest.mark.parametrize(("prose", "accuracy"), [(False, 1 / 3), (True, 2 / 3)])
def test_inspect_scores_replies(prose: bool, accuracy: float) -> None:
    items = torchbridge.Dataset(level=3, seed=7, size=3)
    replies = [f"<answer>```json\n{items[0]['solution']}\n```</answer>", in_prose(items[1]["solution"]), "[" * 1000]
    to_each = {item["question"]: reply for item, reply in zip(items, replies, strict=True)}

    def answer(messages: Any, *_: object) -> ModelOutput:
        return ModelOutput.from_content("mockllm", to_each[messages[0].text])

    model = get_model("mockllm/model", custom_outputs=answer)
    options = {"level": 3, "seed": 7, "size": 3, "prose": prose}
    [log] = inspect_ai.eval("torchbridge/bridge_torch", model=model, task_args=options, display="none")
    assert log.results is not None, log.error
    assert log.results.scores[0].metrics["accuracy"].value == pytest.approx(accuracy)


@pytest.mark.usefixtures("_offline")
def test_inspect_credits_a_reply_with_reasoning_and_counts_the_failures_apart() -> None:
    items = torchbridge.Dataset(level=3, seed=7, size=7)
    right = [f"<answer>{item['solution']}</answer>" for item in items]
    outputs = [
        ModelOutput.from_content("m", [ContentReasoning(reasoning="<answer>[]</answer>"), ContentText(text=right[0])]),
        ModelOutput.from_content("m", f"Perhaps {right[1]}, but", stop_reason="max_tokens"),
        *[ModelOutput.from_content("m", "Ask me another.")] * 2,
        *[ModelOutput.from_content("m", "<answer>[]</answer>")] * 3,
    ]
    to_each = {item["question"]: output for item, output in zip(items, outputs, strict=True)}
    model = get_model("mockllm/model", custom_outputs=lambda messages, *_: to_each[messages[0].text])
    options = {"level": 3, "seed": 7, "size": 7}
    [log] = inspect_ai.eval("torchbridge/bridge_torch", model=model, task_args=options, display="none")
    assert log.results is not None, log.error
    metrics = {name: one.value for score in log.results.scores for name, one in score.metrics.items()}
    assert metrics["accuracy"] == pytest.approx(1 / 7)
    assert [metrics[kind] for kind in ("cut_off", "unreadable", "wrong")] == [1, 2, 3]
    assert log.eval.task_version == 1


@pytest.mark.usefixtures("_offline")
def test_inspects_command_finds_the_task(tmp_path: Path) -> None:
    arguments = "torchbridge/bridge_torch --model mockllm/model -T level=2,10 -T size=2 --display none"
    assert CliRunner().invoke(eval_command, arguments).exit_code == 0
    [file] = tmp_path.glob("logs/*.eval")
    log = read_eval_log(file)
    assert log.status == "success"
    expected = {item["id"] for level in [2, 10] for item in torchbridge.Dataset(level, size=2)}
    assert {sample.id for sample in log.samples or []} == expected
    assert {"level 2", "level 10"} <= log.results.scores[0].metrics.keys()

    # A new process has not yet loaded the package.
    for flags in [[], ["--scorer", "torchbridge/replay"]]:
        again = [sys.executable, "-m", "inspect_ai._cli.main", "score", file, "--action", "overwrite", "--overwrite"]
        done = subprocess.run([*again, *flags], capture_output=True, text=True, stdin=subprocess.DEVNULL)
        assert done.returncode == 0, done.stdout + done.stderr
        assert read_eval_log(file).results.scores[0].metrics["accuracy"].value == 0
