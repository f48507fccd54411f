//! Building, reading, solving and checking.

use std::borrow::Cow;
use std::ops::ControlFlow;

use torchbridge::check::{self, Judgement, Loss, Notation, Verdict};
use torchbridge::judge::{Contest, Problem};
use torchbridge::read::{self, Format, Reading};
use torchbridge::*;

use crate::{classic, time};

#[test]
fn a_puzzle_gives_back_what_it_was_built_from() -> Result<()> {
    let mut builder: PuzzleBuilder = PuzzleBuilder::in_unit(Unit::Seconds);
    let ann: PersonId = builder.add(Person::new("1min".parse::<WrittenTime>()?).name("Ann").weight(50))?;
    let dog = builder.add(Person::new(5).carries_torch(false).start(Bank::Far).goal(Bank::Near))?;
    let builder =
        builder.title("Title").source("Source").capacity(3).limit(200).max_weight(90).torch(Bank::Far);
    let puzzle = builder.weights([60, 20].map(Weight::from)).apart([("Ann", "B")]).no_torch(["B"]).build()?;

    assert_eq!(
        (puzzle.title(), puzzle.source(), puzzle.unit()),
        (Some("Title"), Some("Source"), Unit::Seconds)
    );
    assert_eq!((puzzle.capacity(), puzzle.limit()), (Capacity::AtMost(3), Some(time(200))));
    assert_eq!((puzzle.max_weight(), puzzle.weight(dog)), (Some(Weight::from(90)), Some(Weight::from(20))));
    assert_eq!((puzzle.apart(), puzzle.torch().opposite()), (&[(ann, dog)][..], Bank::Near));
    assert!(!puzzle.is_plain() && !puzzle.carries_torch(dog) && puzzle.in_time(time(200)));
    assert_eq!((puzzle.people().len(), puzzle.people().clone().next_back()), (2, Some(dog)));
    assert_eq!((puzzle.find("ann"), dog.index(), puzzle.time(ann)), (Some(ann), 1, time(60)));
    assert_eq!((puzzle.start(dog), puzzle.goal(dog)), (Bank::Far, Bank::Near));
    let names: [Cow<str>; 3] = [puzzle.name(dog), puzzle.label(ann), check::mention(&puzzle, ann)];
    assert_eq!(names, ["B", "Ann", "Ann"]);
    assert!(Puzzle::builder().build()?.is_plain());
    Ok(())
}

#[test]
fn times_are_exact() -> Result<()> {
    let half: Time = "1/2".parse()?;
    assert_eq!((half.checked_add(half), half.checked_sub(time(1))), (Some(time(1)), None));
    assert_eq!((half.fraction(), half.to_f64()), ((1u128, 2u128), 0.5f64));
    assert_eq!("30s".parse::<WrittenTime>()?.in_unit(Unit::Minutes)?, half);
    assert_eq!(serde_json::to_string(&[half, "1/3".parse()?]).unwrap(), r#"[0.5,"1/3"]"#);
    Ok(())
}

#[test]
fn puzzles_are_read_and_faults_are_placed() -> Result<()> {
    let Reading { builder, warnings, .. } =
        read::puzzle(&b"Name,Time\nAnn,1\n"[..], Format::Csv, Some(Unit::Hours))?;
    assert_eq!((builder.build()?.unit(), warnings), (Unit::Hours, Vec::<String>::new()));
    assert_eq!(read::text(&b"\xef\xbb\xbftext"[..])?, String::from("text"));
    assert!(String::as_str(&read::schema()).contains("people"));

    let error: Error = read::json(r#"{"people": [1, {"time": "soon"}]}"#).unwrap_err();
    assert_eq!((error.kind(), error.field()), (ErrorKind::Invalid, Some("people.1.time")));
    assert!(error.message().contains("soon") && error.help().is_some_and(|help: &str| !help.is_empty()));
    let Place { line, before, text, after, .. } = error.place().unwrap().clone();
    assert!(line == 1usize && (before + &text + &after).contains("soon"));
    Ok(())
}

#[test]
fn each_method_solves() -> Result<()> {
    let (puzzle, budget) = (classic(), Budget::default().threads(2usize));
    for method in [Method::Auto, Method::Direct, Method::Dijkstra, Method::AStar, Method::Exhaustive] {
        assert_eq!(puzzle.solve_by(method, budget)?.total(), Some(time(17)));
    }
    let random = Method::Random { trials: 1000u64, seed: 1u64 };
    let Solution { status, schedule, reason, method, moves, work, .. } = puzzle.solve_by(random, budget)?;
    assert_eq!((status, method, moves, work), (Status::Feasible, random, MoveSet::Regular, 1000u64));
    assert_eq!((schedule.as_ref().map(Schedule::total), reason), (Some(time(17)), None::<String>));
    assert_eq!((puzzle.optimum(budget)?, puzzle.naive()?.total()), (Some(time(17)), time(19)));
    let explanation: Vec<String> = puzzle.explain(&puzzle.solve()?, budget)?;
    assert!(!explanation.is_empty());

    let late = read::json(r#"{"people": [1, 2, 5, 10], "limit": 15}"#)?.solve()?;
    let WithinLimit { people, schedule, .. } = late.within_limit.unwrap();
    assert_eq!((late.status, people, schedule.total()), (Status::OverLimit, 3usize, time(8)));
    Ok(())
}

#[test]
fn a_budget_limits_and_stops_a_search() -> Result<()> {
    let search = |budget: Budget| Puzzle::new(1..=16, 2)?.solve_by(Method::Dijkstra, budget);
    assert_eq!(
        search(Budget::default().search_moves(9u64)).unwrap_err().kind(),
        ErrorKind::TooLarge(Limit::Search)
    );
    let stop = |Progress { stage, done, total, .. }| {
        let _: (&'static str, u64, u64) = (stage, done, total);
        ControlFlow::Break(())
    };
    assert_eq!(search(Budget::default().watch(&stop)).unwrap_err().kind(), ErrorKind::Cancelled);
    Ok(())
}

#[test]
fn the_referee_replays_the_best_moves() -> Result<()> {
    let puzzle = Puzzle::new([1, 2], 2)?;
    let (mut referee, remaining) = (Referee::new(&puzzle), Remaining::new(&puzzle, Budget::default())?);
    let Foul { step, reason, .. } = referee.cross([]).unwrap_err();
    assert!(step == 1usize && !String::is_empty(&reason));

    let start: Position = remaining.start();
    let group: Group = remaining.best_move(start).unwrap();
    let first = group.iter().clone().next().unwrap();
    assert!(remaining.positions().any(|position| position == start));
    assert_eq!((remaining.time(start), start.on(start.torch())), (Some(time(2)), group));
    assert!(group.len() == 2 && group.contains(first) && !group.is_empty());
    referee.cross(group.iter())?;
    assert_eq!((referee.bank(first), referee.torch(), referee.elapsed()), (Bank::Far, Bank::Far, time(2)));
    assert!(referee.is_finished());

    let schedule: Schedule = referee.into_schedule();
    let Crossing { direction, people, time: taken, elapsed, .. } = schedule.crossings().next().unwrap();
    assert_eq!((direction, direction.arrow()), (Direction::leaving(Bank::Near), '→'));
    assert_eq!(
        (schedule.crossings().len(), &people[..1], taken, elapsed),
        (1, &[first][..], time(2), time(2))
    );
    Ok(())
}

#[test]
fn answers_and_contest_outputs_are_judged() -> Result<()> {
    let judgement = Judgement::new(&classic(), "AB, A, AC, A, AD", Notation::Any, Budget::default())?;
    assert_eq!(judgement.score(), Some(17.0f64 / 19.0));
    let Judgement { verdict, total, optimum, step, reason, schedule, losses, .. } = judgement;
    assert_eq!(
        (verdict, total, optimum, step),
        (Verdict::Slower, Some(time(19)), Some(time(17)), None::<usize>)
    );
    let _: (bool, Option<String>) = (verdict.passes(), reason);
    assert_eq!(schedule.as_ref().map(Schedule::total), total);
    let losses: Vec<Loss> = losses.unwrap();
    assert_eq!((losses[2].lost, losses[2].better.map(Group::len)), (time(2), Some(2)));

    let contest = Contest::read(Problem::BridgingTheGap, "4 2\n1 2 10 5\n")?;
    assert_eq!((contest.answer()?, contest.warning()), (String::from("17\n"), None::<&str>));
    assert_eq!(contest.fault_in("17")?, None::<String>);
    Ok(())
}
