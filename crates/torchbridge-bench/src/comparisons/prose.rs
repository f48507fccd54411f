//! Finding the answer in a long reply.

use anyhow::{Result, ensure};

use crate::lab::Lab;
use crate::table::Row;

const DRAFT: &str = "Let me try the quickest as an escort:\n\n\
    1. **A and D cross** (10 minutes)\n   - Far side: A, D\n2. **A returns** with the torch\n\
    3. **A and C cross**\n4. **A returns**\n5. **A and B cross**\n\nThat takes 19 minutes, which seems slow.\n";
const ANSWER: &str = "Final answer: A and B cross, A returns, C and D cross, B returns, A and B cross.";

pub fn growth(lab: &Lab) -> Result<Vec<Row>> {
    let reply = |name: &str, drafts: usize| {
        let file = lab.file(name, std::iter::repeat_n(DRAFT, drafts).chain([ANSWER]))?;
        anyhow::Ok(lab.ours(&format!("check 1 2 5 10 --schedule-file {file} --format json")))
    };
    let [short, long] = lab.race(8, [&reply("short.md", 2_000)?, &reply("long.md", 20_000)?])?;
    for run in [&short, &long] {
        let judged: serde_json::Value = run.json()?;
        ensure!(judged["verdict"] == "optimal", "the final answer was not the one read: {judged}");
    }
    Ok(vec![Row::new("Reading a reply of 20,000 drafts", &long).longer_than("2,000 drafts", &short)])
}
