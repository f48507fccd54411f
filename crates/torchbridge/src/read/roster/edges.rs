//! The first rows and the last, which may be rules, counts, sums or the answer.

use super::figures::{Figure, Figures};
use super::looks::{Looks, looks_like_a_key};
use super::{Doubt, Roster, Row, labels};

/// A spreadsheet may end in a sum, a mean, a count, a least, a greatest and more.
const MOST_AT_AN_EDGE: usize = 8;
/// Past this many bare times, the figures are worked out only if the last could be the sum of the rest.
const CROWD: usize = 10_000;

pub(super) fn doubts(roster: &Roster) -> Vec<Doubt> {
    let all = roster.len();
    let could_end_in_sum = || {
        (0..CROWD / 10).map(|person| u128::from(roster.ticks(person))).sum::<u128>()
            <= roster.ticks(all - 1).into()
    };
    if all < 3 || roster.crowd > CROWD && !could_end_in_sum() {
        return Vec::new();
    }
    let stands_out = |&person: &usize| {
        roster.name(person).is_some_and(labels::has_our_word)
            || roster.row(person).is_some_and(|row| Looks::of(roster, row).stands_out())
    };
    // Two people at least are left between the head and the foot.
    let head = (0..all - 2).take(MOST_AT_AN_EDGE).take_while(stands_out).count();
    let foot = (head + 2..all).rev().take(MOST_AT_AN_EDGE).take_while(stands_out).count();
    let summary = summary_rows(roster, head);
    let (start, end) = (head, all - foot.max(summary));

    let mut doubts = Vec::new();
    for person in (0..start.max(1)).chain(end.min(all - 1)..all) {
        let others =
            start.max(usize::from(person == 0))..if person == all - 1 { end.min(person) } else { end };
        if let Some(row) = roster.row(person).filter(|_| others.len() >= 2) {
            doubts.extend(weigh(roster, row, &Figures::of(roster, others), person >= all - summary));
        }
    }
    // In `Bob 2 or 3`, nobody is called "or".
    let inner = roster.rows.iter().filter(|row| {
        (start..end).contains(&row.person) && roster.name(row.person).is_some_and(looks_like_a_key)
    });
    let keys = inner.filter(|&&row| Looks::of(roster, row).is_key);
    doubts.extend(keys.map(|&row| Doubt { row, could_be: UNLIKE.into(), is_settled: false }));
    doubts
}

const UNLIKE: &str = "a rule or a note, as it is unlike the others";

/// How many rows at the end are a block of figures about those above, if there are several.
fn summary_rows(roster: &Roster, head: usize) -> usize {
    let all = roster.len();
    let lines =
        (head + 2..all).rev().take(MOST_AT_AN_EDGE).take_while(|&person| roster.is_alone(person)).count();
    let mut figures = Figures::of(roster, head..all - lines);
    for rows in (2..=lines).rev() {
        let found: Vec<_> = (all - rows..all).map(|person| figures.equal_to(person).next()).collect();
        let telling = found.iter().flatten().filter(|figure| figure.is_telling()).count();
        // Someone is often as slow as the slowest by chance, so that counts only in a longer block.
        let is_figure = |found: &Option<Figure>| found.is_some_and(|figure| rows > 2 || !figure.is_extreme());
        let is_whole_block = found.iter().all(is_figure);
        let needed = if is_whole_block && figures.people.len() > 3 { 1 } else { 2 };
        if found[0].is_some() && telling >= needed && (is_whole_block || figures.people.len() > 2) {
            return rows;
        }
        figures.take_next();
    }
    0
}

/// What a row could be, given the `others`.
fn weigh(roster: &Roster, row: Row, others: &Figures, is_in_summary: bool) -> Option<Doubt> {
    let (person, looks) = (row.person, Looks::of(roster, row));
    if looks.is_in_series {
        return None;
    }
    let (name, is_first) = (roster.name(person), person < others.people.start);
    let doubt = |could_be: &str, is_settled: bool| {
        Some(Doubt {
            row,
            could_be: could_be.into(),
            is_settled: is_settled && !name.is_some_and(labels::sets_a_rule),
        })
    };

    if let Some(name) = name
        && let Some(figure) = others.equal_to(person).find(|figure| labels::has_any(name, &[figure.words()]))
    {
        // Max and Min are people too.
        return doubt(figure.reading(), !figure.is_extreme() && labels::says_only(name, figure.words()));
    }
    let figure = others.equal_to(person).next();
    let has_many_others = others.people.len() >= 3;
    let is_foreign = has_many_others && looks.is_foreign();
    let is_count = has_many_others && others.equal_to(person).any(|figure| figure == Figure::Count);
    // `k=3` above three people is as likely a capacity.
    if is_first && is_count && is_foreign && name.is_none_or(|name| name == "n") {
        return doubt(Figure::Count.reading(), true);
    }
    if let Some(figure) = figure.filter(|figure| figure.is_telling()) {
        // On a shared line, `1 2 3` and `1 2 5 8` are everyday parties.
        let is_row = roster.is_alone(person)
            || roster.may_be_counted && others.people.len() >= if name.is_some() { 3 } else { 4 };
        // A party that starts with someone of middling speed is common, and one that is headed by its mean is not.
        if is_row && (!is_first || has_many_others && figure != Figure::Mean) {
            let is_sure = figure != Figure::HalfSum && (figure != Figure::Mean || others.is_finer(person));
            return doubt(figure.reading(), is_sure && is_foreign && !is_first);
        }
    }
    if is_in_summary {
        return doubt(figure.map_or("a figure about the other times", Figure::reading), false);
    }
    // The slowest of four often takes as long as the other three together.
    let is_limit = others.could_be_limit(person) && (is_first || others.people.len() >= 4);
    let is_mean = !is_first && others.is_near_mean(person);
    let is_called_max = name.is_some_and(|name| labels::has_any(name, &[Figure::Slowest.words()]));
    let is_odd = others.is_out_of_order(person);
    let hints = [
        is_count,
        is_limit,
        is_mean,
        is_odd,
        is_odd && others.is_finer(person),
        is_limit && is_called_max,
        looks.has_long_name,
    ];
    let hints = looks.slight + hints.into_iter().filter(|&hint| hint).count();
    match looks.stands_out() || hints >= 2 && roster.is_alone(person) {
        true if is_count => doubt(Figure::Count.reading(), false),
        true if is_limit => doubt("the time limit", false),
        true if is_mean => doubt(Figure::Mean.reading(), false),
        true => doubt(UNLIKE, false),
        false => None,
    }
}
