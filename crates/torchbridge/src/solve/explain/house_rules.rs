//! What house rules cost, and which method proved it.

use std::cmp::Ordering;

use super::{Reasoning, prices};
use crate::methods::plain::{self, Ranking};
use crate::methods::trips::Argument;
use crate::puzzle::{Class, Ticks};
use crate::solve::Proof;
use crate::words::{commas, people};
use crate::{Budget, ErrorKind, Method, Puzzle, Result, Solution, limits};

impl Puzzle {
    /// For a `solution` that is proved to take the least time, `optimum`.
    pub(super) fn prove_under_house_rules(
        &self,
        solution: &Solution,
        optimum: Ticks,
        budget: Budget,
    ) -> Result<Reasoning> {
        let ranking = Ranking::new(self);
        let total = self.show(optimum);
        let mut sentences = self.what_rules_cost(&ranking, optimum, budget)?;
        let is_priced = self.len() <= limits::PRICES_SHOWN || solution.method == Method::Trips;
        let proof = if is_priced { self.proof_if_any(solution, budget)? } else { None };
        if let Some(proof @ Proof { argument: Argument::Prices(prices), .. }) = &proof
            && self.len() <= limits::PRICES_SHOWN
            && let Some(prices) = prices::explain(&proof.party, prices, proof.schedule())
        {
            if !matches!(solution.method, Method::Matching | Method::Trips) {
                sentences.extend(self.how_it_was_proved(solution, &total));
            }
            return Ok(Reasoning::of([sentences, prices].concat()));
        }
        if solution.method == Method::Direct && self.seats() == 2 && self.len() > 2 {
            return Ok(self.prove_by_cases(sentences, &ranking, optimum));
        }
        sentences.extend(self.how_it_was_proved(solution, &total));
        if let Some(cases) = proof.as_ref().map(Proof::cases).filter(|&cases| cases > 1) {
            sentences.push(format!(
                "The whole proof splits the plans into {} cases, each with points of its own.",
                commas(cases)
            ));
        }
        let may_be_priced =
            solution.method == Method::Matching && !is_priced && self.len() <= limits::TRIPS_PEOPLE;
        Ok(Reasoning { leaves_out_prices: proof.is_some() || may_be_priced, ..Reasoning::of(sentences) })
    }

    /// Compares `optimum` with that of the same people under plain rules.
    fn what_rules_cost(&self, ranking: &Ranking, optimum: Ticks, budget: Budget) -> Result<Vec<String>> {
        let Some(plain_optimum) = plain::optimum(&ranking.times, self.seats(), budget)? else {
            return Ok(Vec::new());
        };
        let plain_total = self.show(plain_optimum);
        let gap = self.show(plain_optimum.abs_diff(optimum));
        if self.class() == Class::General {
            let comparison = match plain_optimum.cmp(&optimum) {
                Ordering::Less => format!("{gap} less"),
                Ordering::Equal => "the same".into(),
                Ordering::Greater => format!("{gap} more"),
            };
            return Ok(vec![format!(
                "With no house rules, and everyone and the torch going from near to far, it would take {plain_total}, which is {comparison}."
            )]);
        }
        if plain_optimum == optimum {
            return Ok(vec![
                format!("Even without the house rules, nothing beats {plain_total}."),
                "Forbidding groups cannot make anything faster, and this plan obeys every rule, so here they cost nothing.".into(),
            ]);
        }
        let mut sentences = Vec::new();
        if let Some(plan) = plain::plan(&ranking.times, self.seats(), budget)?
            && let Err(foul) = plan.schedule(self, &ranking.people)
        {
            sentences.push(format!(
                "Without the house rules it would take {plain_total}, but that plan breaks one at {}.",
                foul.worded(Puzzle::walker)
            ));
        }
        sentences.push(format!("The rules cost {gap}."));
        Ok(sentences)
    }

    /// An explanation can do without prices, so only a wish to stop is an error.
    fn proof_if_any(&self, solution: &Solution, budget: Budget) -> Result<Option<Proof>> {
        match self.proof(solution, budget) {
            Ok(proof) => Ok(Some(proof)),
            Err(error) if error.kind() == ErrorKind::Cancelled => Err(error),
            Err(_) => Ok(None),
        }
    }

    fn how_it_was_proved(&self, solution: &Solution, total: &str) -> Option<String> {
        let searched = |search: &str| {
            format!(
                "There are {} ways to place {} and the torch on the two banks. The computer found the quickest way through them by {search}, which misses nothing, so nothing beats {total}.",
                commas(2u128 << self.len().min(64)),
                people(self.len())
            )
        };
        match solution.method {
            Method::Dijkstra => Some(searched("a shortest-path search")),
            Method::AStar => Some(searched("an A* search")),
            Method::Matching => Some(format!(
                "Two at a time, all that matters is who shares a crossing with whom. The computer has checked that no way of pairing people up saves more time than this one, so nothing beats {total}."
            )),
            Method::Trips => Some(format!(
                "The proof keeps a score. Each person and the torch get some points, which a crossing over scores and a crossing back loses, so every finished plan has the same score. The computer has checked that no crossing scores more than the time that it takes, and the score shows that nothing beats {total}."
            )),
            Method::Exhaustive => Some(format!(
                "The computer followed every plan through the tree of choices, which has {} steps in all, and found nothing that beats {total}.",
                commas(solution.work)
            )),
            // The direct method's proof is that the rules cost nothing, and the others prove nothing.
            Method::Auto | Method::Direct | Method::Naive | Method::Random { .. } => None,
        }
    }
}
