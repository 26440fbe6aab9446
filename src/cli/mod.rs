//! Arguments, progress and exit codes. Nothing outside this module prints.

mod analyze;
mod batch;
mod manual;
mod output;
mod progress;
mod signatures;

use std::io::Write;
use std::process::ExitCode;

use clap::parser::ValueSource;
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser};
use mgsift::archive::Limits;
use mgsift::redact;

/// Names the root cause in an OpenShift must-gather, without unpacking it.
#[derive(Parser)]
#[command(version, subcommand_negates_reqs = true, after_help = EXIT_STATUS)]
struct Cli {
    #[command(flatten)]
    analyze: analyze::Args,
    #[command(flatten)]
    limits: Limits,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Analyze every gather under the given paths, and summarize them by root cause
    Batch(batch::Args),
    /// Join the outputs of several batches or shards into one
    Merge(batch::MergeArgs),
    #[command(flatten)]
    Manual(manual::Command),
    /// List, show and test signatures
    #[command(subcommand)]
    Signatures(signatures::Command),
}

const EXIT_STATUS: &str = "Exit status:
  0  the report was written
  1  a finding is at or above --fail-on
  2  bad usage, or the input is unreadable or holds nothing of a cluster
  3  the report was written from damaged input";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Status {
    Done = 0,
    Failed = 1,
    Unusable = 2,
    Damaged = 3,
}

/// `oc` runs a program called `oc-sift` as its plug-in.
fn definition() -> clap::Command {
    let program = std::env::args_os().next().map(std::path::PathBuf::from).unwrap_or_default();
    let name = if program.file_stem().is_some_and(|stem| stem == "oc-sift") { "oc sift" } else { "mgsift" };
    Cli::command().bin_name(name)
}

/// The report's arguments mean nothing to a subcommand, and must not be dropped in silence.
fn refuse_stray_arguments(matches: &ArgMatches) {
    let Some(verb) = matches.subcommand_name() else { return };
    let mut definition = definition();
    definition.build();
    let is_given = |id: &str| matches.value_source(id) == Some(ValueSource::CommandLine);
    let stray = definition.get_arguments().find(|arg| !arg.is_global_set() && is_given(arg.get_id().as_str()));
    if let Some(message) = stray.map(|arg| format!("'{arg}' cannot come before '{verb}'")) {
        definition.error(clap::error::ErrorKind::ArgumentConflict, message).exit();
    }
}

pub fn run() -> ExitCode {
    let matches = definition().get_matches();
    refuse_stray_arguments(&matches);
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let result = match cli.command {
        Some(Command::Batch(args)) => batch::run(&args, &cli.limits),
        Some(Command::Merge(args)) => batch::merge(&args),
        Some(Command::Manual(command)) => manual::run(command, definition()),
        Some(Command::Signatures(command)) => signatures::run(command),
        None => analyze::run(&cli.analyze, &cli.limits),
    };
    let status = result.unwrap_or_else(|error| {
        complain(&format!("{error:#}"));
        Status::Unusable
    });
    ExitCode::from(status as u8)
}

/// A message may quote the input, so it is masked like a report.
fn complain(message: &str) {
    // With stderr closed there is nobody left to tell.
    let _ = writeln!(std::io::stderr(), "mgsift: {}", redact::printable(&redact::mask(message)));
}
