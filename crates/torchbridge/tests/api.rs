//! The public types as a stranger's program uses them.

use std::fmt::Debug;

use torchbridge::check::{Grader, Judgement, Marks};
use torchbridge::explore::{Count, Graph, ListOptions, Listing, Simulation, Tree};
use torchbridge::journey::{BridgeBuilder, Hiker, Journey, JourneyBuilder, JourneySolution};
use torchbridge::read::{self, Answers, Format, Overrides, Reading};
use torchbridge::{
    Budget, Error, Foul, Person, Puzzle, PuzzleBuilder, Referee, Remaining, Schedule, Solution,
};

/// This compiles only if each type can be shared between threads, and printed.
#[test]
fn public_types_are_send_sync_and_debug() {
    fn name<T: Send + Sync + Debug>() -> &'static str {
        std::any::type_name::<T>()
    }
    macro_rules! names {
        ($($type:ty),*) => { [$(name::<$type>()),*] };
    }
    let solving = names!(Puzzle, PuzzleBuilder, Solution, Schedule, Referee, Remaining, Foul, Error, Budget);
    let exploring = names!(Count, Graph, ListOptions, Listing, Simulation, Tree);
    let reading = names!(
        Reading,
        Overrides,
        Answers,
        Grader,
        Judgement,
        Marks,
        Journey,
        JourneyBuilder,
        JourneySolution
    );
    assert!(
        [&solving[..], &exploring, &reading].concat().iter().all(|name| name.starts_with("torchbridge::"))
    );
}

#[test]
fn a_chain_of_people_reports_the_first_who_is_wrong() {
    let people = ["Ann", "Bob", "ann", "bob"].map(|name| Person::new(1).name(name));
    let error = Puzzle::builder().people(people).capacity(3).build().unwrap_err();
    assert_eq!(error.field(), Some("people.2.name"));
}

#[test]
fn a_puzzle_equals_itself_after_json_and_no_other() {
    let file = r#"{"limit": 17.5, "people": [0.1, {"name": "Bob", "time": "1/3", "carries_torch": false}]}"#;
    let puzzle: Puzzle = serde_json::from_str(file).unwrap();
    assert_eq!(puzzle.len(), 2);
    assert_eq!(serde_json::from_str::<Puzzle>(&serde_json::to_string(&puzzle).unwrap()).unwrap(), puzzle);
    for (old, new) in [("17.5", "18"), ("0.1", "0.2"), ("Bob", "Cy"), ("false", "true")] {
        assert_ne!(read::json(&file.replace(old, new)).unwrap(), puzzle, "{new}");
    }
    assert!(serde_json::from_str::<Puzzle>("[-1]").is_err());
}

#[test]
fn a_journey_that_is_built_is_the_one_that_its_file_gives() {
    let file = "
capacity: 3
max_weight: 200
apart: [[Ann, Cy]]
people: [{name: Ann, speed: 100, weight: 60}, {name: Bob, speed: 50, weight: 70, carries_torch: false}]
bridges:
  - {length: 100, name: Rope, people: [{name: Cy, speed: 20, weight: 80}]}
  - {length: 250, capacity: 2, leave: [Bob]}
";
    let built = Journey::builder()
        .capacity(3)
        .max_weight(200)
        .apart([("Ann", "Cy")])
        .hiker(Hiker::new(100).name("Ann").weight(60))
        .hiker(Hiker::new(50).name("Bob").weight(70).carries_torch(false))
        .bridge(BridgeBuilder::new(100).name("Rope").join(Hiker::new(20).name("Cy").weight(80)))
        .bridge(BridgeBuilder::new(250).capacity(2).leave("Bob"));
    let bridges = |journey: Journey| -> Vec<_> {
        journey
            .bridges()
            .iter()
            .map(|bridge| (bridge.name.clone(), bridge.length, bridge.puzzle.clone()))
            .collect()
    };
    let expected = bridges(read::journey(file.as_bytes(), Format::Yaml).unwrap());
    assert_eq!(bridges(built.clone().build().unwrap()), expected);
    let error = built.bridge(BridgeBuilder::new(1).leave("Bob")).build().unwrap_err();
    assert_eq!(error.message(), "on bridge 3, `Bob` is not with the party before this bridge");
}

#[test]
fn a_text_with_no_file_name_shows_its_format() {
    for (text, format) in [
        ("1 2 5 10", Format::List),
        ("People: 1, 2, 5", Format::List),
        ("[1, 2, 5]", Format::Json),
        (r#"{"people": [1, 2]}"#, Format::Json),
        (r#"{"Ann": 1, "the \"people\"": 2}"#, Format::Yaml),
        ("{people: [1, 2]}", Format::Yaml),
        ("capacity: 3\npeople:\n  - 1", Format::Yaml),
        ("capacity = 3\npeople = [1, 2]", Format::Toml),
        ("[[people]]\ntime = 1", Format::Toml),
    ] {
        assert_eq!(Format::of(text), format, "{text}");
    }
}
