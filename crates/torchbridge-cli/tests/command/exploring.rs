//! `list`, `tree`, `graph` and `simulate`.

use serde_json::{Value, json};

use crate::run::{feed, run, up_to};

fn nodes(root: &Value) -> Vec<&Value> {
    [root].into_iter().chain(root["children"].as_array().unwrap().iter().flat_map(nodes)).collect()
}

#[test]
fn list_gives_a_line_a_schedule_fastest_first() {
    let totals = |flags: &str| {
        let lines = run(&format!("list 1 2 5 10 --format jsonl {flags}")).json_lines(0);
        assert_eq!(run(&format!("list 1 2 5 10 --count {flags}")).exits(0), format!("{}\n", lines.len()));
        lines.iter().map(|line| line["total"].as_u64().unwrap()).collect::<Vec<_>>()
    };
    assert_eq!(totals(""), [17, 17]);
    assert_eq!(totals("--best 3"), [17, 17, 19]);
    assert_eq!(totals("--within 1140s"), [17, 17, 19, 19, 19, 19, 19, 19]);
    assert_eq!(totals("--all").iter().sum::<u64>(), 108 * 30);
    assert_eq!(run("list 1 2 5 10 --within 16 --count").exits(1), "0\n");
    assert_eq!(run("list 1 2 3 4 5 --all --moves any --count").exits(0), "more than 1000000\n");
}

#[test]
fn the_tree_nests_its_nodes() {
    let root = run("tree 1 2 5 10 --format json").json(0);
    assert!(
        root["direction"].is_null()
            && root["people"] == json!([])
            && root["moves"] == "regular"
            && root["unit"] == "min"
    );
    let all = nodes(&root);
    let leaves: Vec<_> = all.iter().filter(|node| node["children"] == json!([])).collect();
    assert_eq!((all.len(), leaves.len()), (271, 108));
    assert!(
        leaves.iter().all(|leaf| leaf["optimal"] == (leaf["elapsed"] == 17) && leaf["leaf"] == "finished")
    );
    assert_eq!(nodes(&run("tree 1 2 5 10 --format json --optimal").json(0)).len(), 10);
    assert_eq!(nodes(&run("tree 1 2 5 10 --format json --depth 2").json(0)).len(), 1 + 6 + 12);
    assert_eq!(run("tree 1 2 5 10").exits(0).matches("─ ").count(), 270);
}

#[test]
fn the_graph_has_the_time_remaining_and_the_shortest_paths() {
    let graph = run("graph 1 2 5 10 --format json").json(0);
    let [nodes, edges] = ["nodes", "edges"].map(|key| graph[key].as_array().unwrap());
    assert_eq!((nodes.len(), edges.len()), (22, 48));
    assert_eq!(nodes[0], json!({"id": 0, "far": [], "torch": "near", "remaining": 17, "optimal": true}));
    let remaining =
        |id: &Value| nodes.iter().find(|node| node["id"] == *id).unwrap()["remaining"].as_u64().unwrap();
    let optimal: Vec<_> = edges.iter().filter(|edge| edge["optimal"] == true).collect();
    assert_eq!(optimal.len(), 8);
    assert!(optimal.iter().all(|edge| edge["time"] == remaining(&edge["from"]) - remaining(&edge["to"])));
}

#[test]
fn text_names_the_move_set_and_says_when_it_misses_the_optimum() {
    let heavy = "1 2 5 10 --max-weight 110 --weights 40,50,60,100";
    for command in ["list", "tree --depth 2", "simulate --trials 100"] {
        assert!(run(&format!("{command} {heavy}")).exits(0).contains("any moves"));
        let regular = run(&format!("{command} {heavy} --moves regular"));
        assert!(regular.out.contains("regular moves, which hold no optimal schedule"), "{regular:?}");
        let guide = r#"{"people": [{"time": 1, "goal": "near"}, 2]}"#;
        feed(&format!("{command} --input-format json --moves regular"), guide).refuses(2, "far bank");
    }
    assert!(run(&format!("tree {heavy} --moves regular")).exits(0).contains("no regular move"));
}

#[test]
fn exploring_exits_1_if_the_puzzle_cannot_be_done_in_time() {
    for command in ["list", "list --count", "tree", "graph", "simulate --trials 10", "compare"] {
        for (flags, code) in [("--limit 17", 0), ("--limit 16", 1), ("-c 1", 1)] {
            assert_eq!(run(&format!("{command} 1 2 5 10 {flags}")).code, code, "{command} {flags}");
        }
        assert_eq!(feed(&format!("{command} --input-format json"), r#"{"people": []}"#).code, 0, "{command}");
    }
}

#[test]
fn a_simulation_prints_a_seed_that_repeats_it_on_any_threads() {
    let first = run("simulate 1 2 5 10 --trials 1e5 --threads 1 --format json").json(0);
    let seed = first["seed"].as_str().unwrap();
    assert_eq!(
        run(&format!("simulate 1 2 5 10 --trials 100_000 --threads 3 --seed {seed} --format json")).json(0),
        first
    );
    assert!(first["expected_trials"] == "54" && first["naive"]["total"] == 19 && first["dead_ends"] == 0);
    assert!(first["totals"][0]["total"] == 17 && first["totals"][0]["probability"] == "1/54");
    let any = run("simulate 1 2 5 10 --no-torch A --moves any --trials 100 --format json").json(0);
    assert!(
        any["naive"]["total"] == 21
            && any["expected_trials"].is_null()
            && any["totals"][0]["probability"].is_null()
    );
}

#[test]
fn the_histogram_and_the_spreadsheet_account_for_every_trial() {
    for people in
        ["1 2 5 10 --moves any".into(), "3 17 101 977 4001 9973".into(), up_to(9), "0.1 1/3 2.5 7 11".into()]
    {
        let line = format!("simulate {people} --trials 5000 --seed 1");
        let csv = run(&format!("{line} --format csv")).exits(0);
        assert_eq!(
            csv.lines()
                .skip(1)
                .map(|row| row.split(',').nth(1).unwrap().parse::<u64>().unwrap())
                .sum::<u64>(),
            5000
        );
        let text = run(&line).exits(0).replace(',', "").replace("dead end", "min");
        let rows: Vec<_> = text.lines().filter(|line| line.contains('%')).collect();
        let count = |row: &&str| {
            row.split_once("min").unwrap().1.split_whitespace().next().unwrap().parse::<u64>().unwrap()
        };
        assert_eq!(rows.iter().map(count).sum::<u64>(), 5000);
        assert!(rows.len() <= 57, "{text}");
    }
}
