//! `--by`: the keys that are copied to each reply, and a summary for each group of lines that agree in them.

use std::collections::{BTreeMap, HashMap};

use serde_json::Value;
use serde_json::value::RawValue;
use torchbridge::check::Verdict;
use unicode_width::UnicodeWidthStr;

use super::summary::{Outcome, Summary};
use crate::failure::harmless;

/// A line's value for each key, as text. Whole numbers go by their size.
pub type Group = Vec<(Option<i64>, String)>;

/// Adds `keys` from `line` to its reply, which ends `out` from `start`. The reply's own fields stand.
///
/// A key that the line lacks may be one of the reply's, such as `verdict`.
pub fn copy_keys(keys: &[String], line: &[u8], out: &mut Vec<u8>, start: usize) -> Group {
    if keys.is_empty() {
        return Group::new();
    }
    let fields = |json| serde_json::from_slice::<HashMap<String, &RawValue>>(json).unwrap_or_default();
    let reply = out[start..].to_vec();
    let given = fields(line);
    let mut written = fields(&reply);
    let mut group = Group::new();
    out.truncate(out.len() - "}\n".len());
    for key in keys {
        let value = given.get(key).or(written.get(key)).copied().unwrap_or(RawValue::NULL);
        if written.insert(key.clone(), value).is_none() {
            out.extend(format!(",{}:{value}", Value::from(key.as_str())).bytes());
        }
        let text = serde_json::from_str(value.get()).unwrap_or_else(|_| value.to_string());
        group.push((text.parse().ok(), text));
    }
    out.extend(b"}\n");
    group
}

/// A table, after a blank line. With no groups it is nothing.
pub fn table(keys: &[String], summaries: &BTreeMap<Group, Summary>) -> String {
    let headings = ["lines", "correct", "95% interval", "mean score", "unreadable", "undecided", "errors"];
    let head = keys.iter().map(String::as_str).chain(headings).map(harmless).collect();
    let rows: Vec<Vec<String>> = [head].into_iter().chain(summaries.iter().map(row)).collect();
    let widest = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows[0].len()).map(widest).collect();
    let padded = |(column, cell): (usize, &String)| {
        let gap = " ".repeat(widths[column] - cell.width() + 2);
        if column < keys.len() { format!("{cell}{gap}") } else { format!("{gap}{cell}") }
    };
    let lines: Vec<String> = rows.iter().map(|row| row.iter().enumerate().map(padded).collect()).collect();
    if summaries.is_empty() { String::new() } else { format!("\n\n{}", lines.join("\n")) }
}

fn row((group, summary): (&Group, &Summary)) -> Vec<String> {
    let scores = summary.scores().map_or(["–"; 3].map(String::from), |(mean, correct)| {
        let [low, high] = summary.interval();
        [format!("{correct:.1}%"), format!("{low:.1}–{high:.1}%"), format!("{mean:.4}")]
    });
    let outcomes =
        [Outcome::Graded(Verdict::Unreadable), Outcome::Graded(Verdict::Undecided), Outcome::Error];
    let counts = outcomes.map(|outcome| summary.count(outcome).to_string());
    group
        .iter()
        .map(|(_, text)| harmless(text))
        .chain([summary.lines().to_string()])
        .chain(scores)
        .chain(counts)
        .collect()
}
