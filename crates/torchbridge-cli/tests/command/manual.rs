//! The examples in the README, the docs and `--help` run, and print what is shown.
#![cfg(unix)]

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::run::{feed, run, shell};

fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// A folder to write in, with the repository's examples.
fn sandbox() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(repository().join("examples"), folder.path().join("examples")).unwrap();
    folder
}

fn pages() -> Vec<(PathBuf, String)> {
    let docs = fs::read_dir(repository().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let paths = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    paths
        .chain([repository().join("README.md")])
        .map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
        .collect()
}

/// Each command of a page's `console` blocks, with the lines that follow it.
fn examples(page: &str) -> Vec<(String, Vec<&str>)> {
    let mut examples: Vec<(String, Vec<&str>)> = Vec::new();
    for line in
        page.split("```console\n").skip(1).flat_map(|block| block.split("```").next().unwrap().lines())
    {
        match (line.strip_prefix("$ "), examples.last_mut()) {
            (Some(command), _) => examples.push((command.into(), Vec::new())),
            (None, Some((command, _))) if command.ends_with('\\') => *command += &format!("\n{line}"),
            (None, last) => last.unwrap().1.push(line),
        }
    }
    examples
}

/// A line of just `…` stands for any lines, and `…` inside a line for any text.
fn fits(shown: &[&str], printed: &[&str]) -> bool {
    let line_fits = |shown: &str, printed: &str| {
        let mut parts = shown.trim_end().split('…');
        let rest = printed.trim_end().strip_prefix(parts.next().unwrap());
        let rest = parts.fold(rest, |rest, part| Some(rest?.split_once(part)?.1));
        rest.is_some_and(|rest| rest.is_empty() || shown.ends_with('…'))
    };
    match shown {
        [] => printed.is_empty(),
        ["…", rest @ ..] => (0..=printed.len()).any(|skipped| fits(rest, &printed[skipped..])),
        [line, rest @ ..] => {
            printed.first().is_some_and(|first| line_fits(line, first)) && fits(rest, &printed[1..])
        }
    }
}

#[test]
fn the_docs_show_what_their_commands_print() {
    let (mut ran, mut faults) = (0, String::new());
    for (path, page) in &pages() {
        let folder = sandbox();
        for (command, shown) in examples(page) {
            let printed = shell(&folder, &format!("exec 2>&1\n{command}")).out;
            if !fits(&shown, &printed.lines().collect::<Vec<_>>()) {
                faults += &format!("{}\n$ {command}\n{printed}\n", path.display());
            }
            ran += 1;
        }
    }
    assert!(ran > 0 && faults.is_empty(), "{faults}");
}

#[test]
fn links_between_the_docs_lead_somewhere() {
    for (path, page) in pages() {
        let targets = page.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap());
        for target in targets.filter(|target| !target.contains("://")) {
            assert!(path.parent().unwrap().join(target).exists(), "{target} in {}", path.display());
        }
    }
}

#[test]
fn every_example_puzzle_is_solved_and_its_schedule_checks() {
    let files = fs::read_dir(repository().join("examples")).unwrap().map(|entry| entry.unwrap().path());
    let puzzles: Vec<_> =
        files.filter(|path| path.extension().is_some_and(|extension| extension == "toml")).collect();
    assert!(puzzles.len() >= 12);
    for path in puzzles {
        let solved = run(&format!("solve --explain -f '{}'", path.display()));
        let judged = feed(&format!("check -f '{}'", path.display()), &solved.out);
        assert!(
            solved.code <= 1 && solved.err.is_empty() && judged.code <= solved.code,
            "{solved:?}\n{judged:?}"
        );
    }
}

#[test]
fn every_command_has_examples_that_run_and_a_place_in_the_manual() {
    let folder = sandbox();
    let files = [
        ("crowd.csv", "time\n1\n2\n"),
        ("hike.toml", "people = [1]"),
        ("answer.txt", "A"),
        ("class.csv", "answer\nA\n"),
        ("answers.jsonl", ""),
        ("lesson.jsonl", r#"{"people": [1]}"#),
    ];
    for (name, text) in files.into_iter().chain([("input.txt", "1 1 5"), ("my-output.txt", "5\n5\n")]) {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let (help, man, completions) =
        (run("--help").exits(0), run("man").exits(0), run("completions bash").exits(0));
    let commands =
        help.split_once("Commands:\n").unwrap().1.lines().map_while(|line| line.split_whitespace().next());
    for command in commands.filter(|&command| command != "help") {
        assert!(
            man.contains(&format!("TORCHBRIDGE {}", command.to_uppercase())) && completions.contains(command)
        );
        let help = run(&format!("{command} --help")).exits(0);
        let examples =
            help.split_once("\nExample").unwrap().1.lines().skip(1).filter(|line| line.starts_with("  "));
        // These wait for a person, or need a particular shell or reader.
        for example in examples.filter(|_| !["serve", "completions", "man"].contains(&command)) {
            let ran = shell(&folder, example);
            assert!(ran.code == 0 || ran.code == 1 && example.contains("--limit"), "{example}: {ran:?}");
        }
    }
}
