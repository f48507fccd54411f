//! Lists, counts, trees and graphs, against a plain enumeration.

use std::collections::BTreeSet;

use proptest::prelude::*;
use torchbridge::error::Limit;
use torchbridge::explore::{
    Count, Graph, GraphOptions, Leaf, ListOptions, Listing, MoveSet, Tree, TreeOptions,
};
use torchbridge::{Budget, ErrorKind, Puzzle};

use crate::cases;
use crate::oracle::{Path, Rules, bits, groups, house_rules, plan, state, whole};

/// Rules, with a move set that exists for them.
fn explorable() -> impl Strategy<Value = (Rules, bool)> {
    (house_rules(5), any::<bool>())
        .prop_map(|(rules, regular)| (rules.clone(), regular && rules.goal_near == 0))
}

fn move_set(regular: bool) -> Option<MoveSet> {
    Some(if regular { MoveSet::Regular } else { MoveSet::Any })
}

fn finished(paths: &[Path]) -> Vec<(u64, Vec<u32>)> {
    sorted(paths.iter().filter(|path| path.finished).map(|path| (path.total, path.groups.clone())))
}

fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    items.sort();
    items
}

/// What is listed, having checked that the count agrees.
/// What is listed, which must come fastest first.
fn listed(rules: &Rules, options: ListOptions) -> Vec<(u64, Vec<u32>)> {
    let listed = listed_in_any_order(rules, options);
    assert!(listed.is_sorted_by_key(|(total, _)| *total));
    listed
}

fn listed_in_any_order(rules: &Rules, options: ListOptions) -> Vec<(u64, Vec<u32>)> {
    let puzzle = rules.puzzle();
    let listing = Listing::new(&puzzle, options, Budget::default()).unwrap();
    let listed: Vec<_> = listing.map(|schedule| (whole(schedule.total()), groups(&schedule))).collect();
    assert_eq!(
        Count::new(&puzzle, options, Budget::default()).unwrap().to_string(),
        listed.len().to_string()
    );
    listed
}

/// Each node as the groups that lead to it, its clock, whether it is optimal, and why it is a leaf.
fn nodes(tree: &Tree) -> Vec<(Vec<u32>, u64, bool, Option<String>)> {
    let mut path = vec![];
    let nodes = sorted(tree.nodes().map(|node| {
        path.truncate(node.depth.saturating_sub(1));
        path.extend((node.depth > 0).then(|| bits(node.people)));
        (path.clone(), whole(node.elapsed), node.optimal, node.leaf.map(|leaf| format!("{leaf:?}")))
    }));
    assert_eq!(tree.size(), nodes.len() as u64);
    nodes
}

/// Every start of one of these schedules.
fn openings<'a>(schedules: impl IntoIterator<Item = &'a (u64, Vec<u32>)>) -> BTreeSet<Vec<u32>> {
    schedules
        .into_iter()
        .flat_map(|(_, groups)| (0..=groups.len()).map(|end| groups[..end].to_vec()))
        .collect()
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn a_list_within_a_total_has_each_schedule_once((rules, regular) in explorable(), slack in 0..8u64, best in 1..30u64) {
        let optimum = rules.remaining(rules.start(), regular).unwrap_or(0);
        let paths = rules.paths(regular, optimum + slack)?;
        let expected = finished(&paths);
        let mut options = ListOptions::default().moves(move_set(regular));
        prop_assert_eq!(sorted(listed(&rules, options)), sorted(expected.iter().filter(|one| one.0 == optimum).cloned()));
        options = options.within(Some((optimum + slack).into()));
        prop_assert_eq!(&sorted(listed(&rules, options)), &expected);
        options = options.best(best);
        prop_assert!(listed(&rules, options).iter().map(|one| one.0).eq(expected.iter().map(|one| one.0).take(best as usize)));
    }

    #[test]
    fn all_and_best_list_every_schedule((rules, regular) in explorable()) {
        let paths = rules.paths(regular, u64::MAX)?;
        let options = ListOptions::default().moves(move_set(regular));
        prop_assert_eq!(sorted(listed_in_any_order(&rules, options.all())), finished(&paths));
        prop_assert_eq!(sorted(listed(&rules, options.best(u64::MAX))), finished(&paths));
    }

    #[test]
    fn a_list_of_plans_has_one_schedule_of_each((rules, regular) in explorable(), slack in 0..10u64, best in 1..12u64) {
        let optimum = rules.remaining(rules.start(), regular).unwrap_or(0);
        let schedules = finished(&rules.paths(regular, optimum + slack)?);
        let plans = |schedules: &[(u64, Vec<u32>)]| sorted(schedules.iter().map(|(total, groups)| (*total, plan(groups))));
        let mut expected = plans(&schedules);
        expected.dedup();
        let mut options = ListOptions::default();
        options = options.moves(move_set(regular));
        options = options.plans(true);
        prop_assert!(plans(&listed(&rules, options)).iter().eq(expected.iter().filter(|one| one.0 == optimum)));
        options = options.within(Some((optimum + slack).into()));
        let all = listed(&rules, options);
        prop_assert!(all.iter().all(|one| schedules.contains(one)));
        prop_assert_eq!(&plans(&all), &expected);
        // With enough plans within the total, to drop it must change nothing.
        options = options.best(best);
        options = options.within((expected.len() < best as usize).then(|| (optimum + slack).into()));
        let fastest = plans(&listed(&rules, options));
        prop_assert!(fastest.is_sorted_by(|one, next| one < next) && fastest.iter().all(|one| expected.contains(one)));
        prop_assert!(fastest.iter().map(|one| one.0).eq(expected.iter().map(|one| one.0).take(best as usize)));
    }

    #[test]
    fn with_free_crossings_the_shortest_of_equally_fast_schedules_come_first(rules in house_rules(4), slack in 0..3u64) {
        // The first person takes no time, and may cross alone.
        prop_assume!(!rules.times.is_empty());
        let times = rules.times.iter().zip(0..).map(|(time, person)| time * person % 4).collect();
        let rules = Rules { times, no_torch: rules.no_torch & !1, max_weight: None, ..rules };
        let within = rules.optimum().unwrap_or(0) + slack;
        let options = ListOptions::default().within(Some(within.into()));
        let lengths = |schedules: Vec<(u64, Vec<u32>)>| schedules.into_iter().map(|(total, groups)| (total, groups.len()));
        let expected = sorted(lengths(finished(&rules.paths(false, within)?)));
        prop_assert_eq!(Vec::from_iter(lengths(listed(&rules, options))), expected);
    }

    #[test]
    fn the_tree_has_every_path_to_its_depth((rules, regular) in explorable(), depth in prop::option::of(0..6usize)) {
        let paths = rules.paths(regular, u64::MAX)?;
        let best = rules.remaining(rules.start(), regular);
        let optimal = openings(finished(&paths).iter().filter(|one| Some(one.0) == best));
        let expected = paths.iter().filter(|path| depth.is_none_or(|depth| path.groups.len() <= depth)).map(|path| {
            let leaves = [(path.finished, Leaf::Finished), (path.dead_end, Leaf::DeadEnd), (Some(path.groups.len()) == depth, Leaf::Cut)];
            let leaf = leaves.iter().find(|leaf| leaf.0).map(|leaf| format!("{:?}", leaf.1));
            (path.groups.clone(), path.total, optimal.contains(&path.groups), leaf)
        });
        let puzzle = rules.puzzle();
        let mut options = TreeOptions::default();
        options.moves = move_set(regular);
        options.depth = depth;
        let tree = Tree::new(&puzzle, options, Budget::default())?;
        prop_assert_eq!(nodes(&tree), sorted(expected));
        prop_assert_eq!(tree.moves().misses_optimum, best != rules.optimum());
    }

    #[test]
    fn a_pruned_tree_has_just_the_schedules_within_its_total((rules, regular) in explorable(), slack in 0..6u64) {
        let within = rules.remaining(rules.start(), regular).unwrap_or(0) + slack;
        let paths = rules.paths(regular, within)?;
        let puzzle = rules.puzzle();
        let mut options = TreeOptions::default();
        options.moves = move_set(regular);
        options.optimal = slack == 0;
        options.within = (slack > 0).then(|| within.into());
        let kept = nodes(&Tree::new(&puzzle, options, Budget::default())?).into_iter().map(|node| node.0);
        let mut expected = openings(&finished(&paths));
        expected.insert(vec![]);
        prop_assert_eq!(sorted(kept), sorted(expected));
    }

    #[test]
    fn the_default_move_set_is_regular_only_if_that_holds_an_optimum(rules in house_rules(6)) {
        let puzzle = rules.puzzle();
        let mut options = TreeOptions::default();
        options.depth = Some(1);
        let set = Tree::new(&puzzle, options, Budget::default())?.moves().set;
        prop_assert_eq!(Some(set), move_set(rules.regular_is_default()));
    }

    #[test]
    fn the_graph_has_every_position_and_marks_the_shortest_paths((rules, regular) in explorable()) {
        let paths = rules.paths(regular, rules.remaining(rules.start(), regular).unwrap_or(0))?;
        let mut optimal = BTreeSet::new();
        for (_, groups) in finished(&paths) {
            groups.iter().fold(rules.start(), |at, &group| {
                optimal.insert((at, group));
                (at.0 ^ group, !at.1)
            });
        }
        let reached = sorted(rules.distances(rules.start(), regular).into_keys());
        let moves = reached.iter().flat_map(|&from| rules.moves(from, regular).into_iter().map(move |one| (from, one)));
        let expected = sorted(moves.map(|(from, one)| (from, one, optimal.contains(&(from, one.0)))));
        for only_optimal in [false, true] {
            let mut options = GraphOptions::default();
            options.moves = move_set(regular);
            options.optimal = only_optimal;
            let graph = Graph::new(&rules.puzzle(), options, Budget::default())?;
            let at = |index: usize| state(graph.nodes[index].position);
            let edges = graph.edges.iter().map(|edge| (at(edge.from), (bits(edge.people), whole(edge.time), at(edge.to)), edge.optimal));
            prop_assert_eq!(sorted(edges), sorted(expected.iter().copied().filter(|edge| edge.2 || !only_optimal)));
            prop_assert!(only_optimal || sorted((0..graph.nodes.len()).map(at)) == reached);
            for node in &graph.nodes {
                prop_assert_eq!(node.remaining.map(whole), rules.remaining(state(node.position), regular));
            }
        }
    }
}

#[test]
fn a_tree_is_refused_one_node_past_its_limit_with_its_size() {
    let puzzle = Puzzle::new([1, 2, 5, 10], 2).unwrap();
    let mut options = TreeOptions::default();
    options.max_nodes = 271;
    assert!(Tree::new(&puzzle, options, Budget::default()).is_ok());
    options.max_nodes = 270;
    let error = Tree::new(&puzzle, options, Budget::default()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::TooLarge(Limit::Tree));
    assert_eq!(error.message(), "the tree has 271 nodes, and the limit is 270");
}

#[test]
fn regular_moves_do_not_exist_if_someone_must_end_on_the_near_bank() {
    let rules = Rules { goal_near: 1, ..Rules::plain(&[1, 2, 5], 2) };
    let options = ListOptions::default().moves(MoveSet::Regular);
    assert_eq!(
        Listing::new(&rules.puzzle(), options, Budget::default()).unwrap_err().kind(),
        ErrorKind::Invalid
    );
}

#[test]
fn free_loops_neither_hang_a_list_nor_give_a_wrong_count() {
    let puzzle = Puzzle::new([0, 0, 0, 0, 0, 0, 3, 4], 2).unwrap();
    let first: Vec<_> =
        Listing::new(&puzzle, ListOptions::default(), Budget::default()).unwrap().take(500).collect();
    assert!(first.iter().all(|schedule| whole(schedule.total()) == 4));
    assert_eq!(first.iter().map(groups).collect::<BTreeSet<_>>().len(), 500);
}

#[test]
fn times_of_zero_give_short_schedules_at_once_however_they_are_listed() {
    let options = ListOptions::default();
    let ways = [
        options,
        options.best(1),
        options.within(Some(5.into())),
        options.all().moves(MoveSet::Any),
        options.plans(true).best(1),
    ];
    for times in [vec![0; 8], vec![0; 12], [vec![0; 10], vec![3, 4]].concat()] {
        let puzzle = Puzzle::new(times.clone(), 2).unwrap();
        for options in ways {
            let first = Listing::new(&puzzle, options, Budget::default()).unwrap().next().unwrap();
            assert_eq!(
                (whole(first.total()), first.crossings().len()),
                (times[times.len() - 1], 2 * times.len() - 3)
            );
        }
    }
}

#[test]
fn times_of_zero_that_give_too_many_schedules_are_refused() {
    let (puzzle, budget) = (Puzzle::new([0; 10], 2).unwrap(), Budget::default());
    let tree = TreeOptions::default().moves(MoveSet::Any).optimal(true);
    let graph = GraphOptions::default().moves(MoveSet::Any);
    for error in [
        Count::new(&puzzle, ListOptions::default(), budget).unwrap_err(),
        Tree::new(&puzzle, tree, budget).unwrap_err(),
        Graph::new(&puzzle, graph, budget).unwrap_err(),
    ] {
        assert!(matches!(error.kind(), ErrorKind::TooLarge(_)), "{error}");
    }
    let within = ListOptions::default().within(Some(1.into()));
    assert_eq!(Count::new(&puzzle, within, budget).unwrap().to_string(), "more than 1000000");
}

#[test]
fn one_plan_is_found_without_walking_all_its_orders() {
    // The fastest escorts everyone, in any of 13! orders.
    let puzzle = Puzzle::new([1].into_iter().chain(50..63), 2).unwrap();
    let mut options = ListOptions::default();
    let count = |options| Count::new(&puzzle, options, Budget::default()).unwrap().to_string();
    assert_eq!(count(options), "6227020800");
    options = options.plans(true);
    assert_eq!(count(options), "1");
}
