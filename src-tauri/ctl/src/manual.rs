//! Completions and the man page, from the same definitions as `--help`.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_mangen::Man;

use crate::Cli;
use crate::output::Result;

pub fn completions(shell: clap_complete::Shell) -> Result {
    // Into memory first: the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "postbellctl", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// One page, with a section for each subcommand.
pub fn man_page() -> Result {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let (man, out) = (Man::new(command.clone()), &mut io::stdout());
    man.render_title(out)?;
    man.render_name_section(out)?;
    man.render_synopsis_section(out)?;
    man.render_options_section(out)?;
    writeln!(out, ".SH COMMANDS")?;
    describe_subcommands(&command, out)?;
    man.render_extra_section(out)?;
    Ok(man.render_version_section(out)?)
}

fn describe_subcommands(parent: &clap::Command, out: &mut impl Write) -> io::Result<()> {
    for command in parent.get_subcommands() {
        let (man, mut text) = (Man::new(command.clone()), Vec::new());
        man.render_description_section(&mut text)?;
        writeln!(text, ".PP")?;
        man.render_synopsis_section(&mut text)?;
        man.render_options_section(&mut text)?;
        if command.get_after_help().is_some() {
            writeln!(text, ".PP")?;
            man.render_extra_section(&mut text)?;
        }
        writeln!(out, ".SS \"{}\"", command.get_bin_name().unwrap_or_default())?;
        String::from_utf8_lossy(&text)
            .lines()
            .filter(|line| !line.starts_with(".SH"))
            .try_for_each(|line| writeln!(out, "{line}"))?;
        describe_subcommands(command, out)?;
    }
    Ok(())
}
