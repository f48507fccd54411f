//! `-o`, and what happens when writing goes wrong.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;

use crate::run::{command, run_in, up_to};

fn names_in(folder: impl AsRef<Path>) -> Vec<String> {
    let mut names: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn the_extension_picks_the_format_in_any_case() {
    let folder = tempfile::tempdir().unwrap();
    for (command, file, format) in [
        ("solve", "a.JSON", "json"),
        ("solve", "a.txt", "text"),
        ("solve", "plain", "text"),
        ("solve --format csv", "a.json", "csv"),
        ("list", "a.jsonl", "jsonl"),
        ("tree", "a.gv", "dot"),
        ("tree", "a.mm", "mm"),
        ("graph", "a.mmd", "mermaid"),
    ] {
        assert_eq!(run_in(&folder, &format!("{command} 1 2 5 -o {file}")).exits(0), "");
        let expected =
            run_in(&folder, &format!("{} 1 2 5 --format {format}", command.split(' ').next().unwrap()));
        assert_eq!(fs::read_to_string(folder.path().join(file)).unwrap(), expected.exits(0));
    }
    run_in(&folder, "solve 1 2 -o plan.pdf").refuses(2, "text, json, csv, svg, png");
    run_in(&folder, "solve 1 2 -o nowhere/plan.txt").refuses(2, "no folder nowhere");
    run_in(&folder, "solve 1 2 -o .").refuses(2, "it is a folder");
}

#[test]
fn a_refusal_leaves_the_old_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old.svg"), "old").unwrap();
    for (line, code) in [("solve 1 x", 2), ("tree 1 2 3 4 5 6 7", 3), ("tree 1 2 3 4 5 6", 3)] {
        run_in(&folder, &format!("{line} -o old.svg")).refuses(code, "error: ");
        assert_eq!(fs::read_to_string(folder.path().join("old.svg")).unwrap(), "old");
        assert_eq!(names_in(&folder), ["old.svg"]);
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for line in [
        format!("list --all {}", up_to(20)),
        format!("list --format jsonl --within 1000 {}", up_to(10)),
        format!("tree --format dot {}", up_to(6)),
        format!("solve --format csv {}", up_to(20_000)),
        "generate --count 1000 --format jsonl".into(),
    ] {
        let mut child = command(&line).spawn().unwrap();
        BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::os::unix::process::ExitStatusExt;

    use super::*;
    use crate::run::shell;

    #[test]
    fn a_full_disk_leaves_the_old_file_whole() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("old.txt"), "old").unwrap();
        shell(&folder, "ulimit -f 1; torchbridge tree 1 2 5 10 -o old.txt")
            .refuses(2, "cannot write old.txt");
        assert_eq!(fs::read_to_string(folder.path().join("old.txt")).unwrap(), "old");
        assert_eq!(names_in(&folder), ["old.txt"]);
    }

    #[test]
    fn an_interruption_leaves_the_old_file_whole() {
        for signal in [2, 15] {
            let folder = tempfile::tempdir().unwrap();
            fs::write(folder.path().join("old.jsonl"), "old").unwrap();
            // It waits for input, with its new file open.
            let mut child = command("batch -o old.jsonl").current_dir(&folder).spawn().unwrap();
            let _input = child.stdin.take();
            while names_in(&folder).len() < 2 {
                assert!(child.try_wait().unwrap().is_none());
                std::thread::yield_now();
            }
            shell(&folder, &format!("kill -{signal} {}", child.id())).exits(0);
            assert_eq!(child.wait().unwrap().signal(), Some(signal));
            assert_eq!(fs::read_to_string(folder.path().join("old.jsonl")).unwrap(), "old");
            assert_eq!(names_in(&folder), ["old.jsonl"]);
        }
    }

    #[test]
    fn links_permissions_and_devices_are_kept() {
        let folder = tempfile::tempdir().unwrap();
        let (real, link) = (folder.path().join("real"), folder.path().join("link"));
        fs::write(&real, "old").unwrap();
        fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
        symlink(&real, &link).unwrap();
        run_in(&folder, "solve 1 2 --total -o link").exits(0);
        assert!(link.is_symlink() && fs::read_to_string(&real).unwrap() == "2\n");
        assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
        assert_eq!(run_in(&folder, "solve 1 2 --total -o /dev/stdout").exits(0), "2\n");
    }
}
