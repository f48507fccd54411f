//! Whole replies: the answer in prose, the tags round it, and totals.

use torchbridge::check::{Form, Grader, Judgement, Notation, Verdict};
use torchbridge::{Budget, Puzzle};

use crate::{CLASSIC, puzzle};

const RIGHT: &str = r#"[["A","B"],["A"],["C","D"],["B"],["A","B"]]"#;
const EVERY_NOTATION: [Notation; 3] = [Notation::Strict, Notation::Any, Notation::Prose];

fn judge(puzzle: &Puzzle, answer: &str, notation: Notation) -> Judgement {
    Grader::default().notation(notation).judge(puzzle, answer, Budget::default()).unwrap()
}

fn puzzle_called(name: &str) -> Puzzle {
    let named = |people: &[(&str, u32)], rules: &str| {
        let people: Vec<_> =
            people.iter().map(|(name, time)| format!(r#"{{"name": "{name}", "time": {time}}}"#)).collect();
        format!(r#"{{{rules} "people": [{}]}}"#, people.join(","))
    };
    let hikers = |rules| named(&[("Ann", 1), ("Bob", 2), ("Cy", 5), ("Di", 10)], rules);
    puzzle(&match name {
        "classic" => CLASSIC.into(),
        "hikers" => hikers(""),
        "hikers-16" => hikers(r#""limit": 16,"#),
        "hikers-17" => hikers(r#""limit": 17,"#),
        "wide" => hikers(r#""capacity": 4,"#),
        "apart" => hikers(r#""apart": [["Cy", "Di"]],"#),
        "stuck" => hikers(r#""capacity": 1,"#),
        "six" => {
            named(&[("Priya", 1), ("Tomás", 3), ("Wei", 4), ("Olga", 6), ("Will", 8), ("Mary Jane", 9)], "")
        }
        "numbered" => named(&[("Person 1", 2), ("Person 2", 3), ("Person 3", 1)], ""),
        "twelve" => r#"{"capacity": 3, "people": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}"#.into(),
        _ => panic!("no puzzle is called {name}"),
    })
}

/// Each reply in the data file: its puzzle, what it should be read as, its title and its text.
fn replies() -> impl Iterator<Item = (Puzzle, &'static str, &'static str, &'static str)> {
    include_str!("data/replies.txt").split("==== ").skip(1).map(|entry| {
        let (heading, text) = entry.split_once('\n').unwrap();
        let [name, expected, title] = heading.split(" | ").collect::<Vec<_>>()[..] else {
            panic!("{heading}")
        };
        (puzzle_called(name), expected, title, text)
    })
}

/// Whether the judgement is as the data file writes it, with people as letters by input position.
fn is_as_expected(judgement: &Judgement, expected: &str) -> bool {
    let letter = |person: &torchbridge::PersonId| char::from(b'A' + person.index() as u8);
    let crossings = judgement.schedule.iter().flat_map(|schedule| schedule.crossings());
    let mut groups: Vec<String> =
        crossings.map(|crossing| crossing.people.iter().map(letter).collect()).collect();
    match judgement.verdict {
        verdict @ (Verdict::Unreadable | Verdict::Undecided) => {
            let why = expected.strip_prefix(&verdict.to_string()).map(|why| why.trim_start_matches(": "));
            return why.is_some_and(|why| judgement.reason.as_ref().unwrap().to_string().contains(why));
        }
        Verdict::RightlyImpossible | Verdict::WronglyImpossible => groups.push("impossible".into()),
        Verdict::Illegal => groups.push("illegal".into()),
        _ => {}
    }
    groups.join(" ") == expected
}

#[test]
fn each_reply_is_read_for_its_answer_or_left_open() {
    let mut wrong = Vec::new();
    for (puzzle, expected, title, text) in replies() {
        let thinking = format!("<think>\nANSWER: {RIGHT}\nIt is impossible.\n</think>\n\n{text}");
        for text in [text.into(), text.replace('\n', "\r\n"), thinking] {
            let judgement = judge(&puzzle, &text, Notation::Prose);
            if !is_as_expected(&judgement, expected) {
                wrong.push(format!(
                    "{title}: {} {:?} {:?}",
                    judgement.verdict, judgement.read, judgement.reason
                ));
                break;
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn prose_is_read_only_when_it_is_asked_for() {
    for (puzzle, _, title, text) in replies() {
        assert_eq!(judge(&puzzle, text, Notation::Strict).verdict, Verdict::Unreadable, "{title}");
        let whole = judge(&puzzle, text, Notation::Any);
        let found = judge(&puzzle, text, Notation::Prose);
        assert!(whole.verdict == Verdict::Unreadable || whole == found, "{title}");
        assert!(whole.read.is_none_or(|read| read.form == Form::Notation), "{title}");
    }
}

#[test]
fn every_notation_is_found_amid_prose() {
    let puzzle = puzzle(CLASSIC);
    let notations = include_str!("data/readable.txt").split("\n====\n");
    // Small letters run together are words there, and torchbridge's own output is read only whole.
    let is_left_out =
        |notation: &str| ["ab, ", "[{", "{\"", "Schedule 1"].iter().any(|start| notation.starts_with(start));
    let wrong: Vec<_> = notations
        .filter(|notation| !is_left_out(notation))
        .map(|notation| format!("I thought about this for a while.\n\n{notation}\n\nThanks for the riddle!"))
        .map(|text| (judge(&puzzle, &text, Notation::Prose), text))
        .filter(|(judgement, _)| judgement.verdict != Verdict::Optimal)
        .map(|(judgement, text)| format!("{text:?}: {} {:?}", judgement.verdict, judgement.reason))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_doubtful_notation_is_read_as_prose_only_if_the_doubt_is_beside_its_answer() {
    let puzzle = puzzle(CLASSIC);
    let doubtful = include_str!("data/unreadable.txt").split("\n====\n");
    let judged = doubtful.map(|text| (text, judge(&puzzle, text, Notation::Prose).verdict));
    let read: Vec<_> = judged.filter(|(_, verdict)| *verdict != Verdict::Unreadable).collect();
    let expected = [
        ("AB, A, CD. Impossible.", Verdict::WronglyImpossible),
        ("Impossible: A and B cross", Verdict::WronglyImpossible),
    ];
    assert_eq!(read, expected);
}

#[test]
fn the_judgement_says_what_was_read() {
    let puzzle = puzzle(CLASSIC);
    for (text, form, lines) in [
        (format!("\n{RIGHT}\n"), Form::Strict, [2, 2]),
        (format!("<think>\r\nhm\r\n</think>\r<answer>\n{RIGHT}\n</answer>"), Form::Strict, [5, 5]),
        ("impossible".into(), Form::Strict, [1, 1]),
        ("Impossible.".into(), Form::Notation, [1, 1]),
        (format!("```json\n{RIGHT}\n```"), Form::Notation, [2, 2]),
        (r#"[{"people": ["A"]}]"#.into(), Form::Notation, [1, 1]),
        ("AB\nA\n\nCD\n".into(), Form::Notation, [1, 4]),
        (format!("Pair the slow ones.\nANSWER: {RIGHT}\nBye!"), Form::Prose, [2, 2]),
        (
            "Hello!\n\n1. A and B cross\n   - nice\n2. A returns\n3. C and D cross\nBye!".into(),
            Form::Prose,
            [3, 6],
        ),
        ("<answer>\nWell now.\nSadly, it is impossible.\n</answer>".into(), Form::Prose, [3, 3]),
    ] {
        let read = judge(&puzzle, &text, Notation::Prose).read.unwrap();
        assert_eq!((read.form, read.lines), (form, lines), "{text}");
    }
}

#[test]
fn thinking_is_never_the_answer() {
    let puzzle = puzzle(CLASSIC);
    let block = format!("<answer>{RIGHT}</answer>");
    for (text, verdict) in [
        (format!("<think>maybe {block} no, wrong</think> I give up."), Verdict::Unreadable),
        (format!("maybe {block} no, wrong</think> I give up."), Verdict::Unreadable),
        (format!("<think>maybe {block} but let me check whether"), Verdict::Unreadable),
        (format!("<think>hm</think>{block}<THINK>or"), Verdict::Unreadable),
        (format!("<thinking>{RIGHT}</thinking>"), Verdict::Unreadable),
        (format!("<think>{block}</think><answer>impossible</answer>"), Verdict::WronglyImpossible),
        (format!("<think>I will use <answer> soon</think>\n{RIGHT}"), Verdict::Optimal),
        (format!("<answer>[]</answer></think>{RIGHT}"), Verdict::Optimal),
        (format!("{block}<think><answer>[]</answer></think>"), Verdict::Optimal),
    ] {
        for notation in EVERY_NOTATION {
            assert_eq!(judge(&puzzle, &text, notation).verdict, verdict, "{text}");
        }
    }
}

#[test]
fn each_model_s_thinking_and_end_of_turn_are_dropped() {
    let puzzle = puzzle(CLASSIC);
    for (open, close, end) in [
        ("<think>", "</think>", "<|im_end|>"),
        ("", "</think>", "<｜end▁of▁sentence｜>"),
        (
            "<|channel|>analysis<|message|>",
            "<|end|><|start|>assistant<|channel|>final<|message|>",
            "<|return|>",
        ),
        ("<|channel>thought\n", "<channel|>", "<turn|>"),
        ("[THINK]", "[/THINK]", "</s>"),
        ("◁think▷", "◁/think▷", "<|im_end|>"),
        ("<seed:think>", "</seed:think>", "<seed:eos>"),
        ("<mm:think>", "</mm:think>", "[e~["),
        ("<next:thinking>", "</next:thinking>", "<next:eos>"),
        ("<|open|>think<|sep|>", "<|close|>think<|sep|><|open|>response<|sep|>", "<|close|>response<|sep|>"),
        ("<|START_THINKING|>", "<|END_THINKING|><|START_RESPONSE|>", "<|END_RESPONSE|>"),
    ] {
        let draft = format!("{open}Maybe <answer>{RIGHT}</answer>. No.");
        for notation in EVERY_NOTATION {
            let verdict = |text: String| judge(&puzzle, &text, notation).verdict;
            assert_eq!(verdict(format!("{draft}{close}I give up.{end}")), Verdict::Unreadable, "{open}");
            assert_eq!(verdict(format!("{open}impossible{close}{RIGHT}{end}")), Verdict::Optimal, "{open}");
            assert!(open.is_empty() || verdict(draft.clone()) == Verdict::Unreadable, "{open}");
        }
    }
}

#[test]
fn talk_of_the_tags_is_no_answer() {
    let puzzle = puzzle(CLASSIC);
    for (after, verdict) in [
        ("I put it between <answer> and </answer> as asked.", Verdict::Optimal),
        ("It is between `<answer>` and `</answer>`.", Verdict::Optimal),
        ("I used <answer>...</answer>.", Verdict::Optimal),
        ("It is in <answer></answer> tags.", Verdict::Optimal),
        ("It is in the <answer> block.", Verdict::Optimal),
        ("No: <answer>I do not know</answer>", Verdict::Unreadable),
        ("No: <answer></answer>", Verdict::Unreadable),
        ("No: <answer>[[", Verdict::Unreadable),
    ] {
        for notation in EVERY_NOTATION {
            let text = format!("<answer>{RIGHT}</answer>\n{after}");
            assert_eq!(judge(&puzzle, &text, notation).verdict, verdict, "{text}");
        }
    }
}

/// Each of the `texts`, as a total for the puzzle called `name`, gets the `verdict` and its score.
#[track_caller]
fn assert_totals(name: &str, notation: Notation, texts: &[&str], verdict: Verdict) {
    for text in texts {
        let judgement = Grader::default()
            .notation(notation)
            .total_only(true)
            .judge(&puzzle_called(name), text, Budget::default())
            .unwrap();
        assert_eq!(judgement.verdict, verdict, "{text}");
        assert_eq!(judgement.score() == Some(1.0), verdict.is_correct().unwrap());
    }
}

#[test]
fn a_total_is_right_only_if_it_is_the_optimum_and_in_time() {
    use Notation::{Any, Strict};
    use Verdict::{RightTotal, RightlyImpossible, Unreadable, WrongTotal, WronglyImpossible};
    assert_totals("hikers", Strict, &["17", " 17.0\n", "<think>19</think><answer>17</answer>"], RightTotal);
    assert_totals("hikers", Strict, &["17 minutes", r"\boxed{17}"], Unreadable);
    let wrapped = [
        "17 minutes",
        r"\boxed{17}",
        r"$\boxed{17 \text{ min}}$",
        "**Answer: 17.**",
        "1,020 s",
        "17:00",
        "The total is 17",
    ];
    assert_totals("hikers", Any, &wrapped, RightTotal);
    assert_totals(
        "hikers",
        Any,
        &["19", "10", "17 seconds", r"\boxed{17\text{ hours}}", "17.01", ".17"],
        WrongTotal,
    );
    assert_totals(
        "hikers",
        Any,
        &["17 or 19", "17, 19", "1,7", "not 17", "-17", "> 17", "", RIGHT, "I guess 17"],
        Unreadable,
    );
    assert_totals("hikers", Any, &["impossible", r"\boxed{\text{Impossible}}"], WronglyImpossible);
    assert_totals("hikers-17", Any, &["17"], RightTotal);
    assert_totals("hikers-16", Any, &["17", "16"], WrongTotal);
    assert_totals("hikers-16", Any, &["Impossible."], RightlyImpossible);
    assert_totals("stuck", Any, &["17"], WrongTotal);
}

#[test]
fn a_total_in_prose_counts_only_if_the_reply_states_it() {
    use Notation::{Any, Prose};
    use Verdict::{RightTotal, Unreadable};
    let replies = [
        "Escorting takes 19, but pairing saves 2.\n\nThe final answer is $\\boxed{17}$. Hope that helps!",
        "Escorting takes 19.\n### Final answer\n17 minutes",
        "Escorting takes 19. So the minimum time is 2 + 1 + 10 + 2 + 2 = 17 minutes.",
        "Ann and Bob cross, Ann returns, Cy and Di cross, Bob returns, Ann and Bob cross. Done!\n\n**Total: 17 minutes**",
    ];
    assert_totals("hikers", Prose, &replies, RightTotal);
    assert_totals("hikers", Any, &replies, Unreadable);
    let stating_none = [
        "The answer is 17 or 19.",
        "The answer is not 17.",
        "Is the answer 17?",
        "The minimum is 19 minutes, and nobody can do it in 17 minutes.",
        "The slow pair go together. This takes them 17 minutes.",
        "Any plan takes at least 17 minutes.",
    ];
    assert_totals("hikers", Prose, &stating_none, Unreadable);
}

#[test]
fn several_totals_in_prose_count_only_if_one_is_the_answer() {
    use Notation::{Any, Prose};
    use Verdict::{RightTotal, RightlyImpossible, Undecided, WrongTotal};
    let disagreeing = [
        "The answer is 17. No, that is wrong.",
        "My first answer is 17. Wait, no. The answer is 19.",
        "I got 17 minutes.\nSo the total is 19.",
        "Total: 19 minutes\nTotal: 17 minutes",
        "Answer: 19\nAnswer: 17",
        "Total time is: 17\nTotal number of nodes: 212",
    ];
    assert_totals("hikers", Prose, &disagreeing, Undecided);
    assert_totals(
        "hikers",
        Prose,
        &["I got 19 minutes", "The minimum is 17 minutes.\nAnswer: 19"],
        WrongTotal,
    );
    let agreeing = [
        "The minimum is 19 minutes. Or so it seems! \\boxed{17}",
        "1. Ann and Bob cross, total 2\n2. Ann returns, total 3\n3. Cy and Di cross, total 13\n\
         4. Bob returns, total 15\n5. Ann and Bob cross, total 17",
        "ann n bob go ann back cy n di go bob back ann n bob go. 17 mins",
    ];
    assert_totals("hikers", Prose, &agreeing, RightTotal);
    assert_totals("hikers", Any, &["2+1+10+2+2=17"], RightTotal);
    assert_totals(
        "hikers-16",
        Prose,
        &["Sadly it is impossible. The minimum is 17 minutes."],
        RightlyImpossible,
    );
}

#[test]
fn a_total_where_a_schedule_is_wanted_is_named_as_one() {
    let puzzle = puzzle(CLASSIC);
    for (text, verdict) in
        [("17", Verdict::Unreadable), (r"\boxed{17}", Verdict::Unreadable), ("10", Verdict::Unfinished)]
    {
        let judgement = judge(&puzzle, text, Notation::Prose);
        assert!(judgement.verdict == verdict && judgement.is_only_a_total(), "{judgement:?}");
    }
    assert!(!judge(&puzzle, "1 2", Notation::Prose).is_only_a_total());
}

#[test]
fn a_number_that_is_not_the_result_is_never_taken_for_it() {
    let list =
        "1. Ann and Bob cross\n2. Ann returns\n3. Cy and Di cross\n4. Bob returns\n5. Ann and Bob cross";
    let total = |name, text: &str| {
        let judgement = Grader::default().notation(Notation::Prose).total_only(true).judge(
            &puzzle_called(name),
            text,
            Budget::default(),
        );
        judgement.unwrap().total.map(|total| total.to_string()).unwrap_or_default()
    };
    for (text, expected) in [
        (&*format!("**Answer:**\n\n{list}\n\n**Total: 17 minutes**"), "17"),
        ("Answer: 1 and 2 cross, 1 returns, 5 and 10 cross, 2 returns, 1 and 2 cross. Total 17.", "17"),
        ("The answer is 17 minutes. Can we do better? No, it's impossible.", ""),
        ("Well. Answer: 17 minutes 30 seconds", "17.5"),
        ("Well. Answer: 17 and a half minutes", "17.5"),
        ("Well. Answer: 17,5", ""),
        ("17 minutes. Sending Ann every time takes 19 minutes in total.", ""),
        ("The obvious answer is 19 minutes. But you can do it in 17.", ""),
        ("I got 19. Then I tried again and got 17.", ""),
        ("Total: 19\nBetter way: 17", ""),
        ("Answer: 19\n\nEdit: sorry, it is 17", ""),
        ("2+1+10=13\n13+4=17", ""),
        ("The torch lasts a total of 17 minutes. I could not solve it.", ""),
        ("19 minutes. The book says the answer is 17.", ""),
    ] {
        assert_eq!(total("hikers", text), expected, "{text}");
    }
    assert_eq!(total("hikers-16", "The fastest time is 17 minutes. So they will not make it."), "");
    for remark in ["This beats the obvious answer of 19 minutes.", "The slow way is 2+1+5+1+10=19."] {
        let judgement =
            judge(&puzzle_called("hikers"), &format!("Answer:\n{list}\n\n{remark}"), Notation::Prose);
        assert_eq!((judgement.verdict, judgement.claimed), (Verdict::Optimal, None), "{remark}");
    }
}
