//! `schema`, `completions` and `man`: the command's descriptions of itself, for editors, shells and readers.

use std::io::Write;

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::Cli;
use crate::failure::Result;
use crate::output::Destination;

pub fn schema(to: &Destination) -> Result<()> {
    to.print(format_args!("{}\n", torchbridge::read::schema().trim_end()))
}

pub fn completions(shell: Shell, to: &Destination) -> Result<()> {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "torchbridge", &mut script);
    to.write(|out| Ok(out.write_all(&script)?))
}

/// One page for everything, so that there is one file to install.
pub fn man(to: &Destination) -> Result<()> {
    let mut cli = Cli::command().disable_help_subcommand(true);
    cli.build();
    to.write(|out| {
        let page = Man::new(cli.clone());
        page.render_title(out)?;
        page.render_name_section(out)?;
        page.render_synopsis_section(out)?;
        page.render_description_section(out)?;
        write_examples(out, &cli)?;
        page.render_options_section(out)?;
        cli.get_subcommands().try_for_each(|command| write_command(out, command))
    })
}

/// A command's section, without the flags of the puzzle, which the page has already given.
fn write_command(out: &mut impl Write, command: &clap::Command) -> Result<()> {
    let name = command.get_name();
    writeln!(
        out,
        ".SH \"TORCHBRIDGE {}\"\n{}.",
        name.to_uppercase(),
        command.get_about().unwrap_or_default()
    )?;
    let own = command.clone().mut_args(|arg| {
        let is_shared = arg.get_help_heading() == Some("Puzzle") || arg.get_id() == "help";
        arg.hide(is_shared).help_heading(None)
    });
    let mut options = Vec::new();
    Man::new(own).render_options_section(&mut options)?;
    let options = String::from_utf8_lossy(&options);
    options.lines().filter(|line| !line.starts_with(".SH")).try_for_each(|line| writeln!(out, "{line}"))?;
    write_examples(out, command)
}

fn write_examples(out: &mut impl Write, command: &clap::Command) -> Result<()> {
    let text = command.get_after_help().unwrap_or_default().to_string();
    Ok(writeln!(out, ".PP\n.nf\n{}\n.fi", text.replace('-', r"\-").replace('\'', r"\(aq"))?)
}
