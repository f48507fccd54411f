//! Draws candidates until one is of the kind wanted, and has not been used.

use rustc_hash::FxHashSet;

use super::draft::{Draft, Identity};
use super::{DRAFTS_STREAM, GenerateOptions, Kind};
use crate::dice::Dice;
use crate::explore::has_one_optimal_plan;
use crate::methods::naive::escort;
use crate::puzzle::Ticks;
use crate::space::Space;
use crate::words::{and_list, commas, counted};
use crate::{Bank, Budget, Error, Limit, NoNaivePlan, Puzzle, Remaining, Result, Time, limits};

// A seed's puzzles depend on these four.
/// Random tries for one puzzle, at most and at least.
const MOST_TRIES: u64 = 20_000;
const FEWEST_TRIES: u64 = 200;
/// The moves that the searches of those tries may have between them.
const TRIED_MOVES: u64 = 300_000_000;
/// With no house rules and no more sets of times than this, the last puzzles are found by going through all.
const LISTED_SETS: u128 = 500_000;
/// However large the puzzles, this many in a row may be searched and found to have several plans.
const SEARCHES_FOR_ONE_PLAN: u64 = 50;

/// Where the next puzzle of one kind comes from.
enum Supply {
    Random,
    /// Random tries have failed, and this is the next set of times to go through.
    Listed(Vec<u64>),
    /// No more could be found.
    Dry,
}

pub(super) struct Source<'a> {
    options: GenerateOptions,
    budget: Budget<'a>,
    dice: Dice,
    used: FxHashSet<Identity>,
    tries: u64,
    /// How many different sets of times there are, if there are no house rules.
    sets: Option<u128>,
    traps: Supply,
    plain_puzzles: Supply,
    /// How many candidates in a row have had several plans where one is wanted, and how many may.
    several_plans: u64,
    most_several_plans: u64,
}

impl<'a> Source<'a> {
    pub(super) fn new(mut options: GenerateOptions, budget: Budget<'a>) -> Result<Self> {
        // Nobody is slower than the optimum.
        options.max_time = options.max_time.min(options.optimum.unwrap_or(u64::MAX));
        let people = options.people as u128;
        let sets = (!options.has_house_rules()).then(|| sets_of_times(people, options.max_time.into()));
        if let Some(sets) = sets.filter(|&sets| sets < options.count as u128) {
            let message = format!(
                "there are only {} different sets of {people} times from 1 to {}",
                commas(sets),
                options.max_time
            );
            return Err(Error::invalid(message).with_help(ASK_FOR_LESS));
        }
        let widest = Puzzle::new(vec![1; options.people], options.capacity)?;
        let moves = Space::new(&widest).and_then(|space| {
            space.check_searchable(budget.search_moves(budget.moves.min(limits::GENERATED_MOVES)))
        });
        let moves = moves.map_err(|error| {
            Error::too_large(Limit::Generate, format!("each puzzle is searched, and {}", error.message()))
                .with_help("ask for fewer people, or a lower capacity")
        })?;
        let tries =
            if sets.is_some() { MOST_TRIES } else { (TRIED_MOVES / moves).clamp(FEWEST_TRIES, MOST_TRIES) };
        let dice = Dice::stream(options.seed, DRAFTS_STREAM);
        Ok(Self {
            options,
            budget,
            dice,
            used: FxHashSet::default(),
            tries,
            sets,
            traps: Supply::Random,
            plain_puzzles: Supply::Random,
            several_plans: 0,
            most_several_plans: (TRIED_MOVES / moves).max(SEARCHES_FOR_ONE_PLAN),
        })
    }

    /// An unused puzzle of this kind, or `None` if there seem to be no more.
    pub(super) fn next(&mut self, kind: Kind) -> Result<Option<Draft>> {
        match kind {
            Kind::Trap | Kind::Plain => self.find(kind),
            // An impossible puzzle looks like either of the others, but for its limit.
            Kind::Impossible => {
                let mut looks = [Kind::Trap, Kind::Plain];
                self.dice.shuffle(&mut looks);
                for kind in looks {
                    if let Some(draft) = self.find(kind)? {
                        return Ok(Some(draft));
                    }
                }
                // Where neither is left, any puzzle can still be given too short a limit.
                self.list(Kind::Impossible, &mut vec![1; self.options.people])
            }
        }
    }

    fn supply(&mut self, kind: Kind) -> &mut Supply {
        if kind == Kind::Plain { &mut self.plain_puzzles } else { &mut self.traps }
    }

    /// An unused trap or plain puzzle.
    fn find(&mut self, kind: Kind) -> Result<Option<Draft>> {
        let mut times = match self.supply(kind) {
            Supply::Dry => return Ok(None),
            Supply::Listed(times) => std::mem::take(times),
            Supply::Random => match self.try_at_random(kind)? {
                Some(draft) => return Ok(Some(draft)),
                None => vec![1; self.options.people],
            },
        };
        let found = self.list(kind, &mut times)?;
        *self.supply(kind) = if found.is_some() { Supply::Listed(times) } else { Supply::Dry };
        Ok(found)
    }

    fn try_at_random(&mut self, kind: Kind) -> Result<Option<Draft>> {
        for tried in 0..self.tries {
            self.budget.tick("making puzzles", tried, self.tries)?;
            let mut draft = Draft::random(&self.options, &mut self.dice);
            if let Some(wanted) = self.options.optimum {
                draft.aim_at(wanted, self.options.max_time, self.budget)?;
            }
            if let Some(draft) = self.accept(draft, kind)? {
                return Ok(Some(draft));
            }
        }
        Ok(None)
    }

    fn can_list(&self) -> bool {
        self.sets.is_some_and(|sets| sets <= LISTED_SETS)
    }

    /// Goes through the sets of times in order, from `times`, which is left at the one found.
    fn list(&mut self, kind: Kind, times: &mut [u64]) -> Result<Option<Draft>> {
        while self.can_list() {
            if let Some(draft) = self.accept(Draft::plain(self.options.capacity, times.to_vec()), kind)? {
                return Ok(Some(draft));
            }
            let Some(last) = times.iter().rposition(|&time| time < self.options.max_time) else { break };
            let raised = times[last] + 1;
            times[last..].fill(raised);
        }
        Ok(None)
    }

    fn accept(&mut self, mut draft: Draft, kind: Kind) -> Result<Option<Draft>> {
        let identity = draft.identity();
        if self.used.contains(&identity) {
            return Ok(None);
        }
        let puzzle = draft.puzzle()?;
        let naive = self.naive(&puzzle);
        if kind == Kind::Plain && naive.is_err() {
            return Ok(None);
        }
        let Some(optimum) = puzzle.optimum(self.budget)? else { return Ok(None) };
        let is_of_kind = match kind {
            Kind::Trap => self.is_trap(optimum, &naive),
            Kind::Plain => naive == Ok(optimum),
            Kind::Impossible => true,
        };
        if !is_of_kind {
            return Ok(None);
        }
        draft.optimum = puzzle.to_ticks(optimum) as u64;
        if self.options.optimum.is_some_and(|wanted| wanted != draft.optimum)
            || !draft.needs_every_rule(draft.optimum, self.budget)?
        {
            return Ok(None);
        }
        if kind == Kind::Plain
            && puzzle.len() > puzzle.seats()
            && slowest_can_share(&Remaining::new(&puzzle, self.budget)?)
        {
            return Ok(None);
        }
        if self.options.unique && !self.has_one_plan(&puzzle)? {
            return Ok(None);
        }
        self.used.insert(identity);
        Ok(Some(draft))
    }

    /// Whether the set is of one kind, and that is not traps.
    fn has_no_traps(&self) -> bool {
        self.options.kind.is_some_and(|kind| kind != Kind::Trap)
    }

    /// A seed's plain and impossible puzzles are fixed for good, and go by the fastest person's escorting alone.
    fn naive(&self, puzzle: &Puzzle) -> Result<Time, NoNaivePlan> {
        let plan = match self.has_no_traps() {
            true => escort::schedule(puzzle).map_err(NoNaivePlan::NotSearched),
            false => puzzle.naive(),
        };
        plan.map(|plan| plan.total())
    }

    fn is_trap(&self, optimum: Time, naive: &Result<Time, NoNaivePlan>) -> bool {
        match naive {
            Ok(naive) => *naive > optimum && naive.checked_sub(optimum) >= self.options.saving,
            Err(NoNaivePlan::DoesNotExist) => self.options.saving.is_none(),
            // An impossible puzzle only has to look like a trap.
            Err(NoNaivePlan::NotSearched(_)) => self.has_no_traps(),
        }
    }

    /// Each answer takes a whole search, so this gives up sooner than the random tries do.
    fn has_one_plan(&mut self, puzzle: &Puzzle) -> Result<bool> {
        let has_one = has_one_optimal_plan(Remaining::new(puzzle, self.budget)?, self.budget)?;
        self.several_plans = if has_one { 0 } else { self.several_plans + 1 };
        if self.several_plans < self.most_several_plans {
            return Ok(has_one);
        }
        let message =
            format!("{} puzzles in a row had more than one optimal plan", commas(self.several_plans));
        Err(Error::invalid(message).with_help("ask for fewer people, or a higher greatest time"))
    }

    pub(super) fn why_no_more(&self, found: usize) -> Error {
        let what = self.options.kind.map_or("mixed".into(), |kind| kind.to_string());
        let puzzles = counted(found, &format!("{what} puzzle"), &format!("different {what} puzzles"));
        let mut wishes = Vec::new();
        if let Some(optimum) = self.options.optimum {
            wishes.push(format!("the optimum {}", commas(optimum)));
        }
        if let Some(saving) = self.options.saving {
            wishes.push(format!("a saving of {saving} or more"));
        }
        if self.options.unique {
            wishes.push("one plan".into());
        }
        wishes.push("these options".into());
        let with = and_list(wishes);
        let matters = if self.options.has_house_rules() { " in which every rule matters" } else { "" };
        let message = match found {
            0 if self.can_list() => format!("there is no {what} puzzle with {with}"),
            0 => format!("{} tries found no {what} puzzle with {with}{matters}", commas(self.tries)),
            _ if self.can_list() => format!("{with} allow only {puzzles}"),
            _ => format!("after {puzzles}, {} tries found no other", commas(self.tries)),
        };
        let help = if self.options.optimum.is_some() {
            "ask for fewer puzzles or house rules, or for another optimum"
        } else {
            ASK_FOR_LESS
        };
        Error::invalid(message).with_help(help)
    }
}

const ASK_FOR_LESS: &str =
    "ask for fewer puzzles or house rules, or for more people or a higher greatest time";

/// How many ways there are to give `people` times from 1 to `slowest`, in any order, or the most that can be counted.
fn sets_of_times(people: u128, slowest: u128) -> u128 {
    let mut sets: u128 = 1;
    for person in 1..=people {
        let Some(product) = sets.checked_mul(slowest - 1 + person) else { return u128::MAX };
        sets = product / person;
    }
    sets
}

/// Whether some optimal schedule fills the bridge with the slowest people: the famous trick.
fn slowest_can_share(remaining: &Remaining) -> bool {
    let puzzle = &remaining.space.puzzle;
    let slowest: Ticks = puzzle.all_ticks().iter().rev().take(puzzle.seats()).map(Ticks::from).sum();
    let mut seen = FxHashSet::from_iter([remaining.start()]);
    let mut pending = vec![remaining.start()];
    while let Some(at) = pending.pop() {
        for (one, _) in remaining.onward(at).filter(|&(_, needed)| Some(needed) == remaining.ticks(at)) {
            if at.torch() == Bank::Near
                && one.group.iter().map(|person| Ticks::from(puzzle.ticks(person))).sum::<Ticks>() == slowest
            {
                return true;
            }
            let next = at.after(one.group);
            if seen.insert(next) {
                pending.push(next);
            }
        }
    }
    false
}
