//! Fresh puzzles from a seed, with every claim about them taken from the solvers.
//!
//! A [`LevelSet`] is a benchmark at one of ten levels. A [`PuzzleSet`] is made to order, and a [`lesson`] is for a class.
//! A seed gives the same puzzles on every platform and in every release.
//!
//! ```
//! use torchbridge::Budget;
//! use torchbridge::generate::{GenerateOptions, Kind, PuzzleSet};
//!
//! let options = GenerateOptions::default().kind(Kind::Trap).count(3).seed(7);
//! for made in PuzzleSet::new(options, Budget::default())?.puzzles() {
//!     let made = made?;
//!     assert!(made.naive.unwrap() > made.optimum);
//! }
//! # Ok::<(), torchbridge::Error>(())
//! ```

mod draft;
mod item;
mod lesson;
mod level;
mod names;
pub(crate) mod question;
mod source;

use draft::Draft;
pub use item::{Difficulty, Item};
pub use lesson::lesson;
pub use level::{LevelSet, Split};
use source::Source;

use crate::dice::Dice;
use crate::error::quoted;
use crate::words::{commas, people};
use crate::{Budget, Capacity, Error, Limit, Puzzle, Result, Time, limits};

// Each use of a seed has its own stream of dice. A seed's puzzles depend on these numbers.
const KINDS_STREAM: u64 = 0;
const DRAFTS_STREAM: u64 = 1;

/// What a puzzle is made to test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive, parse_err_ty = Error, parse_err_fn = no_kind)]
#[non_exhaustive]
pub enum Kind {
    /// The naive plan loses, or there is none.
    Trap,
    /// The naive plan is optimal. In a [`PuzzleSet`], sending the slowest together loses.
    Plain,
    /// The limit is below the optimum. In a [`PuzzleSet`], it is one less.
    Impossible,
}

fn no_kind(text: &str) -> Error {
    Error::invalid(format!("{} is not a kind", quoted(text))).with_help("write trap, plain or impossible")
}

/// What to make. Start from the default, and chain the setters or set the fields.
///
/// Each house rule that is asked for matters in every puzzle: dropping it lowers the optimum.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct GenerateOptions {
    /// The people in each puzzle. The default is 5.
    pub people: usize,
    /// How many may cross at once.
    pub capacity: Capacity,
    /// How many puzzles. The default is 1.
    pub count: usize,
    /// By default, traps. `None` is a balance of the kinds that the other options allow, all with a limit.
    pub kind: Option<Kind>,
    /// Whether there is a weight limit.
    pub weight: bool,
    /// Whether some people cannot carry the torch.
    pub carriers: bool,
    /// Whether some pair will not cross together.
    pub apart: bool,
    /// Times are whole minutes from 1 to this. The default is 30.
    pub max_time: u64,
    /// The seed.
    pub seed: u64,
    /// The optimum that every puzzle has, in minutes. A large one needs a `max_time` to match.
    pub optimum: Option<u64>,
    /// Whether every puzzle has just one optimal plan: its fastest schedules differ only in order.
    pub unique: bool,
    /// Whether a trap or a plain puzzle has its optimum as its limit. By default it has none.
    pub tight: bool,
    /// The least that the naive plan of every trap loses. A puzzle with no naive plan is then passed over.
    pub saving: Option<Time>,
}

impl Default for GenerateOptions {
    fn default() -> Self {
        Self {
            people: 5,
            capacity: Capacity::default(),
            count: 1,
            kind: Some(Kind::Trap),
            weight: false,
            carriers: false,
            apart: false,
            max_time: 30,
            seed: 0,
            optimum: None,
            unique: false,
            tight: false,
            saving: None,
        }
    }
}

impl GenerateOptions {
    /// Sets the people in each puzzle.
    #[must_use]
    pub fn people(self, people: usize) -> Self {
        Self { people, ..self }
    }

    /// Sets how many may cross at once.
    #[must_use]
    pub fn capacity(self, capacity: impl Into<Capacity>) -> Self {
        Self { capacity: capacity.into(), ..self }
    }

    /// Sets how many puzzles to make.
    #[must_use]
    pub fn count(self, count: usize) -> Self {
        Self { count, ..self }
    }

    /// Asks for one kind, or with `None` for a balance of them.
    #[must_use]
    pub fn kind(self, kind: impl Into<Option<Kind>>) -> Self {
        Self { kind: kind.into(), ..self }
    }

    /// Sets whether there is a weight limit.
    #[must_use]
    pub fn weight(self, weight: bool) -> Self {
        Self { weight, ..self }
    }

    /// Sets whether some people cannot carry the torch.
    #[must_use]
    pub fn carriers(self, carriers: bool) -> Self {
        Self { carriers, ..self }
    }

    /// Sets whether some pair will not cross together.
    #[must_use]
    pub fn apart(self, apart: bool) -> Self {
        Self { apart, ..self }
    }

    /// Sets the greatest time, in minutes.
    #[must_use]
    pub fn max_time(self, max_time: u64) -> Self {
        Self { max_time, ..self }
    }

    /// Sets the seed.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the optimum that every puzzle has, or with `None` leaves it free.
    #[must_use]
    pub fn optimum(self, optimum: impl Into<Option<u64>>) -> Self {
        Self { optimum: optimum.into(), ..self }
    }

    /// Sets whether every puzzle has just one optimal plan.
    #[must_use]
    pub fn unique(self, unique: bool) -> Self {
        Self { unique, ..self }
    }

    /// Sets whether a trap or a plain puzzle has its optimum as its limit.
    #[must_use]
    pub fn tight(self, tight: bool) -> Self {
        Self { tight, ..self }
    }

    /// Sets the least that the naive plan of every trap loses, in minutes, or with `None` leaves it free.
    #[must_use]
    pub fn saving(self, saving: impl Into<Option<Time>>) -> Self {
        Self { saving: saving.into(), ..self }
    }

    fn has_house_rules(&self) -> bool {
        self.weight || self.carriers || self.apart
    }
}

/// Distinct puzzles, all chosen before any is handed out, so that a request is met whole or not at all.
#[derive(Debug)]
pub struct PuzzleSet {
    options: GenerateOptions,
    drafts: Vec<(Kind, Draft)>,
    ran_out: Vec<Kind>,
}

impl PuzzleSet {
    /// Chooses the puzzles.
    ///
    /// # Errors
    ///
    /// If the options are past a limit or at odds with each other, if too few different puzzles meet them, or if the
    /// budget's watcher stops it.
    pub fn new(options: GenerateOptions, budget: Budget) -> Result<Self> {
        check(&options)?;
        check_optimum(&options, budget)?;
        let mut source = Source::new(options, budget)?;
        let mut dice = Dice::stream(options.seed, KINDS_STREAM);
        let mut kinds =
            options.kind.map_or(vec![Kind::Trap, Kind::Plain, Kind::Impossible], |kind| vec![kind]);
        let mut set = Self { options, drafts: Vec::new(), ran_out: Vec::new() };
        while set.drafts.len() < options.count {
            // Each round has one of every kind, and the last may be cut short.
            dice.shuffle(&mut kinds);
            for &kind in kinds.iter().take(options.count - set.drafts.len()) {
                budget.report("making puzzles", set.drafts.len() as u64, options.count as u64)?;
                match source.next(kind)? {
                    Some(draft) => set.drafts.push((kind, draft)),
                    None => set.ran_out.push(kind),
                }
            }
            kinds.retain(|kind| !set.ran_out.contains(kind));
            // A set of nothing but impossible puzzles would be no mixture.
            if kinds.is_empty() || options.kind.is_none() && kinds == [Kind::Impossible] {
                return Err(source.why_no_more(set.drafts.len()));
            }
        }
        if options.kind.is_none() {
            // In rounds, any two puzzles would give away the kind of the third.
            dice.shuffle(&mut set.drafts);
        }
        Ok(set)
    }

    /// The kinds of which a mixed set has less than its share, because no more could be found.
    pub fn ran_out(&self) -> &[Kind] {
        &self.ran_out
    }

    /// Names, words and solves each puzzle in turn.
    pub fn puzzles(&self) -> impl Iterator<Item = Result<Item>> + Clone {
        (1..).zip(&self.drafts).map(|(number, (kind, draft))| self.finish(number, *kind, draft))
    }

    fn finish(&self, number: u64, kind: Kind, draft: &Draft) -> Result<Item> {
        let seed = self.options.seed;
        // Puzzles are numbered from 1, so each gets a stream after those of the set.
        let mut dice = Dice::stream(seed, DRAFTS_STREAM + number);
        let mut names = names::NAMES[0];
        dice.shuffle(&mut names);
        let builder = draft.named(&names, &mut dice)?;
        let puzzle = match (kind, self.options.kind) {
            (Kind::Impossible, _) => builder.limit(draft.optimum - 1),
            (_, asked) if asked.is_none() || self.options.tight => builder.limit(draft.optimum),
            _ => builder,
        }
        .build()?;
        let question = question::question(&puzzle);
        // Choosing the draft took several such searches, within the caller's budget.
        let item = Item::new(format!("{seed}-{number}"), seed, question, puzzle, true, Budget::default())?;
        Ok(Item { is_one_plan: self.options.unique, ..item })
    }
}

fn check_size(asked: u64, most: u64, what: &str) -> Result<()> {
    if asked <= most {
        return Ok(());
    }
    let message = format!("{} {what} are too many: the limit is {}", commas(asked), commas(most));
    Err(Error::too_large(Limit::Generate, message).with_help(format!("ask for fewer {what}")))
}

fn check(options: &GenerateOptions) -> Result<()> {
    let sizes = [
        (options.people as u64, limits::GENERATED_PEOPLE as u64, "people"),
        (options.count as u64, limits::GENERATED_PUZZLES as u64, "puzzles"),
        (options.max_time, limits::GENERATED_TIME, "minutes"),
    ];
    for (asked, most, what) in sizes {
        if asked == 0 {
            return Err(Error::invalid(format!("0 {what} are too few")).with_help("ask for 1 or more"));
        }
        check_size(asked, most, what)?;
    }
    let everyone = options.people;
    let seats = Puzzle::new(vec![1; everyone], options.capacity)?.seats();
    let has_rules = options.has_house_rules();
    let (problem, help) = match options.kind {
        _ if seats == 1 && everyone > 1 => {
            ("at capacity 1, no two people can ever get across".into(), "raise the capacity")
        }
        Some(Kind::Impossible) if options.tight => {
            ("an impossible puzzle's limit cannot be its optimum".into(), "ask for another kind")
        }
        Some(kind @ (Kind::Plain | Kind::Impossible)) if options.saving.is_some() => (
            format!("a saving is for traps, and not for {kind} puzzles"),
            "ask for the kind `trap`, or for no saving",
        ),
        _ if has_rules && everyone < 3 => {
            (format!("no house rule can change the optimum for {}", people(everyone)), "ask for more people")
        }
        Some(Kind::Trap) if !has_rules && everyone <= seats + 1 => (
            format!(
                "there is no trap for {} at capacity {}: the naive plan is always optimal",
                people(everyone),
                options.capacity
            ),
            "a trap needs at least two more people than the capacity; or ask for the kind `plain`",
        ),
        _ => return Ok(()),
    };
    Err(Error::invalid(problem).with_help(help))
}

/// Refuses an optimum that is plainly out of reach, without trying puzzles.
fn check_optimum(options: &GenerateOptions, budget: Budget) -> Result<()> {
    let Some(optimum) = options.optimum else { return Ok(()) };
    let if_all_take = |time| Draft::plain(options.capacity, vec![time; options.people]).least_total(budget);
    let least = if_all_take(1)?.unwrap_or(0);
    let greatest = if_all_take(options.max_time)?.unwrap_or(0);
    let (bound, help) = if optimum < least {
        (
            format!("even if each takes 1 minute, the optimum is {least}"),
            "ask for a higher optimum, or fewer people",
        )
    } else if optimum > greatest && !options.has_house_rules() {
        let bound =
            format!("even if each takes {}, the optimum is {}", commas(options.max_time), commas(greatest));
        (bound, "ask for a lower optimum, more people or a higher greatest time")
    } else {
        return Ok(());
    };
    let message =
        format!("no puzzle of {} has the optimum {}: {bound}", people(options.people), commas(optimum));
    Err(Error::invalid(message).with_help(help))
}
