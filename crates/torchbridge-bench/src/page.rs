//! Puts the results, and the machine that gave them, into the docs.

use std::path::Path;

use anyhow::{Context, Result};

use crate::table::{Row, markdown};

const START: &str = "<!-- The benchmark writes from here… -->\n";
const END: &str = "<!-- …to here. -->";

/// Replaces what is between the page's two marks.
pub fn update(path: &Path, rows: &[Row], machine: &str) -> Result<()> {
    let page = std::fs::read_to_string(path)?;
    let (before, rest) = page.split_once(START).context("the page has no mark for the results' start")?;
    let (_, after) = rest.split_once(END).context("the page has no mark for the results' end")?;
    let headlines = markdown(rows.iter().filter(|row| row.is_headline));
    let others = markdown(rows.iter().filter(|row| !row.is_headline));
    let results = format!("{headlines}\n{machine}\n\n### The other results\n\n{others}");
    Ok(std::fs::write(path, format!("{before}{START}\n{results}\n{END}{after}"))?)
}
