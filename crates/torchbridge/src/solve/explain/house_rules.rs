//! What house rules cost, and which method proved it.

use super::{Explanation, in_sentences, prices};
use crate::methods::plain::{self, Ranking};
use crate::methods::trips::Argument;
use crate::puzzle::{Class, Ticks};
use crate::solve::Proof;
use crate::words::{commas, people};
use crate::{Budget, ErrorKind, Method, Puzzle, Result, Solution, limits};

impl Puzzle {
    /// For a `solution` that is proved to take the least time, `optimum`.
    pub(super) fn explain_house_rules(
        &self,
        solution: &Solution,
        optimum: Ticks,
        budget: Budget,
    ) -> Result<Explanation> {
        let (ranking, total) = (Ranking::new(self), self.show(optimum));
        let plain_optimum = plain::optimum(&ranking.times, self.seats(), budget)?;
        let mut sentences = Vec::new();
        match plain_optimum {
            Some(plain_optimum) if self.class() == Class::General => sentences.push(format!(
                "With no house rules, and everyone and the torch going from near to far, it would take {}, which is {}.",
                self.show(plain_optimum),
                match plain_optimum.abs_diff(optimum) {
                    0 => "the same".into(),
                    gap => format!("{} {}", self.show(gap), if plain_optimum < optimum { "less" } else { "more" }),
                }
            )),
            Some(plain_optimum) if plain_optimum == optimum => {
                sentences.push(format!("Even without the house rules, nothing beats {total}."));
                sentences.push("Forbidding groups cannot make anything faster, and this schedule obeys every rule, so here they cost nothing.".into());
            }
            Some(plain_optimum) => {
                let plan = plain::plan(&ranking.times, self.seats(), budget)?;
                if let Some(Err(foul)) = plan.map(|plan| plan.schedule(self, &ranking.people)) {
                    sentences.push(format!(
                        "Without the house rules it would take {}, but that schedule breaks one at {}.",
                        self.show(plain_optimum),
                        foul.labelled()
                    ));
                }
                sentences.push(format!("The rules cost {}.", self.show(optimum - plain_optimum)));
            }
            None => {}
        }
        let is_priced = self.len() <= limits::PRICES_SHOWN || solution.method == Method::Trips;
        let proof = match is_priced.then(|| self.proof(solution, budget)) {
            Some(Err(error)) if error.kind() == ErrorKind::Cancelled => return Err(error),
            proof => proof.and_then(Result::ok),
        };
        if let Some(proof @ Proof { argument: Argument::Prices(prices), .. }) = &proof
            && self.len() <= limits::PRICES_SHOWN
            && let Some(prices) = prices::explain(&proof.party, prices, proof.schedule())
        {
            let is_search = !matches!(solution.method, Method::Matching | Method::Trips);
            sentences.extend(self.how_it_was_proved(solution, &total).filter(|_| is_search));
            return Ok(in_sentences([sentences, prices].concat()));
        }
        if solution.method == Method::Direct && self.seats() == 2 && self.len() > 2 {
            return Ok(self.prove_by_cases(sentences, &ranking, optimum));
        }
        sentences.extend(self.how_it_was_proved(solution, &total));
        if let Some(cases) = proof.as_ref().map(Proof::cases).filter(|&cases| cases > 1) {
            sentences.push(format!(
                "A proof by prices splits the schedules into {} cases, each with prices of its own.",
                commas(cases)
            ));
        }
        let may_be_priced =
            solution.method == Method::Matching && !is_priced && self.len() <= limits::TRIPS_PEOPLE;
        Ok(Explanation { leaves_out_prices: proof.is_some() || may_be_priced, ..in_sentences(sentences) })
    }

    fn how_it_was_proved(&self, solution: &Solution, total: &str) -> Option<String> {
        let searched = |search: &str| {
            format!(
                "There are {} ways to place {} and the torch, and {search} over every legal crossing between them shows that nothing beats {total}.",
                commas(2u128 << self.len().min(64)),
                people(self.len())
            )
        };
        match solution.method {
            Method::Dijkstra => Some(searched("a shortest-path search")),
            Method::AStar => Some(searched("an A* search")),
            Method::Matching => Some(format!(
                "Two at a time, all that matters is who shares a crossing with whom. No way of pairing people up saves more time than this one, so nothing beats {total}."
            )),
            Method::Trips => Some(format!(
                "In any schedule, each person and the torch go over once more than they come back. Prices on them, checked against every legal group, show that no trips which do so beat {total}."
            )),
            Method::Exhaustive => Some(format!(
                "A walk through all {} nodes of the tree of schedules found nothing that beats {total}.",
                commas(solution.work)
            )),
            // The direct method's proof is that the rules cost nothing, and the others prove nothing.
            Method::Auto | Method::Direct | Method::Naive | Method::Random { .. } => None,
        }
    }
}
