//! A level's question. Every item depends on these words, so none may change.
//!
//! The dice pick the setting, a phrasing of each rule, their order, and the layout. Nothing here knows the kind.

use super::setting::{SETTINGS, Setting};
use crate::dice::Dice;
use crate::words::and_list;
use crate::{Capacity, PersonId, Puzzle, Rule};

/// Ways of saying one thing.
type Phrasings = Vec<String>;

pub(super) fn question(puzzle: &Puzzle, dice: &mut Dice) -> String {
    let setting = dice.pick(&SETTINGS);
    let mut rules = standing_rules(setting);
    rules.extend(puzzle.rules().iter().map(|rule| phrasings(rule, puzzle, setting)));
    // The order in which a puzzle gives its rules is not promised.
    rules.sort();
    let mut rules: Vec<&str> = rules.iter().map(|phrasings| dice.pick(phrasings).as_str()).collect();
    dice.shuffle(&mut rules);
    let mut body = [dice.pick(&rule_layouts(&rules)).clone(), dice.pick(&people_layouts(puzzle)).clone()];
    dice.shuffle(&mut body);
    format!("{}\n\n{}\n\n{}", dice.pick(&openings(puzzle, setting)), body.join("\n\n"), dice.pick(&TASKS))
}

fn openings(puzzle: &Puzzle, Setting { party, plight, light, .. }: &Setting) -> [String; 3] {
    let count = puzzle.len();
    [
        format!(
            "{count} {party} {plight}. They start on the near side with one {light}, and must all reach the far side."
        ),
        format!(
            "With one {light} between them, {count} {party} {plight}. All of them have to get from the near side to the far side."
        ),
        format!(
            "Here is a puzzle. {count} {party} {plight}. They and their only {light} are on the near side, and everyone needs to end on the far side."
        ),
    ]
}

const TASKS: [&str; 3] = [
    "Find the fastest way to get everyone across in time, or say that it is impossible.",
    "Can everyone get across in time? If so, give a schedule that takes the least possible time.",
    "Plan the crossings so that the total time is as small as it can be. If even the best plan is too slow, say that it is impossible.",
];

/// What holds in every puzzle.
fn standing_rules(Setting { light, .. }: &Setting) -> Vec<Phrasings> {
    vec![
        vec![
            "People who cross together go at the pace of the slowest of them.".into(),
            "A crossing takes as long as its slowest member needs.".into(),
            "A group stays together, so its slowest member sets its time.".into(),
        ],
        vec![
            format!(
                "Every crossing needs the {light}, which cannot be thrown, so someone must walk it back for the others."
            ),
            format!(
                "Nobody can cross in either direction without the {light}, and it cannot be thrown or sent across by itself."
            ),
            format!("The {light} must go along on every crossing, over or back, and it cannot be thrown."),
        ],
        vec![
            "Nobody may carry another person or stop part-way.".into(),
            "Everyone crosses under their own power, and nobody may wait or turn round part-way.".into(),
        ],
        vec![
            format!("Anyone may cross more than once, and handing over the {light} takes no time."),
            format!("People may cross any number of times, and the {light} changes hands in no time."),
        ],
    ]
}

fn phrasings(rule: &Rule, puzzle: &Puzzle, Setting { way, light, fails, .. }: &Setting) -> Phrasings {
    let names = |people: &[PersonId]| and_list(people.iter().map(|&person| puzzle.name(person)));
    match rule {
        Rule::Capacity(Capacity::AtMost(most)) => vec![
            format!("The {way} holds at most {most} people at a time."),
            format!("No more than {most} people may cross together."),
            format!("There is room on the {way} for up to {most} people at once."),
        ],
        Rule::Limit(limit) => {
            let limit = puzzle.unit().spell(*limit);
            vec![
                format!("The {light} {fails} after {limit}, and finishing at exactly that time is in time."),
                format!("Everyone must be across in {limit} or less, because the {light} then {fails}."),
                format!("All the crossings together may take at most {limit}."),
            ]
        }
        Rule::MaxWeight(most) => vec![
            format!("Those who cross together may weigh at most {most} kg in all."),
            format!("The {way} bears a total of {most} kg, and no more."),
            format!("No group that weighs more than {most} kg may cross."),
        ],
        Rule::NoTorch(people) => {
            let names = names(people);
            vec![
                format!("{names} cannot carry the {light}, so every crossing must include someone who can."),
                format!("Every crossing needs someone to hold the {light}, and {names} cannot hold it."),
                format!(
                    "Anyone can carry the {light} except {names}, who may cross only with someone who can."
                ),
            ]
        }
        Rule::Apart(pairs) => {
            let pairs: Vec<String> = pairs.iter().map(|&(one, other)| names(&[one, other])).collect();
            let pairs = pairs.join("; ");
            vec![
                format!("These pairs never cross together, though they may wait on the same side: {pairs}."),
                format!("No crossing may include both people of any of these pairs: {pairs}."),
                format!(
                    "Some pairs refuse to be on the {way} at the same time, though they will share a side: {pairs}."
                ),
            ]
        }
        // No level has another rule.
        _ => vec![rule.sentence(puzzle)],
    }
}

fn rule_layouts(rules: &[&str]) -> [String; 3] {
    let bulleted = rules.iter().map(|rule| format!("\n- {rule}"));
    let numbered = rules.iter().zip(1..).map(|(rule, number)| format!("\n{number}. {rule}"));
    [
        rules.join(" "),
        format!("The rules:\n{}", bulleted.collect::<String>()),
        format!("These rules apply.\n{}", numbered.collect::<String>()),
    ]
}

/// Everyone's time and weight: by fact, by person, as a list and as a table.
fn people_layouts(puzzle: &Puzzle) -> [String; 4] {
    let mut takes = Vec::new();
    let mut weighs = Vec::new();
    let mut sentences = String::new();
    let mut list = String::new();
    let mut rows = String::new();
    for person in puzzle.people() {
        let name = puzzle.name(person);
        let time = puzzle.unit().spell(puzzle.time(person));
        let weight = |before: &str, after: &str| {
            puzzle.weight(person).map_or(String::new(), |weight| format!("{before}{weight} kg{after}"))
        };
        takes.push(format!("{name} takes {time}"));
        if let Some(weight) = puzzle.weight(person) {
            weighs.push(format!("{name} weighs {weight} kg"));
        }
        sentences += &format!(" {name} needs {time}{}.", weight(" and weighs ", ""));
        list += &format!("\n- {name}: {time}{}", weight(", ", ""));
        rows += &format!("\n| {name} | {time} |{}", weight(" ", " |"));
    }
    let (weighs, and_weight, heading) = if weighs.is_empty() {
        (String::new(), "", "| Name | Time to cross, either way |\n| --- | --- |")
    } else {
        let heading = "| Name | Time to cross, either way | Weight |\n| --- | --- | --- |";
        (format!(" {}.", and_list(weighs)), ", and their weight", heading)
    };
    [
        format!("To cross in either direction, {}.{weighs}", and_list(takes)),
        format!("Each person's time to cross is the same in both directions.{sentences}"),
        format!("Each person's time for one crossing, over or back{and_weight}:\n{list}"),
        format!("{heading}{rows}"),
    ]
}
