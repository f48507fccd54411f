//! `-o`, and what happens when writing goes wrong.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;

use crate::run::{command, run, run_in, up_to};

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
    run_in(&folder, "solve 1 2 -o plan.pdf").refuses(2, "text, json, csv, markdown, svg, png");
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

/// The commands are found in the help, so that a new one is tested too.
#[test]
fn no_command_writes_over_its_input() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("input"), "1 2 5 10").unwrap();
    fs::write(folder.path().join("contest"), "2 2 1 2").unwrap();
    let help = run("--help").exits(0);
    let listed =
        help.lines().skip_while(|&line| line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let mut lines: Vec<_> = listed
        .filter_map(|line| line.split_whitespace().next())
        .filter(|name| {
            ["--file", "--output"].iter().all(|flag| run(&format!("help {name}")).out.contains(flag))
        })
        .map(|name| format!("{name} {} -f input", if name == "judge" { "poj1700" } else { "" }))
        .collect();
    assert!(lines.len() >= 10, "{lines:?}");
    lines.push("check 1 2 --schedule-file input".into());
    lines.push("judge bridging-the-gap -f contest --check input".into());
    for line in lines {
        run_in(&folder, &format!("{line} -o ./input")).refuses(2, "reads the same file");
        assert_eq!(fs::read_to_string(folder.path().join("input")).unwrap(), "1 2 5 10");
    }
    assert_eq!(names_in(&folder), ["contest", "input"]);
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
    use std::io::Write;
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Child, Command, Stdio};
    use std::sync::Arc;

    use super::*;
    use crate::run::{BINARY, shell};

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
    fn an_input_is_known_through_links_and_redirections() {
        let folder = tempfile::tempdir().unwrap();
        shell(&folder, "printf '1 2' >in; ln -s in soft; ln in hard; mkdir sub; ln -s .. sub/up").exits(0);
        for rest in [
            "-f in -o soft",
            "-f soft -o in",
            "-f in -o hard",
            "-f in -o sub/../in",
            "-f sub/up/in -o \"$PWD/in\"",
            "-o in <in",
            "-f - -o soft <hard",
            "-f /dev/stdin -o in <in",
            "-f in >>in",
            "-f in -o /dev/fd/3 3>>in",
        ] {
            for command in ["solve", "batch"] {
                shell(&folder, &format!("torchbridge {command} {rest}")).refuses(2, "reads the same file");
                assert_eq!(fs::read_to_string(folder.path().join("in")).unwrap(), "1 2", "{rest}");
            }
        }
        // Neither a device nor a file that is never read is at risk.
        shell(&folder, "torchbridge batch -f /dev/null -o /dev/null").exits(0);
        assert_eq!(shell(&folder, "torchbridge 3 4 --total -o in <in; cat in").exits(0), "4\n");
    }

    /// Starts `batch -o old.jsonl` after `prelude`, and sends it a signal while it waits with its new file open.
    fn signalled(folder: &Path, prelude: &str, signal: &str) -> Child {
        fs::write(folder.join("old.jsonl"), "old").unwrap();
        let script = format!("{prelude}; exec \"$0\" batch -o old.jsonl 2>/dev/null");
        let mut sh = Command::new("sh");
        let mut child =
            sh.args(["-c", &script, BINARY]).current_dir(folder).stdin(Stdio::piped()).spawn().unwrap();
        while names_in(folder).len() < 2 {
            assert!(child.try_wait().unwrap().is_none());
            std::thread::yield_now();
        }
        shell(folder, &format!("kill -s {signal} {}", child.id())).exits(0);
        child
    }

    #[test]
    fn an_interruption_leaves_the_old_file_whole() {
        // A child inherits the signals that the tests were started to ignore, but not those that they catch.
        let signals = [("HUP", 1), ("INT", 2), ("QUIT", 3), ("TERM", 15)];
        for (_, number) in signals {
            signal_hook::flag::register_conditional_default(number, Arc::new(true.into())).unwrap();
        }
        for (signal, number) in signals {
            let folder = tempfile::tempdir().unwrap();
            let mut child = signalled(folder.path(), "ulimit -c 0", signal);
            let _input = child.stdin.take();
            assert_eq!(child.wait().unwrap().signal(), Some(number));
            assert_eq!(fs::read_to_string(folder.path().join("old.jsonl")).unwrap(), "old");
            assert_eq!(names_in(&folder), ["old.jsonl"]);
        }
    }

    #[test]
    fn a_signal_that_was_ignored_stays_ignored() {
        for signal in ["HUP", "INT", "QUIT", "TERM"] {
            let folder = tempfile::tempdir().unwrap();
            let mut child = signalled(folder.path(), &format!("trap '' {signal}"), signal);
            child.stdin.take().unwrap().write_all(br#"{"puzzle": {"people": [1, 2]}}"#).unwrap();
            assert_eq!(child.wait().unwrap().code(), Some(0), "{signal}");
            assert!(fs::read_to_string(folder.path().join("old.jsonl")).unwrap().contains(r#""total":2"#));
        }
    }

    #[test]
    fn a_file_that_is_already_open_is_added_to() {
        let folder = tempfile::tempdir().unwrap();
        symlink("/dev/stderr", folder.path().join("link")).unwrap();
        for rest in [
            "/dev/stderr 2>>log",
            "/dev/stdout >>log",
            "/dev/fd/5 5>>log",
            "link 2>>log",
            "/dev/./stderr 2>>log",
        ] {
            let script = format!("echo old >log; torchbridge 1 2 --total -o {rest}; cat log");
            assert_eq!(shell(&folder, &script).exits(0), "old\n2\n", "{rest}");
        }
        let script =
            "{ echo before >&2; torchbridge 1 2 --total -o /dev/stderr; echo after >&2; } 2>log; cat log";
        assert_eq!(shell(&folder, script).exits(0), "before\n2\nafter\n");
    }

    #[test]
    fn a_dangling_link_stays_and_its_file_is_made() {
        let folder = tempfile::tempdir().unwrap();
        shell(&folder, "mkdir sub; ln -s sub/b a; ln -s made sub/b; ln -s loop loop; ln -s gone/x astray")
            .exits(0);
        run_in(&folder, "solve 1 2 --total -o a").exits(0);
        assert_eq!(fs::read_to_string(folder.path().join("sub/made")).unwrap(), "2\n");
        run_in(&folder, "solve 1 2 -o loop").refuses(2, "loop");
        run_in(&folder, "solve 1 2 -o astray").refuses(2, "no folder ./gone");
        assert!(["a", "sub/b", "loop", "astray"].iter().all(|link| folder.path().join(link).is_symlink()));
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
