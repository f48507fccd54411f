//! Puts the results, and the machine that gave them, into the docs.

use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

const START: &str = "<!-- The benchmark writes from here… -->\n";
const END: &str = "<!-- …to here. -->";

pub fn update(path: &Path, table: &str) -> Result<()> {
    let page = std::fs::read_to_string(path)?;
    let (before, rest) = page.split_once(START).context("the page has no mark for the table's start")?;
    let (_, after) = rest.split_once(END).context("the page has no mark for the table's end")?;
    Ok(std::fs::write(path, format!("{before}{START}\n{table}\n{}\n\n{END}{after}", machine()?))?)
}

fn machine() -> Result<String> {
    let about = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = about.lines().find_map(|line| line.strip_prefix("model name")?.split_once(": "));
    Ok(format!(
        "Measured on {} cores of {} under {}, with {} and {}.",
        std::thread::available_parallelism()?,
        model.map_or(std::env::consts::ARCH, |(_, model)| model),
        std::env::consts::OS,
        version("rustc")?,
        version(crate::lab::cpp_compiler())?,
    ))
}

fn version(program: impl AsRef<OsStr>) -> Result<String> {
    let output = Command::new(program).arg("--version").output()?;
    Ok(String::from_utf8(output.stdout)?.lines().next().unwrap_or_default().to_owned())
}
