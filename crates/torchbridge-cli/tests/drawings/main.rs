//! Drawings made by the real binary, read back by other programs' parsers.

mod exports;
mod pictures;
mod races;
#[expect(dead_code, reason = "shared with the tests of the command, which use the rest")]
#[path = "../command/run.rs"]
mod run;

use std::fs;

use roxmltree::{Document, Node, ParsingOptions};
use run::{feed, run, run_in, up_to};
use serde_json::{Value, json};

const NAMES: [&str; 4] = ["=1+2", "<html>", r#"C:\new "x""#, "Sofia &alpha; 李 🦀"];
const FAMILY: &str = "Ann=1 Bob=2 Cy=5 Di=10";

/// The output of a run that gave an answer, be it yes or no.
fn drawn(line: &str) -> String {
    let ran = run(line);
    assert!(ran.code <= 1, "{line}: {ran:?}");
    ran.out
}

fn data(line: &str) -> Value {
    serde_json::from_str(&drawn(&format!("{line} --format json"))).unwrap()
}

fn with_odd_names(line: &str) -> String {
    let people: Vec<_> =
        NAMES.iter().zip([1, 2, 5, 10]).map(|(name, time)| json!({"name": name, "time": time})).collect();
    let puzzle = json!({"title": "=</title> \\N", "people": people});
    feed(&format!("{line} -f - --input-format json"), puzzle.to_string()).exits(0)
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn names(people: &Value) -> String {
    list(people).iter().map(|name| name.as_str().unwrap()).collect::<Vec<_>>().join(", ")
}

fn crossing(node: &Value) -> String {
    format!("{} {}", if node["direction"] == "over" { '→' } else { '←' }, names(&node["people"]))
}

/// The nodes of a JSON tree, parents first, each with the number of its parent.
fn flatten(root: &Value) -> Vec<(usize, &Value)> {
    let mut nodes = Vec::new();
    let mut pending = vec![(0, root)];
    while let Some((parent, node)) = pending.pop() {
        pending.extend(list(&node["children"]).iter().rev().map(|child| (nodes.len(), child)));
        nodes.push((parent, node));
    }
    nodes
}

fn xml(text: &str) -> Document<'_> {
    Document::parse_with_options(text, ParsingOptions { allow_dtd: true, ..Default::default() }).unwrap()
}

fn tagged<'a>(document: &'a Document, tag: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    document.descendants().filter(move |node| node.has_tag_name(tag))
}

fn texts(svg: &str) -> Vec<String> {
    let words = |text: Node| text.descendants().filter(Node::is_text).filter_map(|run| run.text()).collect();
    tagged(&xml(svg), "text").map(words).collect()
}

#[test]
fn too_large_a_drawing_is_refused_and_nothing_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let long_names: String =
        ('a'..='e').map(|letter| format!("{}=1 ", letter.to_string().repeat(200))).collect();
    for (line, words) in [
        (format!("tree {} -o x.svg", up_to(6)), "nodes, and the limit is 20,000"),
        (format!("graph {} -o x.png", up_to(9)), "edges, and the limit is 3,000"),
        (format!("solve {} -o x.svg", up_to(201)), "201 people, and the limit is 200"),
        (format!("tree {} --format mermaid", up_to(5)), "edges, and the limit is 500"),
        (format!("graph {long_names} --format mermaid"), "characters, and the limit is 50,000"),
        (format!("tree {} -o x.png", up_to(5)), "pixels, and the limit is"),
    ] {
        run_in(&folder, &line).refuses(3, words);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
