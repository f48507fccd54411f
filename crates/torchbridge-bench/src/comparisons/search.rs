//! House rules. In each puzzle the fastest, A, cannot carry the torch.

use anyhow::Result;

use crate::inputs::party;
use crate::lab::{Job, Lab};
use crate::table::Row;

fn job(lab: &Lab, command: &str, people: usize) -> Job {
    lab.ours(&format!("{command} --no-torch A {}", party(people)))
}

pub fn house_rule(lab: &Lab) -> Result<Vec<Row>> {
    let rival = lab.rival(&format!("pathfinding {}", party(18)))?;
    let jobs = [&job(lab, "solve --total", 18), &job(lab, "solve --total --method dijkstra", 18), &rival];
    let [ours, one_end, rival] = lab.race(15, jobs)?;
    ours.agrees_with(&rival)?;
    one_end.agrees_with(&rival)?;
    let larger = lab.once(&job(lab, "solve --total --method dijkstra", 22))?;
    Ok(vec![
        Row::new("18 people under a house rule", &ours).faster_than("`pathfinding`", &rival).headline(),
        Row::new("18 people under a house rule, with `--method dijkstra`", &one_end)
            .faster_than("`pathfinding`", &rival),
        Row::new("22 people under a house rule, with `--method dijkstra`", &larger),
    ])
}

pub fn limits(lab: &Lab) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for (people, capacity) in [(24, "2"), (19, "unlimited")] {
        let command = format!("solve --total --method dijkstra -c {capacity}");
        let run = lab.once(&job(lab, &command, people))?;
        rows.push(Row::new(format!("{people} people, capacity {capacity}, with `--method dijkstra`"), &run));
    }
    let [wide] = lab.race(3, [&job(lab, "solve --total --method dijkstra -c 12", 24).refused()])?;
    rows.push(Row::new("Refusing to search 24 people at capacity 12", &wide));
    Ok(rows)
}
