//! How the fastest schedule comes about when two cross at a time: who is escorted, and who goes in a pair.

use super::SHOWN;
use crate::methods::plain::{Ranking, rote};
use crate::puzzle::Ticks;
use crate::words::counted;
use crate::{PersonId, Puzzle};

impl Puzzle {
    /// For four people or more.
    pub(super) fn explain_pairs(&self, Ranking { people: ranked, times }: &Ranking) -> Vec<String> {
        let fastest = self.label(ranked[0]);
        let second = self.label(ranked[1]);
        let number = |ticks: u64| self.to_time(ticks.into());
        let threshold = rote::threshold(times);
        let pairs = rote::pairs(times);
        let mut sentences = vec![
            format!(
                "Two slow people can be escorted one at a time by {fastest}, or cross together while {fastest} and {second} ferry the torch."
            ),
            format!(
                "Together hides the quicker one's time but adds ferrying, so it wins exactly when that time is above 2 × {} − {} = {}.",
                number(times[1]),
                number(times[0]),
                self.show(threshold)
            ),
        ];
        let slow_pairs = ranked.rchunks_exact(2).take(pairs);
        let saving = |pair: &[PersonId]| Ticks::from(self.ticks(pair[0])) - threshold;
        for pair in slow_pairs.clone().take(SHOWN) {
            sentences.push(format!(
                "{} cross together, which saves {} − {} = {}.",
                self.labels(pair),
                self.time(pair[0]),
                self.to_time(threshold),
                self.show(saving(pair))
            ));
        }
        if pairs > SHOWN {
            let saved = self.show(slow_pairs.skip(SHOWN).map(saving).sum());
            sentences.push(format!(
                "The same goes for {}, saving {saved}.",
                counted(pairs - SHOWN, "more pair", "more pairs")
            ));
        }
        sentences.extend(self.explain_escorted(ranked, pairs, threshold));
        sentences
    }

    /// Why those whom the slowest `pairs` leave are escorted, if there are any.
    fn explain_escorted(&self, ranked: &[PersonId], pairs: usize, threshold: Ticks) -> Option<String> {
        let quicker = match ranked[2..ranked.len() - 2 * pairs] {
            [] => return None,
            [alone] => {
                return Some(format!("That leaves {} without a partner, to be escorted.", self.label(alone)));
            }
            [.., quicker, _] => quicker,
        };
        let fastest = self.label(ranked[0]);
        let (pair, who) = if pairs == 0 { ("slowest", "everyone") } else { ("next", "the rest") };
        let takes = Ticks::from(self.ticks(quicker));
        let lead = format!("In the {pair} pair the quicker takes {}", self.show(takes));
        Some(if takes == threshold {
            format!(
                "{lead}, which is exactly that, so escorting and pairing tie: {fastest} may escort {who}, or those two may cross together."
            )
        } else {
            format!("{lead}, which is below that, so {fastest} escorts {who}.")
        })
    }
}
