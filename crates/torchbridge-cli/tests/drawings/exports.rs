//! DOT, FreeMind and Mermaid.

use std::process::Command;

use serde_json::{Value, json};

use crate::run::{feed, finish};
use crate::{FAMILY, NAMES, crossing, data, drawn, flatten, list, names, tagged, texts, with_odd_names, xml};

/// Whole, pruned, cut short, with dead ends, and impossible.
const TREES: [&str; 5] = ["", "--within 19", "--depth 2", "--apart Ann,Bob", "-c 1"];
const GRAPHS: [&str; 5] = ["", "--optimal", "--moves any", "-c 3 --apart Ann,Bob", "-c 1"];

/// A DOT or Mermaid statement: the ids before the label, the label, and whether it is emphasised.
type Statement = (Vec<usize>, String, bool);

/// The nodes and the edges.
fn statements(text: &str) -> (Vec<Statement>, Vec<Statement>) {
    let statement = |line: &str| {
        let [before, label, after] = line.strip_prefix("  ")?.splitn(3, '"').collect::<Vec<_>>()[..] else {
            return None;
        };
        let words = [before, after].into_iter().flat_map(|part| part.split([' ', '[', '(']));
        let ids: Vec<usize> = words.filter_map(|word| word.strip_prefix('n')?.parse().ok()).collect();
        let label = label.replace("<br>", "\n").replace("\\n", "\n");
        let emphasised = ["penwidth=3", "==>", ":::best"].iter().any(|mark| line.contains(mark));
        (!ids.is_empty()).then_some((ids, label, emphasised))
    };
    text.lines().filter_map(statement).partition(|(ids, ..)| ids.len() == 1)
}

#[test]
fn a_pruned_drawing_says_that_it_is_a_part_in_every_format() {
    for (drawing, flags, scope) in [
        ("tree", "--optimal", "Part of the tree: only the fastest schedules."),
        ("tree", "--within 19", "Part of the tree: only schedules of 19 min or less."),
        ("graph", "--optimal", "Part of the graph: only the shortest paths."),
    ] {
        let formats = ["svg", "dot", "mermaid"].into_iter().chain((drawing == "tree").then_some("mm"));
        for format in formats {
            let whole = format!("{drawing} {FAMILY} --format {format}");
            assert!(drawn(&format!("{whole} {flags}")).contains(scope), "{whole} {flags}");
            assert!(!drawn(&whole).contains("Part of"), "{whole}");
        }
    }
}

#[test]
fn dot_and_mermaid_hold_exactly_the_tree() {
    for flags in TREES {
        let tree = data(&format!("tree {FAMILY} {flags}"));
        let expected = flatten(&tree);
        for format in ["dot", "mermaid"] {
            let (nodes, edges) = statements(&drawn(&format!("tree {FAMILY} {flags} --format {format}")));
            let edge = |(id, &(parent, node)): (usize, &(usize, &Value))| {
                (vec![parent, id], crossing(node), node["optimal"] == true)
            };
            assert_eq!(edges, expected.iter().enumerate().skip(1).map(edge).collect::<Vec<_>>());
            assert_eq!(nodes.len(), expected.len());
            for ((_, label, emphasised), (_, node)) in nodes.iter().zip(&expected).skip(1) {
                assert_eq!(*emphasised, node["optimal"]);
                let total = format!("{} min", node["elapsed"]);
                assert_eq!(label.trim_start_matches("★ ") == total, node["leaf"] == "finished", "{label}");
                assert!(label.contains(&total), "{label}");
            }
        }
    }
    let (nodes, _) = statements(&drawn("tree 1 2 5 10 --optimal --format dot"));
    let banks: Vec<_> = nodes.iter().take(6).map(|(_, label, _)| label.lines().next().unwrap()).collect();
    assert_eq!(
        banks,
        ["near: 1, 2, 5, 10", "far: 1, 2", "near: 1, 5, 10", "far: 2, 5, 10", "near: 1, 2", "★ 17 min"]
    );
}

#[test]
fn dot_and_mermaid_hold_exactly_the_graph() {
    for flags in GRAPHS {
        let graph = data(&format!("graph {FAMILY} {flags}"));
        for format in ["dot", "mermaid"] {
            let (nodes, edges) = statements(&drawn(&format!("graph {FAMILY} {flags} --format {format}")));
            let edge = |edge: &Value| {
                let ends = ["from", "to"].map(|end| edge[end].as_u64().unwrap() as usize);
                (
                    ends.to_vec(),
                    format!("{} ({} min)", names(&edge["people"]), edge["time"]),
                    edge["optimal"] == true,
                )
            };
            assert_eq!(edges, list(&graph["edges"]).iter().map(edge).collect::<Vec<_>>());
            assert_eq!(nodes.len(), list(&graph["nodes"]).len());
            for ((_, label, _), node) in nodes.iter().zip(list(&graph["nodes"])) {
                let remaining = match node["remaining"].as_u64() {
                    None if graph["moves"] == "regular" => "✕ no regular move finishes".into(),
                    None => "✕ cannot finish".into(),
                    Some(0) => "★ finished".into(),
                    Some(time) => format!("{time} min left"),
                };
                let torch = if node["torch"] == "far" { " (torch)" } else { "" };
                let far = names(&node["far"]);
                assert!(
                    label.replace('–', "").ends_with(&format!("\nfar{torch}: {far}\n{remaining}")),
                    "{label}"
                );
            }
        }
    }
}

#[test]
fn the_mind_map_holds_exactly_the_tree_with_only_the_fastest_open() {
    for flags in TREES {
        let tree = data(&format!("tree {FAMILY} {flags}"));
        let map = drawn(&format!("tree {FAMILY} {flags} --format mm"));
        assert!(map.starts_with("<map version=\"0.9.0\">") && map.is_ascii());
        let document = xml(&map);
        let expected = flatten(&tree);
        let nodes: Vec<_> = tagged(&document, "node").collect();
        assert_eq!(nodes.len(), expected.len());
        for (found, &(parent, node)) in nodes.iter().zip(&expected).skip(1) {
            assert_eq!(found.parent(), Some(nodes[parent]));
            let ending = match node["leaf"].as_str() {
                None => String::new(),
                Some("finished") => format!(" · total {} min", node["elapsed"]),
                Some("cut") => format!(" · at {} min …", node["elapsed"]),
                Some(_) if tree["moves"] == "regular" => {
                    format!(" · ✕ no regular move at {} min", node["elapsed"])
                }
                Some(_) => format!(" · ✕ dead end at {} min", node["elapsed"]),
            };
            assert_eq!(found.attribute("TEXT").unwrap(), crossing(node) + &ending);
            assert_eq!(
                found.attribute("FOLDED") == Some("true"),
                node["optimal"] == false && ending.is_empty()
            );
            assert_eq!(found.has_attribute("BACKGROUND_COLOR"), node["optimal"]);
        }
    }
}

#[test]
fn names_stay_text_in_a_mind_map_and_in_mermaid() {
    let map = with_odd_names("tree --format mm");
    let document = xml(&map);
    let texts: Vec<_> = tagged(&document, "node").map(|node| node.attribute("TEXT").unwrap()).collect();
    assert!(NAMES.iter().all(|name| texts.contains(&format!("← {name}").as_str())));
    assert!(
        texts.iter().all(|text| text.starts_with(['S', '→', '←'])),
        "Freeplane would run or render a name"
    );
    assert!(map.contains("&#x674e; 🦀"), "only references up to U+FFFF survive");

    let chart = with_odd_names("tree --within 19 --format mermaid");
    for coded in ["#61;1#43;2", "#60;html#62;", "C#58;#92;<b></b>new #34;x#34;", "Sofia #38;alpha#59; 李 🦀"]
    {
        assert!(chart.contains(coded), "{chart}");
    }
}

fn graphviz(dot: &str) -> String {
    let ran = finish(Command::new("dot").arg("-Tsvg"), dot.as_bytes());
    assert_eq!(ran.err, "");
    ran.exits(0)
}

#[test]
#[ignore = "needs Graphviz"]
fn graphviz_draws_every_node_and_edge() {
    let lines = TREES.map(|flags| ("tree", flags)).into_iter().chain(GRAPHS.map(|flags| ("graph", flags)));
    for (command, flags) in lines {
        let dot = drawn(&format!("{command} {FAMILY} {flags} --format dot"));
        let svg = graphviz(&dot);
        let (nodes, edges) = statements(&dot);
        let count =
            |class| tagged(&xml(&svg), "g").filter(|group| group.attribute("class") == Some(class)).count();
        assert_eq!((count("node"), count("edge")), (nodes.len(), edges.len()));
    }
}

#[test]
#[ignore = "needs Graphviz"]
fn graphviz_shows_names_as_typed_however_long() {
    let shown = texts(&graphviz(&with_odd_names("tree --format dot")));
    assert!(NAMES.iter().all(|name| shown.contains(&format!("← {name}"))), "{shown:?}");
    assert_eq!(shown[0], "=</title> \\N");

    let long: Vec<_> = ('a'..='r').map(|letter| format!("{letter}{}", "&".repeat(199))).collect();
    let people: Vec<_> = long.iter().map(|name| json!({"name": name, "time": 1})).collect();
    let dot =
        feed("tree -f - --input-format json --depth 0 --format dot", json!({"people": people}).to_string());
    let shown = texts(&graphviz(&dot.exits(0))).concat();
    assert!(long.iter().all(|name| shown.contains(name)));
}
