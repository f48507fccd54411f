//! Monte Carlo with the banks in vectors, and the same generator as ours.

use rand::RngExt;
use rand_pcg::Pcg64Mcg;

/// How many random walks end with each total, from 0, and who crossed in the best of them.
///
/// Each trial makes its own vectors, unless it is to `reuse` the last trial's.
pub fn simulate(times: &[u32], trials: u64, reuse: bool) -> (Vec<u64>, Vec<u32>) {
    let mut dice = crate::inputs::dice();
    let slowest = times.iter().max().map_or(0, |&time| time as usize);
    let mut counts = vec![0; 2 * times.len() * slowest];
    let (mut best_total, mut best_crossers) = (u32::MAX, Vec::new());
    let mut walk = Walk::default();
    for _ in 0..trials {
        if !reuse {
            walk = Walk::default();
        }
        let total = walk.run(times, &mut dice);
        counts[total as usize] += 1;
        if total < best_total {
            (best_total, best_crossers) = (total, walk.crossers.clone());
        }
    }
    (counts, best_crossers)
}

#[derive(Default)]
struct Walk {
    near: Vec<u32>,
    far: Vec<u32>,
    crossers: Vec<u32>,
}

impl Walk {
    /// Two go over and one comes back, until everyone is across.
    fn run(&mut self, times: &[u32], dice: &mut Pcg64Mcg) -> u32 {
        let Self { near, far, crossers } = self;
        near.extend_from_slice(times);
        far.clear();
        far.reserve(times.len());
        crossers.clear();
        crossers.reserve(3 * times.len());
        let mut send = |from: &mut Vec<u32>, to: &mut Vec<u32>| {
            let time = from.swap_remove(dice.random_range(0..from.len()));
            to.push(time);
            crossers.push(time);
            time
        };
        let mut total = 0;
        loop {
            total += send(near, far).max(send(near, far));
            if near.is_empty() {
                return total;
            }
            total += send(far, near);
        }
    }
}
