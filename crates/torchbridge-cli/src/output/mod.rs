//! Where a result goes, and in which format.

pub mod overlap;
mod picture;
mod replacement;
mod target;

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use clap::ValueEnum;
use overlap::Role;
pub use picture::CaptionArg;
use replacement::Replacement;
use same_file::Handle;
use target::Target;
use torchbridge::report::text::Look;

use crate::failure::{Failure, Result};
use crate::input;

/// For a terminal that does not tell its width.
const USUAL_COLUMNS: usize = 80;
const BUFFER_BYTES: usize = 1 << 16;

pub type Out<'a> = BufWriter<&'a mut dyn Write>;

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
pub enum TextOrJson {
    #[default]
    Text,
    Json,
}

/// `-o`, and `--format` with the choices of `F`, whose default is the command's.
#[derive(clap::Args, Debug)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs<F: ValueEnum + Default + Send + Sync + 'static> {
    /// The format to write [default: by the extension of -o, or else the first]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<F>,
    #[command(flatten)]
    pub destination: Destination,
}

impl<F: ValueEnum + Default + Send + Sync> OutputArgs<F> {
    /// The format. A result that could not be written is refused here, before any long work.
    pub fn format(&self) -> Result<F> {
        self.destination.target()?;
        let extension = self.destination.file().and_then(input::extension);
        let (None, Some(extension)) = (&self.format, extension) else {
            return Ok(self.format.clone().unwrap_or_default());
        };
        let name = match extension.as_str() {
            "txt" => "text",
            "gv" => "dot",
            "md" => "markdown",
            "mmd" => "mermaid",
            "ndjson" => "jsonl",
            name => name,
        };
        F::from_str(name, true).map_err(|_| {
            let values = F::value_variants().iter().filter_map(ValueEnum::to_possible_value);
            let names: Vec<_> = values.map(|value| value.get_name().to_owned()).collect();
            Failure::usage(
                format!("this command does not write .{extension} files"),
                format!("change the extension, or add --format with one of: {}", names.join(", ")),
            )
        })
    }
}

/// `-o` alone, for a command with one format.
#[derive(clap::Args, Debug)]
pub struct Destination {
    /// Write to this file, which is replaced only once the new one is complete
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Destination {
    fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|&path| path != Path::new("-"))
    }

    /// Where the result will go, once it is known that it may. `None` is standard output.
    fn target(&self) -> Result<Option<Target>> {
        let Some(path) = self.file() else {
            overlap::claim(Role::Output, "standard output".into(), Handle::stdout())?;
            return Ok(None);
        };
        if path.is_dir() {
            return Err(cannot_write(path, "it is a folder"));
        }
        // Only a regular file is opened to be compared, as opening a pipe would wait for its other end.
        if path.is_file() {
            overlap::claim(Role::Output, path.display().to_string(), Handle::from_path(path))?;
        }
        match Target::of(path).map_err(|error| cannot_write(path, error))? {
            Target::File(file) if !target::folder(&file).is_dir() => {
                Err(cannot_write(path, format!("there is no folder {}", target::folder(&file).display())))
            }
            target => Ok(Some(target)),
        }
    }

    /// A second result of the same run, which is refused here if it could not be written, or would replace this one.
    pub fn beside(&self, path: PathBuf) -> Result<Self> {
        let other = Self { output: Some(path) };
        let place = |to: &Self| {
            let Some(Target::File(file)) = to.target()? else { return Ok(to.file().map(Path::to_owned)) };
            Ok::<_, Failure>(
                target::folder(&file)
                    .canonicalize()
                    .ok()
                    .map(|folder| folder.join(file.file_name().unwrap_or_default())),
            )
        };
        // The shell may have opened the other's file as standard output.
        let is_stdout = |to: &Self| to.file().is_none_or(overlap::is_standard_output);
        if place(self)? == place(&other)? || is_stdout(self) && is_stdout(&other) {
            return Err(Failure::usage("two results cannot go to one place", "give each a file of its own"));
        }
        Ok(other)
    }

    pub fn is_terminal(&self) -> bool {
        self.file().is_none() && io::stdout().is_terminal()
    }

    /// How text should look there.
    pub fn look(&self) -> Look {
        let columns = || terminal_size::terminal_size().map_or(USUAL_COLUMNS, |(width, _)| width.0.into());
        Look {
            colour: self.is_terminal() && AutoStream::choice(&io::stdout()) != ColorChoice::Never,
            terminal_width: self.is_terminal().then(columns),
        }
    }

    /// Runs `writer`. A reader that closes the pipe has seen all that it wants, so that is no failure.
    pub fn write(&self, writer: impl FnOnce(&mut Out) -> Result<()>) -> Result<()> {
        let buffered = |sink: &mut dyn Write| {
            let mut out = BufWriter::with_capacity(BUFFER_BYTES, sink);
            writer(&mut out)?;
            Ok(out.flush()?)
        };
        let outcome = match self.target()? {
            Some(Target::File(path)) => Replacement::new(path).map_err(Failure::from).and_then(|mut new| {
                buffered(new.file())?;
                Ok(new.commit()?)
            }),
            Some(Target::Stream(path)) => {
                target::open_stream(&path).map_err(Failure::from).and_then(|mut stream| buffered(&mut stream))
            }
            None if self.look().colour => buffered(&mut anstream::stdout().lock()),
            None => buffered(&mut io::stdout().lock()),
        };
        match (outcome, self.file()) {
            (Err(Failure::Write(error)), _) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            (Err(Failure::Write(error)), Some(path)) => Err(cannot_write(path, error)),
            (outcome, _) => outcome,
        }
    }

    /// Writes `value`, and then runs `other`. A file is replaced only once both have succeeded.
    pub fn json_and(&self, value: &impl serde::Serialize, other: impl FnOnce() -> Result<()>) -> Result<()> {
        let Some(Target::File(path)) = self.target()? else {
            return self.json(value).and_then(|()| other());
        };
        let failed = |error| cannot_write(self.file().unwrap_or(&path), error);
        let mut new = Replacement::new(path.clone()).map_err(failed)?;
        let mut out = BufWriter::new(new.file());
        write_json(&mut out, value).and_then(|()| out.flush()).map_err(failed)?;
        drop(out);
        other()?;
        new.commit().map_err(failed)
    }

    pub fn is_file(&self) -> bool {
        self.file().is_some()
    }

    pub fn print(&self, text: impl Display) -> Result<()> {
        self.write(|out| Ok(write!(out, "{text}")?))
    }

    fn png(&self, svg: impl Display) -> Result<()> {
        if self.is_terminal() {
            return Err(Failure::usage(
                "a terminal cannot show a PNG",
                "write it to a file with -o picture.png",
            ));
        }
        let png = crate::png::render(&svg.to_string())?;
        self.write(|out| Ok(out.write_all(&png)?))
    }

    pub fn json(&self, value: &impl serde::Serialize) -> Result<()> {
        self.write(|out| Ok(write_json(out, value)?))
    }
}

pub fn write_json(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

fn cannot_write(path: &Path, why: impl Display) -> Failure {
    Failure::plain(format!("cannot write {}: {why}", path.display()))
}
