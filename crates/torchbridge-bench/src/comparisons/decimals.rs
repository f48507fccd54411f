//! Reading times that have a decimal point.

use anyhow::{Result, ensure};

use crate::inputs::Spread;
use crate::lab::Lab;
use crate::table::Row;

const PEOPLE: usize = 10_000_000;

/// The same digits with and without a point, so that the totals differ only by that point.
pub fn reading(lab: &Lab) -> Result<Vec<Row>> {
    let times = || Spread::Uniform.times(PEOPLE);
    let whole = lab.file("whole.txt", times())?;
    let decimal = lab.file("decimal.txt", times().map(|time| format!("{}.{:02}", time / 100, time % 100)))?;
    let jobs = [decimal, whole].map(|file| lab.ours(&format!("solve --total -f {file}")));
    let [decimal, whole] = lab.race(5, jobs.each_ref())?;
    let (total, hundredths) = (decimal.text()?, whole.json::<u128>()?);
    let expected = format!("{}.{:02}", hundredths / 100, hundredths % 100);
    ensure!(
        total == expected.trim_end_matches('0').trim_end_matches('.'),
        "the total is {total}, not {expected}"
    );
    Ok(vec![Row::new("10 million people with decimal times", &decimal).longer_than("Whole times", &whole)])
}
