//! The matching and the trip equations, on puzzles with weights, carriers and pairs kept apart.

use anyhow::{Result, ensure};
use rand::RngExt;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::inputs::dice;
use crate::lab::{Lab, Run};
use crate::table::{Measure, Row};

/// HiGHS is stopped after this many seconds, and its time then stands as a least time.
const PATIENCE: u32 = 40;

/// Writes a puzzle, and gives the file's name. A fifth cannot carry the torch, and nearly half of all full groups are too heavy.
fn puzzle(lab: &Lab, people: usize, capacity: usize) -> Result<String> {
    let (mut dice, slowest) = (dice(), if capacity == 2 { 1000 } else { 100 });
    let name = |index: usize| format!("P{}", index + 1);
    let person = |index| {
        let (time, weight) = (dice.random_range(1..=slowest), dice.random_range(45..=110));
        json!({"name": name(index), "time": time, "weight": weight, "carries_torch": dice.random_ratio(4, 5)})
    };
    let party: Vec<Value> = (0..people).map(person).collect();
    let pair = |_| {
        let one = dice.random_range(0..people);
        [name(one), name((one + dice.random_range(1..people)) % people)]
    };
    let apart: Vec<_> = (0..people / 2).map(pair).collect();
    let puzzle = json!({"people": party, "capacity": capacity, "max_weight": 80 * capacity, "apart": apart});
    Ok(lab.file(&format!("house-{people}-{capacity}.json"), [puzzle])?.into())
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
        optimum: Option<u64>,
        seconds: f64,
    }
    let mut run = lab.once(&lab.highs(&format!("{file} {PATIENCE}"))?)?;
    let Answer { optimum, seconds } = run.json()?;
    ensure!(
        optimum.is_none_or(|optimum| (ours.lower_bound..=ours.total).contains(&optimum)),
        "HiGHS found {optimum:?}"
    );
    run.seconds = seconds;
    Ok(row.faster_than(if optimum.is_some() { "HiGHS" } else { "HiGHS, stopped unproved" }, &run))
}

fn solved_by(method: &str, run: &Run) -> Result<Solved> {
    let solved: Solved = run.json()?;
    ensure!(solved.method == method, "it was solved by {}", solved.method);
    Ok(solved)
}

pub fn matching(lab: &Lab) -> Result<Vec<Row>> {
    let solve = |file: &str, flags: &str| lab.ours(&format!("solve -f {file} --format json {flags}"));
    let [few, hundred, some, many, most] = [22, 100, 300, 1000, 3000].map(|people| puzzle(lab, people, 2));
    let (few, hundred) = (few?, hundred?);
    let [small, middling] = lab.race(15, [&solve(&few, ""), &solve(&hundred, "")])?;
    let searched = lab.once(&solve(&few, "--method dijkstra"))?;
    ensure!(
        solved_by("matching", &small)?.total == solved_by("dijkstra", &searched)?.total,
        "the totals differ"
    );
    let [some, many] = lab.race(5, [&solve(&some?, ""), &solve(&many?, "")])?;
    solved_by("matching", &many)?;
    let most = lab.once(&solve(&most?, ""))?;
    let row = Row::new("100 people under all three house rules, capacity 2", &middling);
    Ok(vec![
        Row::new("22 people under all three house rules, capacity 2", &small)
            .faster_than("`--method dijkstra`", &searched)
            .floor(100.0),
        beside_highs(lab, row, &hundred, &solved_by("matching", &middling)?)?.floor(50.0).aim(500.0),
        Row::new("The same, for 1,000 people", &many).longer_than("300 people", &some).aim(30.0),
        Row::new("The memory for those 1,000", &many).megabytes().floor(300.0),
        Row::new("The same, for the limit of 3,000 people", &most),
    ])
}

pub fn trips(lab: &Lab) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for (people, capacity) in [(30, 3), (50, 3), (30, 4), (100, 3), (200, 3)] {
        let (file, is_small) = (puzzle(lab, people, capacity)?, people < 100);
        let job = lab.ours(&format!("solve -f {file} --format json --method trips"));
        let [run] = lab.race(if is_small { 5 } else { 1 }, [&job])?;
        let solved = solved_by("trips", &run)?;
        let gap = 100.0 * (solved.total - solved.lower_bound) as f64 / solved.lower_bound as f64;
        let row = Row::new(format!("{people} people under all three house rules, capacity {capacity}"), &run);
        rows.push(row.figure(Measure::PercentAboveBound, gap).floor(2.0).aim(if is_small {
            0.0
        } else {
            0.5
        }));
        if is_small {
            rows.push(beside_highs(lab, Row::new("The time for that", &run), &file, &solved)?.aim(1.0));
        }
    }
    Ok(rows)
}
