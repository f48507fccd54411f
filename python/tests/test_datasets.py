"""Sets, alone and in Hugging Face's `datasets`."""

import json
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import datasets
import pytest
from command import run

import torchbridge
from torchbridge import Dataset

LEVELS = range(1, 11)


@pytest.mark.parametrize("level", LEVELS)
def test_items_are_the_commands(level: int) -> None:
    lines = run("generate", "--level", level, "--seed", 7, "--count", 3, "--split", "train", "--format", "jsonl")
    items = list(Dataset(level=level, seed=7, size=3, split="train"))
    assert items == [json.loads(line) for line in lines.stdout.splitlines()]
    for item in items:
        assert item.keys() == torchbridge.Item.__annotations__.keys()
        assert torchbridge.solve(item["puzzle"]).total == item["optimum"]
        assert torchbridge.check(item["puzzle"], item["solution"], strict=True).correct


def test_a_set_is_a_sequence() -> None:
    items = Dataset(level=5, seed=7, size=500)
    line = run("generate", "--level", 5, "--seed", 7, "--count", 43, "--format", "jsonl").stdout.splitlines()[42]
    assert items[42] == json.loads(line) == items[-458]
    assert (len(items), items[498:]) == (500, [items[498], items[499]])
    for index in [500, -501]:
        with pytest.raises(IndexError):
            items[index]


def test_worker_processes_take_a_set() -> None:
    items = Dataset(level=3, seed=2**64 - 1, size=4)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as workers:
        made: object = workers.submit(list, items).result()
    assert made == list(items)


def test_all_levels_concatenate_and_load_together(tmp_path: Path) -> None:
    sets = [Dataset(level, seed=7, size=3) for level in LEVELS]
    tables = [items.to_huggingface() for items in sets]
    expected = [item for items in sets for item in items]
    files = [str(tmp_path / f"{level}.parquet") for level in LEVELS]
    for table, file in zip(tables, files, strict=True):
        table.to_parquet(file)
    joined = datasets.concatenate_datasets([*tables, Dataset(1, size=0).to_huggingface()])
    loaded = datasets.Dataset.from_parquet(files, cache_dir=str(tmp_path / "cache"))
    for rows in [joined, loaded]:
        assert [{**row, "puzzle": json.loads(row["puzzle"])} for row in rows] == expected
    assert torchbridge.check(loaded[-1]["puzzle"], loaded[-1]["solution"]).correct
