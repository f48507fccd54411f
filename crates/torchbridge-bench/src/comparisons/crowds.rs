//! Plain rules, for crowds read from a file.

use anyhow::{Result, ensure};

use crate::inputs::{self, TIED, UNIFORM};
use crate::lab::{Job, Lab, Run};
use crate::table::Row;

const MILLION: usize = 1_000_000;

fn total(lab: &Lab, file: &str, capacity: usize) -> Job {
    lab.ours(&format!("solve --total -f {file} -c {capacity}"))
}

pub fn reading(lab: &Lab) -> Result<Vec<Row>> {
    let file = lab.file("crowd.txt", UNIFORM.times(10 * MILLION))?;
    let [ours, rival] = lab.race(5, [&total(lab, file, 2), &lab.cpp("contest", "", Some(file))?])?;
    ours.agrees_with(&rival)?;
    Ok(vec![
        Row::new("10 million people, capacity 2", &ours).faster_than("C++", &rival).headline(),
        Row::new("10 million people, for memory", &ours).bytes_a_person(10 * MILLION),
    ])
}

/// The same digits with and without a point, so that the totals differ only by that point.
pub fn decimals(lab: &Lab) -> Result<Vec<Row>> {
    let times = || UNIFORM.times(10 * MILLION);
    let whole = lab.file("whole.txt", times())?;
    let decimal = lab.file("decimal.txt", times().map(|time| format!("{}.{:02}", time / 100, time % 100)))?;
    let jobs = [decimal, whole].map(|file| lab.ours(&format!("solve --total -f {file}")));
    let [decimal, whole] = lab.race(5, jobs.each_ref())?;
    let total = decimal.text()?;
    let hundredths = whole.json::<u128>()?;
    let expected = format!("{}.{:02}", hundredths / 100, hundredths % 100);
    ensure!(
        total == expected.trim_end_matches('0').trim_end_matches('.'),
        "the total is {total}, not {expected}"
    );
    Ok(vec![Row::new("10 million people with decimal times", &decimal).longer_than("Whole times", &whole)])
}

pub fn quadratic(lab: &Lab) -> Result<Vec<Row>> {
    let file = lab.file("crowd.txt", UNIFORM.times(100_000))?;
    let [ours, rival] = lab.race(4, [&total(lab, file, 3), &lab.rival(&format!("quadratic {file} 3"))?])?;
    ours.agrees_with(&rival)?;
    let row = Row::new("100,000 people, capacity 3", &ours);
    Ok(vec![row.faster_than("Quadratic recurrence", &rival).headline()])
}

pub fn growth(lab: &Lab) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for spread in [UNIFORM, TIED] {
        let one = lab.file("one.txt", spread.times(1))?;
        let small = lab.file("small.txt", spread.times(200_000))?;
        let large = lab.file("large.txt", spread.times(2 * MILLION))?;
        for capacity in [3, 10] {
            let jobs = [one, small, large].map(|file| total(lab, file, capacity));
            let [idle, small, large] = lab.race(20, jobs.each_ref())?;
            // Left in, the time to start a process would flatter the ratio.
            let ratio = (large.seconds - idle.seconds) / (small.seconds - idle.seconds);
            let row = Row::new(format!("2 million {}, capacity {capacity}", spread.name), &large);
            rows.push(row.against("200,000", &small).figure(ratio, "× as long"));
        }
    }
    Ok(rows)
}

pub fn capacities(lab: &Lab) -> Result<Vec<Row>> {
    let pairs = total(lab, lab.file("uniform.txt", UNIFORM.times(MILLION))?, 2);
    let mut schedules = Vec::new();
    let mut measure = |name: &str, file: &str, capacity: usize| {
        let [ours, pairs] = lab.race(10, [&total(lab, file, capacity), &pairs])?;
        schedules.push(schedule(lab, file, capacity, &ours)?);
        // Only with so few trips can the recurrence finish.
        if capacity >= 1000 {
            ours.agrees_with(&lab.once(&lab.rival(&format!("quadratic {file} {capacity}"))?)?)?;
        }
        let row = Row::new(format!("1 million {name}, capacity {capacity}"), &ours);
        anyhow::Ok(row.longer_than("Uniform at capacity 2", &pairs))
    };
    let mut rows = Vec::new();
    for spread in [UNIFORM, TIED] {
        let file = lab.file("crowd.txt", spread.times(MILLION))?;
        for capacity in [3, 10, 100, 1000, 10_000] {
            rows.push(measure(spread.name, file, capacity)?);
        }
    }
    let (capacity, times) = inputs::hardest();
    rows.push(measure("built to be hardest", lab.file("crowd.txt", times)?, capacity)?);
    let largest = schedules.iter().max_by(|one, other| one.bytes.total_cmp(&other.bytes));
    let row = |run| Row::new("The largest of those in memory, with its schedule as JSON", run);
    rows.extend(largest.map(|run| row(run).bytes_a_person(MILLION)));
    Ok(rows)
}

/// Has the whole schedule written, which the referee replays, and checks that it takes the total.
fn schedule(lab: &Lab, file: &str, capacity: usize, total: &Run) -> Result<Run> {
    #[derive(serde::Deserialize)]
    struct Solution {
        total: u64,
    }
    let run = lab.once(&lab.ours(&format!("solve --format json -f {file} -c {capacity}")))?;
    let replayed = run.json::<Solution>()?.total;
    let total = total.json::<u64>()?;
    ensure!(replayed == total, "the total is {total}, and its schedule takes {replayed}");
    run.without_output()
}
