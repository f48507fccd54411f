//! `serve`: the playable page and its editor, on loopback.

use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};

use torchbridge::Puzzle;

use crate::failure::{Answer, Failure, Result, note, warn};
use crate::puzzle_args::PuzzleArgs;
use crate::server;

const CLASSIC: [u64; 4] = [1, 2, 5, 10];

#[derive(clap::Args, Debug)]
#[command(after_help = "\
Examples:
  torchbridge serve
  torchbridge serve Ann=1 Bob=2 Cy=5 Di=10 --limit 17 --port 0")]
pub struct Args {
    /// The port on 127.0.0.1; 0 picks a free one
    #[arg(long, value_name = "P", default_value_t = 8017)]
    port: u16,
    /// Print the address, and open no browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

impl Args {
    pub fn run(mut self) -> Result<Answer> {
        let router = server::router(self.start()?.as_ref())?;
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, self.port)).map_err(|error| {
            let why = match error.kind() {
                io::ErrorKind::AddrInUse => format!("port {} is taken by another program", self.port),
                _ => format!("cannot listen on port {}: {error}", self.port),
            };
            Failure::usage(why, "choose another with --port, or any free one with --port 0")
        })?;
        let address = format!("http://{}/", listener.local_addr()?);
        // The page is worth serving even if nobody reads this.
        let _ = writeln!(io::stdout(), "{address}");
        note("the page is at that address until you press Ctrl-C");
        if !self.no_open {
            // Some openers wait for the browser to close.
            std::thread::spawn(move || {
                if open::that(&address).is_err() {
                    warn(format_args!("no browser could be started, so open {address} yourself"));
                }
            });
        }
        server::run(router, listener)
            .map_err(|error| Failure::plain(format!("the server stopped: {error}")))?;
        Ok(Answer::Yes)
    }

    /// The puzzle to open on, if any. Rules given without people apply to the classic four.
    fn start(&mut self) -> Result<Option<Puzzle>> {
        if self.puzzle.is_given() {
            return self.puzzle.load().map(Some);
        }
        self.puzzle.people = CLASSIC.map(|time| time.to_string()).into();
        let puzzle = self.puzzle.load()?;
        let is_changed = serde_json::to_string(&puzzle)? != serde_json::to_string(&Puzzle::new(CLASSIC, 2)?)?;
        Ok(is_changed.then_some(puzzle))
    }
}
