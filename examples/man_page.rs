//! Prints the man page, made from the command line's definition. `make install` runs it.

use std::io::{self, Write};

use clap_mangen::Man;

/// Adds a section for each subcommand, so that one page tells everything.
fn subcommands(command: &clap::Command, out: &mut Vec<u8>) -> io::Result<()> {
    for command in command.get_subcommands().filter(|command| command.get_name() != "help") {
        let man = Man::new(command.clone());
        let mut text = Vec::new();
        man.render_synopsis_section(&mut text)?;
        man.render_description_section(&mut text)?;
        man.render_options_section(&mut text)?;
        writeln!(out, ".SS {}", command.get_bin_name().unwrap_or_default())?;
        for line in String::from_utf8_lossy(&text).lines() {
            writeln!(out, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
        }
        subcommands(command, out)?;
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let mut command = arcade::cli::definition().disable_help_subcommand(true);
    command.build();
    let man = Man::new(command.clone()).section("6");
    let mut page = Vec::new();
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    let after_help = command.get_after_help().unwrap_or_default().to_string();
    let examples = after_help.trim_start_matches("Examples:\n");
    writeln!(page, ".SH EXAMPLES\n.nf\n{examples}\n.fi")?;
    writeln!(page, ".SH COMMANDS")?;
    subcommands(&command, &mut page)?;
    io::stdout().write_all(&page)
}
