//! Six puzzles that climb, from carrying the torch back to the trick under a house rule.
//!
//! A seed's lesson is promised for good. So only dice and proved totals decide what goes into one.

use super::draft::Draft;
use super::{GenerateOptions, Item, names, question};
use crate::dice::Dice;
use crate::methods::plain::rote;
use crate::puzzle::Ticks;
use crate::{Budget, Capacity, Result};

// A seed's lesson depends on these.
const SLOWEST: u64 = 20;
/// A gain or a loss of this many minutes is plain to see.
const CLEAR: u64 = 2;
/// The times are drawn from this stream, and each puzzle's names from the one that has its number.
const TIMES_STREAM: u64 = 0;

/// Six puzzles with names, and with whole times from 1 to 20, no two alike in a puzzle.
///
/// The trick *pays* if the naive plan loses at least 2 minutes, and at least a tenth of the optimum.
///
/// | | People | It teaches |
/// | --- | --- | --- |
/// | 1 | 3 | Someone must bring the torch back |
/// | 2 | 4 | The trick pays |
/// | 3 | 4 | One time has changed, and the trick loses by 2 minutes or more |
/// | 4 | 5 | It pays, and one slow walker is left over |
/// | 5 | 6 | It pays, and is used twice |
/// | 6 | 5 | It pays under a house rule that changes the optimum |
///
/// ```
/// use torchbridge::Budget;
///
/// let lesson = torchbridge::generate::lesson(7, Budget::default())?;
/// let people: Vec<_> = lesson.iter().map(|item| item.puzzle.len()).collect();
/// assert_eq!(people, [3, 4, 4, 5, 6, 5]);
/// # Ok::<(), torchbridge::Error>(())
/// ```
///
/// # Errors
///
/// If the budget's watcher stops it.
pub fn lesson(seed: u64, budget: Budget) -> Result<Vec<Item>> {
    let dice = &mut Dice::stream(seed, TIMES_STREAM);
    let torch_back = random_draft(3, dice);
    let trick = paying_draft(4, dice, budget)?;
    let look_alike = without_the_gain(&trick, dice);
    let left_over = paying_draft(5, dice, budget)?;
    let twice = paying_draft(6, dice, budget)?;
    let ruled = ruled_draft(dice, budget)?;
    // The third has the people of the second, so that the one time that differs stands out.
    let drafts = [(torch_back, 1), (trick, 2), (look_alike, 2), (left_over, 4), (twice, 5), (ruled, 6)];
    let item = |((draft, names_stream), number): ((Draft, u64), u8)| {
        let dice = &mut Dice::stream(seed, names_stream);
        let mut names = names::NAMES[0];
        dice.shuffle(&mut names);
        let puzzle = draft.named(&names, dice)?.build()?;
        let item = Item::new(
            format!("lesson-{seed}-{number}"),
            seed,
            question::question(&puzzle),
            puzzle,
            true,
            budget,
        )?;
        Ok(Item { is_of_lesson: true, ..item })
    };
    drafts.into_iter().zip(1..).map(item).collect()
}

fn random_draft(people: usize, dice: &mut Dice) -> Draft {
    let mut times: Vec<u64> = (1..=SLOWEST).collect();
    dice.shuffle(&mut times);
    times.truncate(people);
    times.sort_unstable();
    Draft::plain(Capacity::default(), times)
}

/// The optimum, if the trick pays.
fn optimum_if_paying(draft: &Draft, budget: Budget) -> Result<Option<u64>> {
    let puzzle = draft.puzzle()?;
    let (Ok(naive), Some(optimum)) = (puzzle.naive(), draft.least_total(budget)?) else { return Ok(None) };
    let saving = naive.ticks() as u64 - optimum;
    Ok((saving >= CLEAR && 10 * saving >= optimum).then_some(optimum))
}

/// All but the two fastest are slow enough to be worth pairing. About one draw in twenty will do.
fn paying_draft(people: usize, dice: &mut Dice, budget: Budget) -> Result<Draft> {
    loop {
        let draft = random_draft(people, dice);
        if Ticks::from(draft.times[2]) >= rote::threshold(&draft.times) + Ticks::from(CLEAR)
            && optimum_if_paying(&draft, budget)?.is_some()
        {
            return Ok(draft);
        }
    }
}

/// The same four people, but the second fastest is so much slower that the trick clearly loses.
fn without_the_gain(trick: &Draft, dice: &mut Dice) -> Draft {
    let mut times = trick.times.clone();
    let least = (times[0] + times[2] + CLEAR).div_ceil(2);
    times[1] = dice.between(least, times[2] - 1);
    Draft::plain(trick.capacity, times)
}

/// The rule is picked first, so that each is as likely. A few draws in a hundred will do.
fn ruled_draft(dice: &mut Dice, budget: Budget) -> Result<Draft> {
    let options = GenerateOptions::default().people(5);
    let options = *dice.pick(&[options.weight(true), options.carriers(true), options.apart(true)]);
    loop {
        let draft = random_draft(options.people, dice).with_random_rules(&options, dice);
        if let Some(optimum) = optimum_if_paying(&draft, budget)?
            && draft.needs_every_rule(optimum, budget)?
        {
            return Ok(draft);
        }
    }
}
