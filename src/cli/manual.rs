//! Shell completions and the man page, both made from the definition of the arguments.

use anyhow::Result;
use clap_complete::Shell;
use clap_mangen::Man;

use super::{Status, output};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the completion script for a shell
    Completions { shell: Shell },
    /// Print the man page
    Man,
}

pub fn run(command: Command, definition: clap::Command) -> Result<Status> {
    let mut definition = definition.bin_name("mgsift").disable_help_subcommand(true);
    // The generator panics when it cannot write, so it writes to memory.
    let mut text = Vec::new();
    match command {
        Command::Completions { shell } => clap_complete::generate(shell, &mut definition, "mgsift", &mut text),
        Command::Man => {
            definition.build();
            let page = Man::new(definition.clone());
            page.render_title(&mut text)?;
            page.render_name_section(&mut text)?;
            page.render_synopsis_section(&mut text)?;
            page.render_options_section(&mut text)?;
            page.render_extra_section(&mut text)?;
            definition.get_subcommands().try_for_each(|verb| add_section(verb, &mut text))?;
        }
    }
    output::write(None, |out| out.write_all(&text))?;
    Ok(Status::Done)
}

/// One page holds every subcommand, so that there is one file to install.
fn add_section(verb: &clap::Command, text: &mut Vec<u8>) -> Result<()> {
    let (page, mut section) = (Man::new(verb.clone()), Vec::new());
    page.render_description_section(&mut section)?;
    page.render_synopsis_section(&mut section)?;
    page.render_options_section(&mut section)?;
    let title = verb.get_bin_name().unwrap_or_default().to_uppercase();
    let section = String::from_utf8(section)?.replace("\n.SH ", "\n.SS ");
    text.extend(section.replacen(".SS DESCRIPTION", &format!(".SH \"{title}\""), 1).bytes());
    verb.get_subcommands().try_for_each(|verb| add_section(verb, text))
}
