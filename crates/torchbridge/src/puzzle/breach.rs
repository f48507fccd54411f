//! What can be wrong with a crossing, and the words for it.

use super::{Bank, Naming, PersonId, Puzzle, Weight};
use crate::words::{people, short_list};

/// The rule that a crossing breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Breach {
    /// Everyone is already on their goal bank.
    AfterFinish,
    /// It sets out from the wrong side: the torch is on this bank.
    TorchOn(Bank),
    /// The group is empty.
    Nobody,
    /// Someone is from another puzzle.
    Stranger,
    /// This person is in the group twice.
    Twice(PersonId),
    /// This person is on this bank, away from the torch.
    Away(PersonId, Bank),
    /// There are more people than the bridge holds.
    TooMany,
    /// There are fewer than a crossing needs.
    TooFew,
    /// This person trusts nobody, and has company.
    NotAlone(PersonId),
    /// This person has company, and trusts none of it.
    NobodyTrusted(PersonId),
    /// The group weighs this much, which is over the weight limit.
    TooHeavy(Weight),
    /// These two are kept apart.
    Together(PersonId, PersonId),
    /// Nobody in the group can carry the torch.
    NoCarrier,
    /// The naive plan needs everyone to start beside the torch, and this person does not.
    NaiveStart(PersonId),
    /// The naive plan leaves this person away from their goal.
    NaiveEnd(PersonId),
}

impl Breach {
    /// Whether every group that holds this one is illegal too.
    pub(crate) fn forbids_larger_groups(self) -> bool {
        !matches!(self, Self::NoCarrier | Self::TooFew | Self::NobodyTrusted(_))
    }

    pub(crate) fn describe(self, puzzle: &Puzzle, group: &[PersonId], naming: Naming) -> String {
        let name = |person| naming(puzzle, person);
        let names = || short_list(group.iter().copied().map(name));
        match self {
            Self::AfterFinish => "everyone has already arrived".into(),
            Self::TorchOn(bank) => format!("the torch is on the {bank} bank"),
            Self::Nobody => "nobody crosses, and the torch cannot go alone".into(),
            Self::Stranger => "someone is not in this puzzle".into(),
            Self::Twice(person) => format!("{} is in the group twice", name(person)),
            Self::Away(person, bank) => format!("{} is on the {bank} bank", name(person)),
            Self::TooMany => {
                format!("{} cross, and the bridge holds {}", people(group.len()), puzzle.capacity())
            }
            Self::TooFew => {
                let least = people(puzzle.min_group());
                format!("every crossing needs at least {least}, and this has {}", group.len())
            }
            Self::NotAlone(person) => format!("{} crosses only alone", name(person)),
            Self::NobodyTrusted(person) => {
                let trusted = short_list(puzzle.trusts(person).unwrap_or_default().iter().copied().map(name));
                format!("{} trusts nobody else in the group, only {trusted}", name(person))
            }
            Self::TooHeavy(weight) => {
                let verb = if group.len() == 1 { "weighs" } else { "weigh" };
                let most = puzzle.max_weight().unwrap_or_default();
                format!("{} {verb} {weight} and the bridge holds {most}", names())
            }
            Self::Together(one, other) => {
                format!("{} and {} will not cross together", name(one), name(other))
            }
            Self::NoCarrier => format!("{} cannot carry the torch", names()),
            Self::NaiveStart(person) => {
                format!("it needs everyone to start beside the torch, and {} does not", name(person))
            }
            Self::NaiveEnd(person) => {
                let bank = puzzle.goal(person).opposite();
                format!("it ends with {} on the {bank} bank, which is not their goal", name(person))
            }
        }
    }
}
