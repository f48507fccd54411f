//! Builds the programs, and runs them for their time, peak memory and output.

use std::ffi::OsStr;
use std::fmt::Display;
use std::fs::File;
use std::io::{BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use tempfile::{NamedTempFile, TempDir};
use wait4::Wait4;

/// A child's peak memory starts from its parent's, so this process streams every input and output.
pub struct Lab {
    pub root: PathBuf,
    folder: TempDir,
    command: PathBuf,
}

/// A program with its arguments.
pub struct Job {
    program: PathBuf,
    args: Vec<String>,
    input: Option<PathBuf>,
    exit: i32,
}

/// What some runs of a job showed.
pub struct Run {
    /// The least wall time.
    pub seconds: f64,
    /// The highest peak of resident memory.
    pub bytes: f64,
    output: NamedTempFile,
}

/// The wall time and peak memory of one run.
struct Cost {
    seconds: f64,
    bytes: f64,
}

impl Lab {
    pub fn new() -> Result<Self> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let command =
            std::env::current_exe()?.with_file_name(format!("torchbridge{}", std::env::consts::EXE_SUFFIX));
        // The command is built as this program was, and a profile's folder has its name.
        let profile = command.parent().and_then(Path::file_name).context("this program is in no folder")?;
        let build = ["build", "-p", "torchbridge-cli", "--profile"];
        compile(Command::new(env!("CARGO")).args(build).arg(profile).current_dir(&root))?;
        Ok(Self { root, folder: TempDir::new()?, command })
    }

    /// The command, with arguments split at spaces.
    pub fn ours(&self, args: &str) -> Job {
        Job::new(self.command.clone(), args)
    }

    /// One of the rivals in Rust.
    pub fn rival(&self, args: &str) -> Result<Job> {
        Ok(Job::new(std::env::current_exe()?, &format!("rival {args}")))
    }

    /// One of the rivals in C++, which may read the file `input`.
    pub fn cpp(&self, name: &str, args: &str, input: Option<&str>) -> Result<Job> {
        let program = self.folder.path().join(name);
        if !program.exists() {
            let source = self.root.join(format!("crates/torchbridge-bench/src/rivals/{name}.cpp"));
            compile(Command::new(cpp_compiler()).arg("-O2").arg(source).arg("-o").arg(&program))?;
        }
        Ok(Job { input: input.map(|input| self.folder.path().join(input)), ..Job::new(program, args) })
    }

    /// The rival that runs HiGHS, which is first installed in a Python environment beside the build.
    pub fn highs(&self, args: &str) -> Result<Job> {
        let home = self.command.with_file_name("highs");
        let python = home.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
        if !python.exists() {
            compile(Command::new("python3").args(["-m", "venv"]).arg(&home))?;
        }
        let install = ["-m", "pip", "--disable-pip-version-check", "install", "--quiet"];
        compile(Command::new(&python).args(install).arg("highspy==1.16.1"))?;
        let script = self.root.join("crates/torchbridge-bench/src/rivals/highs.py");
        let mut job = Job::new(python, args);
        job.args.insert(0, script.display().to_string());
        Ok(job)
    }

    /// A Python script, with the package built and installed beside it.
    pub fn python(&self, script: &str, args: &str) -> Result<Job> {
        let install = ["-m", "pip", "install", "--quiet", "--target"];
        compile(Command::new("python3").args(install).arg(self.folder.path()).arg(&self.root))?;
        Ok(Job::new("python3".into(), &format!("{} {args}", self.file("script.py", [script])?)))
    }

    /// Writes a file of lines where jobs run, and gives back its name.
    pub fn file<'a>(&self, name: &'a str, lines: impl IntoIterator<Item: Display>) -> Result<&'a str> {
        let mut file = BufWriter::new(File::create(self.folder.path().join(name))?);
        lines.into_iter().try_for_each(|line| writeln!(file, "{line}"))?;
        file.flush()?;
        Ok(name)
    }

    /// Runs the jobs in turn, `rounds` times over, so that a change in the machine's load falls on all alike.
    ///
    /// Output is kept from the first round, and thrown away in the rest.
    pub fn race<const N: usize>(&self, rounds: usize, jobs: [&Job; N]) -> Result<[Run; N]> {
        let mut runs = jobs.iter().map(|job| self.once(job)).collect::<Result<Vec<_>>>()?;
        for (index, job) in jobs.iter().enumerate().cycle().take((rounds - 1) * N) {
            let Cost { seconds, bytes } = self.measure(job, Stdio::null())?;
            let run = &mut runs[index];
            run.seconds = run.seconds.min(seconds);
            run.bytes = run.bytes.max(bytes);
        }
        Ok(runs.try_into().unwrap_or_else(|_| unreachable!("there is a run for each job")))
    }

    pub fn once(&self, job: &Job) -> Result<Run> {
        let output = NamedTempFile::new_in(&self.folder)?;
        let Cost { seconds, bytes } = self.measure(job, output.reopen()?.into())?;
        Ok(Run { seconds, bytes, output })
    }

    fn measure(&self, job: &Job, output: Stdio) -> Result<Cost> {
        let errors = self.folder.path().join("errors");
        let mut command = Command::new(&job.program);
        command.args(&job.args).current_dir(&self.folder).stdout(output).stderr(File::create(&errors)?);
        command.stdin(job.input.as_ref().map(File::open).transpose()?.map_or_else(Stdio::null, Stdio::from));
        let start = Instant::now();
        let used = command.spawn()?.wait4()?;
        let seconds = start.elapsed().as_secs_f64();
        let said = std::fs::read_to_string(errors)?;
        ensure!(used.status.code() == Some(job.exit), "{command:?} ended with {}\n{said}", used.status);
        Ok(Cost { seconds, bytes: used.rusage.maxrss as f64 })
    }
}

impl Job {
    fn new(program: PathBuf, args: &str) -> Self {
        Self { program, args: args.split_whitespace().map(String::from).collect(), input: None, exit: 0 }
    }

    /// Expects the job to be refused for its size.
    pub fn refused(self) -> Self {
        Self { exit: 3, ..self }
    }
}

impl Run {
    pub fn output(&self) -> Result<BufReader<File>> {
        Ok(BufReader::new(self.output.reopen()?))
    }

    /// A short output, trimmed.
    pub fn text(&self) -> Result<String> {
        Ok(std::io::read_to_string(self.output()?)?.trim().to_owned())
    }

    pub fn json<T: serde::de::DeserializeOwned>(&self) -> Result<T> {
        Ok(serde_json::from_reader(self.output()?)?)
    }

    /// Frees the disk that a long output takes.
    pub fn without_output(self) -> Result<Self> {
        self.output.as_file().set_len(0)?;
        Ok(self)
    }

    /// Checks that another program gave the same answer.
    pub fn agrees_with(&self, other: &Self) -> Result<()> {
        let one = self.text()?;
        let other = other.text()?;
        ensure!(!one.is_empty() && one == other, "the answers differ: {one} and {other}");
        Ok(())
    }
}

/// The machine and the compilers, for the foot of the table.
pub fn machine() -> Result<String> {
    let about = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = about.lines().find_map(|line| line.strip_prefix("model name")?.split_once(": "));
    let model = model.map_or(std::env::consts::ARCH, |(_, model)| model);
    let system = std::env::consts::OS;
    let cores = std::thread::available_parallelism()?;
    let rust = version("rustc")?;
    let cpp = version(cpp_compiler())?;
    Ok(format!("Measured on {cores} cores of {model} under {system}, with {rust} and {cpp}."))
}

fn version(program: impl AsRef<OsStr>) -> Result<String> {
    let output = Command::new(program).arg("--version").output()?;
    Ok(String::from_utf8(output.stdout)?.lines().next().unwrap_or_default().to_owned())
}

fn cpp_compiler() -> impl AsRef<OsStr> {
    std::env::var_os("CXX").unwrap_or_else(|| "c++".into())
}

fn compile(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("cannot run {:?}", command.get_program()))?;
    ensure!(status.success(), "{command:?} failed");
    Ok(())
}
