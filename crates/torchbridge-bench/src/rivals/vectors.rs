//! Monte Carlo with the banks in vectors. It has the same generator as ours, and reuses its vectors.

use rand::RngExt;

/// How many random walks end with each total, from 0, when two go over and one comes back.
pub fn totals(times: &[u32], trials: u64) -> Vec<u64> {
    let mut dice = crate::inputs::dice();
    let mut send = |from: &mut Vec<u32>, to: &mut Vec<u32>| {
        let time = from.swap_remove(dice.random_range(0..from.len()));
        to.push(time);
        time
    };
    let slowest = times.iter().max().map_or(0, |&time| time as usize);
    let mut counts = vec![0; 2 * times.len() * slowest];
    let (mut near, mut far) = (Vec::new(), Vec::new());
    for _ in 0..trials {
        near.extend_from_slice(times);
        far.clear();
        let mut total = 0;
        loop {
            total += send(&mut near, &mut far).max(send(&mut near, &mut far));
            if near.is_empty() {
                break;
            }
            total += send(&mut far, &mut near);
        }
        counts[total as usize] += 1;
    }
    counts
}
