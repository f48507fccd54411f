//! The matching and the trip equations, on puzzles with weights, carriers and pairs kept apart.

use anyhow::{Context, Result, ensure};
use rand::RngExt;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::inputs::dice;
use crate::lab::{Lab, Run};
use crate::table::Row;

/// HiGHS is stopped after this many seconds, and its time then stands as a least time.
const PATIENCE: u32 = 40;

/// The house rules of a puzzle.
#[derive(Clone, Copy, PartialEq)]
enum Rules {
    Weights,
    Carriers,
    Pairs,
    AllThree,
    SlowestTwoApart,
    FastestNoCarrier,
}

/// Writes a puzzle, and gives the file's name.
fn puzzle(lab: &Lab, people: usize, capacity: usize, rules: Rules) -> Result<String> {
    let mut dice = dice();
    let has = |rule| rules == rule || rules == Rules::AllThree;
    let mut times: Vec<u32> =
        (0..people).map(|_| dice.random_range(1..=if capacity == 2 { 1000 } else { 100 })).collect();
    times.sort_unstable();
    let name = |index: usize| format!("P{}", index + 1);
    let person = |(index, time)| {
        let is_unable =
            has(Rules::Carriers) && dice.random_ratio(1, 4) || rules == Rules::FastestNoCarrier && index == 0;
        json!({"name": name(index), "time": time, "weight": dice.random_range(45..=110), "carries_torch": !is_unable})
    };
    let party: Vec<Value> = times.into_iter().enumerate().map(person).collect();
    let pair = |_| {
        let one = dice.random_range(0..people);
        [name(one), name((one + dice.random_range(1..people)) % people)]
    };
    let mut apart: Vec<_> = (0..if has(Rules::Pairs) { people / 2 } else { 0 }).map(pair).collect();
    apart.extend((rules == Rules::SlowestTwoApart).then(|| [name(people - 2), name(people - 1)]));
    // At 144, some heavy people could cross with nobody.
    let max_weight = has(Rules::Weights).then_some((72 * capacity).max(160));
    let puzzle = json!({"people": party, "capacity": capacity, "max_weight": max_weight, "apart": apart});
    Ok(lab.file(&format!("house-{people}-{capacity}.json"), [puzzle])?.into())
}

/// Two quick carriers avoid everyone who cannot carry the torch, and the other carriers are too heavy to pair.
fn slow_escorts(people: usize) -> Value {
    let person = |index: usize| {
        let weight = if index >= 2 && index < people / 2 { 60 } else { 40 };
        json!({"time": if index < 2 { 1 } else { 10 + index }, "weight": weight, "carries_torch": index < people / 2})
    };
    let apart = (people / 2..people)
        .flat_map(|other| ["P1", "P2"].map(|quick| json!([quick, format!("P{}", other + 1)])));
    json!({"people": (0..people).map(person).collect::<Value>(), "max_weight": 100, "apart": apart.collect::<Value>()})
}

#[derive(Deserialize)]
struct Solved {
    total: u64,
    lower_bound: u64,
    method: String,
}

/// Sets `row` against the time that HiGHS spends solving, which leaves out Python's start and building the equations.
fn beside_highs(lab: &Lab, row: Row, file: &str, ours: &Solved) -> Result<Row> {
    #[derive(Deserialize)]
    struct Answer {
        bound: Option<u64>,
        seconds: f64,
    }
    let mut run = lab.once(&lab.highs(&format!("{file} {PATIENCE}"))?)?;
    let Answer { bound, seconds } = run.json()?;
    ensure!(bound.is_none_or(|bound| bound <= ours.total), "HiGHS proved {bound:?}");
    run.seconds = seconds;
    let name = match bound {
        None => "HiGHS, stopped unproved",
        Some(bound) if bound < ours.lower_bound => "HiGHS, to a lower bound",
        Some(_) => "HiGHS",
    };
    Ok(row.faster_than(name, &run))
}

fn solved_by(method: &str, run: &Run) -> Result<Solved> {
    let solved: Solved = run.json()?;
    ensure!(solved.method == method, "it was solved by {}", solved.method);
    Ok(solved)
}

pub fn matching(lab: &Lab) -> Result<Vec<Row>> {
    let solve = |file: &str, flags: &str| lab.ours(&format!("solve -f {file} --format json {flags}"));
    let file = |people| puzzle(lab, people, 2, Rules::AllThree);
    let few = file(22)?;
    let hundred = file(100)?;
    let [small, middling] = lab.race(15, [&solve(&few, ""), &solve(&hundred, "")])?;
    let searched = lab.once(&solve(&few, "--method dijkstra"))?;
    let total = solved_by("matching", &small)?.total;
    ensure!(total == solved_by("dijkstra", &searched)?.total, "the totals differ");
    let [some, many] = lab.race(5, [&solve(&file(300)?, ""), &solve(&file(1000)?, "")])?;
    solved_by("matching", &many)?;
    let most = lab.once(&solve(&file(3000)?, ""))?;
    let escorted = lab.once(&solve(lab.file("escorts.json", [slow_escorts(3000)])?, ""))?;
    let row = Row::new("100 people under all three house rules, capacity 2", &middling).headline();
    Ok(vec![
        Row::new("22 people under all three house rules, capacity 2", &small)
            .faster_than("`--method dijkstra`", &searched),
        beside_highs(lab, row, &hundred, &solved_by("matching", &middling)?)?,
        Row::new("1,000 people under all three house rules, capacity 2", &many)
            .longer_than("300 people", &some),
        Row::new("The same, for the limit of 3,000 people", &most),
        Row::new("3,000 people who need slow escorts", &escorted),
    ])
}

/// A run of the trip equations.
struct ByTrips {
    /// How far above its bound the schedule is, in per cent.
    gap: f64,
    solved: Solved,
    run: Run,
}

fn by_trips(lab: &Lab, file: &str, rounds: usize) -> Result<ByTrips> {
    let [run] = lab.race(rounds, [&lab.ours(&format!("solve -f {file} --format json --method trips"))])?;
    let solved = solved_by("trips", &run)?;
    let gap = 100.0 * (solved.total - solved.lower_bound) as f64 / solved.lower_bound as f64;
    Ok(ByTrips { gap, solved, run })
}

fn slowest_known(lab: &Lab) -> Result<Row> {
    let mut known = Vec::new();
    let cases = lab.root.join("crates/torchbridge/tests/solvers/wide-bridges.jsonl");
    for line in std::fs::read_to_string(cases)?.lines() {
        let case: Value = serde_json::from_str(line)?;
        let run =
            lab.once(&lab.ours(&format!("solve --total -f {}", lab.file("known.json", [&case["puzzle"]])?)))?;
        ensure!(run.json::<Value>()? == case["optimum"], "the optimum is {}", case["optimum"]);
        known.push(run);
    }
    let slowest =
        known.iter().max_by(|one, other| one.seconds.total_cmp(&other.seconds)).context("no cases")?;
    let name = format!("The slowest of {} known puzzles of 30 to 100 people, all proved", known.len());
    Ok(Row::new(name, slowest))
}

pub fn trips(lab: &Lab) -> Result<Vec<Row>> {
    use Rules::*;
    let mut rows = vec![slowest_known(lab)?];
    let mut kinds = Vec::new();
    for people in [40, 60, 100] {
        for capacity in [4, 6, 10] {
            for rules in [Weights, Carriers, Pairs, AllThree, SlowestTwoApart, FastestNoCarrier] {
                kinds.push(by_trips(lab, &puzzle(lab, people, capacity, rules)?, 1)?);
            }
        }
    }
    let worst = kinds.iter().max_by(|one, other| one.gap.total_cmp(&other.gap)).context("no kinds")?;
    let proved = kinds.iter().filter(|kind| kind.gap == 0.0).count();
    let name = format!("The worst of {} kinds of puzzle, of which {proved} are proved", kinds.len());
    rows.push(Row::new(name, &worst.run).above_bound(worst.gap));
    for capacity in [3, 6, 20, 50] {
        let ByTrips { gap, run, .. } = by_trips(lab, &puzzle(lab, 200, capacity, AllThree)?, 1)?;
        let row = Row::new(format!("200 people under all three house rules, capacity {capacity}"), &run);
        rows.push(row.above_bound(gap));
    }
    for (people, capacity, rules, name) in [
        (30, 8, SlowestTwoApart, "with the slowest two apart"),
        (30, 3, AllThree, "under all three house rules"),
        (40, 6, Weights, "with weights"),
        (40, 10, Carriers, "with carriers"),
        (60, 6, Pairs, "with pairs apart"),
    ] {
        let file = puzzle(lab, people, capacity, rules)?;
        let ByTrips { gap, solved, run } = by_trips(lab, &file, 5)?;
        ensure!(gap == 0.0, "{people} people {name} were not proved");
        let row = Row::new(format!("{people} people {name}, capacity {capacity}"), &run);
        rows.push(beside_highs(lab, row, &file, &solved)?);
    }
    Ok(rows)
}
