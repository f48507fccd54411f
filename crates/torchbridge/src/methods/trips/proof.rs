//! The splits and prices that prove a bound, without those that turned out not to be needed.

use super::Steps;
use super::branching::{Bounded, Split};
use super::conditions::Condition;
use super::meter::Meter;
use super::prices::Prices;
use crate::{Budget, Result};

/// Why no schedule that meets the conditions so far beats the bound.
#[derive(Clone, Debug)]
pub(crate) enum Argument {
    Prices(Prices),
    /// A condition of "at most", and the arguments for the schedules that meet it and for the rest.
    #[cfg_attr(not(feature = "report"), expect(dead_code, reason = "only the file names the condition"))]
    Split(Condition, Box<[Argument; 2]>),
}

impl Argument {
    /// How many sets of prices it has.
    pub(crate) fn cases(&self) -> usize {
        match self {
            Self::Prices(_) => 1,
            Self::Split(_, sides) => sides.iter().map(Self::cases).sum(),
        }
    }
}

impl Bounded {
    /// The proof that nothing beats the schedule, if the bound meets it.
    pub(crate) fn argument(&self, budget: Budget) -> Result<Option<Argument>> {
        let total = (self.schedule.ticks() / self.party.step) as Steps;
        self.argument_for(0, total, &mut Meter::new(self.party.len(), budget))
    }

    fn argument_for(&self, case: usize, total: Steps, meter: &mut Meter) -> Result<Option<Argument>> {
        let case = &self.cases[case];
        if let Some(prices) = case.prices.as_ref().filter(|prices| prices.floor() >= total) {
            return Ok(Some(Argument::Prices(prices.simplest(&self.party, total, meter)?)));
        }
        let Some(Split { at_most, first_case }) = &case.split else { return Ok(None) };
        let fewer = self.argument_for(*first_case, total, meter)?;
        let more = self.argument_for(first_case + 1, total, meter)?;
        Ok(fewer.zip(more).map(|sides| Argument::Split(at_most.clone(), Box::new(sides.into()))))
    }
}
