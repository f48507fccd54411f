//! Exploring, drawing and generating.

use torchbridge::explore::*;
use torchbridge::generate::{Difficulty, GenerateOptions, Generated, Kind, PuzzleSet};
use torchbridge::*;

use crate::{classic, time};

#[test]
fn schedules_are_listed_and_counted() -> Result<()> {
    let (puzzle, mut options) = (classic(), ListOptions::default());
    (options.moves, options.within, options.best, options.all) =
        (Some(MoveSet::Regular), Some(time(19)), Some(3u64), false);
    let listing = Listing::new(&puzzle, options, Budget::default())?;
    let MovesUsed { set, misses_optimum, .. } = listing.moves();
    assert_eq!((set, misses_optimum), (MoveSet::Regular, false));
    let schedules: Vec<Schedule> = listing.collect();
    assert_eq!(schedules.iter().map(Schedule::total).collect::<Vec<_>>(), [17, 17, 19].map(time));
    let count = Count::new(&puzzle, ListOptions::default(), Budget::default())?;
    assert!(count.to_string() == "2" && count.is_exact() && !count.is_zero());
    Ok(())
}

#[test]
fn the_tree_is_walked_and_drawn() -> Result<()> {
    let (puzzle, mut options) = (classic(), TreeOptions::default());
    (options.moves, options.within, options.depth) = (Some(MoveSet::Regular), Some(time(17)), Some(9usize));
    (options.optimal, options.max_nodes) = (true, 99u64);
    let tree = Tree::new(&puzzle, options, Budget::default())?;
    assert_eq!((tree.size(), tree.best(), tree.moves().set), (10u64, Some(time(17)), MoveSet::Regular));
    let TreeNode {
        depth,
        direction,
        people,
        time: taken,
        elapsed,
        position,
        optimal,
        is_last_child,
        leaf,
        ..
    } = tree.nodes().last().unwrap();
    assert_eq!((depth, direction, leaf), (5usize, Some(Direction::Over), Some(Leaf::Finished)));
    assert_eq!((Group::len(people), taken, elapsed, position.torch()), (2, time(2), time(17), Bank::Far));
    assert!(optimal && is_last_child);
    assert!(draw::tree_dot(&tree)?.to_string().starts_with("digraph"));
    assert!(draw::tree_mermaid(&tree)?.to_string().starts_with("flowchart"));
    assert!(draw::tree_mind_map(&tree)?.to_string().starts_with("<map"));
    assert!(draw::tree_svg(&tree)?.to_string().contains("<svg"));
    assert!(draw::timeline_svg(tree.puzzle(), &puzzle.solve()?)?.to_string().contains("<svg"));
    Ok(())
}

#[test]
fn the_graph_is_built_and_drawn() -> Result<()> {
    let (puzzle, mut options) = (classic(), GraphOptions::default());
    (options.moves, options.optimal, options.max_nodes) = (Some(MoveSet::Regular), true, 99u64);
    let graph = Graph::new(&puzzle, options, Budget::default())?;
    let (nodes, edges): (&Vec<GraphNode>, &Vec<GraphEdge>) = (&graph.nodes, &graph.edges);
    let GraphNode { position, remaining, optimal, finished, .. } = nodes[0];
    assert_eq!((position.torch(), remaining, optimal, finished), (Bank::Near, Some(time(17)), true, false));
    let GraphEdge { from, to, people, time: taken, optimal, .. } = edges[0];
    assert_eq!((from, to, Group::len(people), taken, optimal), (0usize, 1usize, 2, time(2), true));
    assert_eq!(graph.moves.set, MoveSet::Regular);
    assert!(draw::graph_dot(&puzzle, &graph)?.to_string().starts_with("digraph"));
    assert!(draw::graph_mermaid(&puzzle, &graph)?.to_string().starts_with("flowchart"));
    assert!(draw::graph_svg(&puzzle, &graph)?.to_string().contains("<svg"));
    Ok(())
}

#[test]
fn luck_is_tried_and_drawn() -> Result<()> {
    let (puzzle, mut options) = (classic(), SimulationOptions::default());
    (options.moves, options.trials, options.seed) = (Some(MoveSet::Regular), 1000u64, 7u64);
    let run = Simulation::new(&puzzle, options, Budget::default())?;
    assert_eq!((run.moves.set, run.trials, run.seed, run.dead_ends), (MoveSet::Regular, 1000u64, 7u64, 0u64));
    assert_eq!(
        (run.optimum, run.naive.as_ref().map(Schedule::total)),
        (Some(time(17)), Ok::<_, &Foul>(time(19)))
    );
    let Improvement { trial, schedule, .. } = &run.improvements[0];
    assert!(*trial == 1u64 && schedule.total() >= time(17));
    assert_eq!((Vec::<Schedule>::len(&run.best_schedules), run.best_schedules_capped), (2, false));
    let Outcome { total, count, probability, .. } = &run.totals[0];
    assert!(*total == time(17) && *count > 0u64 && probability.as_ref().unwrap().to_string() == "1/54");
    assert_eq!(run.expected_trials.as_ref().map(Fraction::to_f64), Some(54.0));
    assert!(draw::histogram_svg(&puzzle, &run)?.to_string().contains("<svg"));
    Ok(())
}

#[test]
fn puzzles_are_generated() -> Result<()> {
    let mut options = GenerateOptions::default();
    (options.people, options.capacity, options.count) = (4usize, Capacity::AtMost(2), 1usize);
    (options.kind, options.max_time, options.seed) = (Some(Kind::Trap), 30u64, 7u64);
    (options.weight, options.carriers, options.apart) = (false, false, false);
    let set = PuzzleSet::new(options, Budget::default())?;
    assert_eq!(set.ran_out(), &[] as &[Kind]);
    let Generated {
        id,
        kind,
        puzzle,
        question,
        optimum,
        schedule,
        naive,
        optimal_schedules,
        luck,
        difficulty,
        ..
    } = set.puzzles().next().unwrap()?;
    assert_eq!((id, kind), (String::from("7-1"), Kind::Trap));
    assert!(puzzle.solve()?.total() == Some(optimum) && schedule.total() == optimum && naive > Some(optimum));
    assert!(String::as_str(&question).contains("torch") && Count::is_exact(&optimal_schedules));
    assert!(Fraction::to_f64(&luck) > 0.0 && difficulty > Difficulty::Easy);
    Ok(())
}
