//! Runs the binary.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_torchbridge");

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    /// Standard output, once the exit code is known to be `code`.
    #[track_caller]
    pub fn exits(self, code: i32) -> String {
        assert_eq!(self.code, code, "{self:#?}");
        self.out
    }

    #[track_caller]
    pub fn json(self, code: i32) -> Value {
        serde_json::from_str(&self.exits(code)).unwrap()
    }

    #[track_caller]
    pub fn json_lines(self, code: i32) -> Vec<Value> {
        self.exits(code).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Checks that nothing but an error with these words was written.
    #[track_caller]
    pub fn refuses(self, code: i32, words: &str) {
        assert!(self.code == code && self.out.is_empty() && self.err.contains(words), "{self:#?}");
    }
}

/// The binary with the arguments that a shell would make of `line`.
pub fn command(line: &str) -> Command {
    let mut command = Command::new(BINARY);
    command
        .args(shlex::split(line).unwrap())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

pub fn finish(command: &mut Command, input: &[u8]) -> Ran {
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // A run that refuses its arguments never reads its input.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { code: output.status.code().unwrap_or(-1), out, err }
}

pub fn run(line: &str) -> Ran {
    feed(line, "")
}

pub fn feed(line: &str, input: impl AsRef<[u8]>) -> Ran {
    finish(&mut command(line), input.as_ref())
}

pub fn run_in(folder: impl AsRef<Path>, line: &str) -> Ran {
    finish(command(line).current_dir(folder), b"")
}

/// A shell script, with the binary on its path.
pub fn shell(folder: impl AsRef<Path>, script: &str) -> Ran {
    let path =
        format!("{}:{}", Path::new(BINARY).parent().unwrap().display(), std::env::var("PATH").unwrap());
    finish(Command::new("sh").args(["-c", script]).env("PATH", path).current_dir(folder), b"")
}

/// "1 2 3 … people".
pub fn up_to(people: u64) -> String {
    (1..=people).map(|time| format!("{time} ")).collect()
}
