//! Arguments, progress and exit codes. Nothing outside this module prints.

mod analyze;
mod batch;
mod diff;
mod manual;
mod output;
mod overwrite;
mod progress;
mod query;
mod signatures;
mod spelling;

use std::io::Write;
use std::process::ExitCode;

use clap::parser::ValueSource;
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser};
use mgsift::archive::Limits;
use mgsift::query::Scope;
use mgsift::redact;

/// Names the root cause in an OpenShift must-gather, without unpacking it.
#[derive(Parser)]
#[command(version, subcommand_negates_reqs = true, after_help = EXIT_STATUS)]
struct Cli {
    #[command(flatten)]
    analyze: analyze::Args,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten, next_help_heading = "Before a verb")]
    scope: Scope,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    #[command(flatten)]
    Query(Box<query::Verb>),
    /// Compare two gathers or saved JSON reports: did the fix work?
    Diff(diff::Args),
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

const ARCHIVE_VARIABLE: &str = "MGSIFT_ARCHIVE";

const EXIT_STATUS: &str = "Exit status:
  0  the report or the answer was written
  1  a finding is at or above --fail-on, or what a verb asked for is not there
  2  bad usage, or the input is unreadable or holds nothing of a cluster
  3  it was written from damaged input";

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
    let usage = format!("{name} [OPTIONS] <ARCHIVE>\n       {name} [ARCHIVE] <VERB> ...\n       {name} <COMMAND> ...");
    // An empty variable is one that is not set.
    let variable = Some(ARCHIVE_VARIABLE).filter(|name| std::env::var_os(name).is_none_or(|value| !value.is_empty()));
    let with_variable =
        |archive: clap::Arg| if let Some(name) = variable { archive.env(name).hide_env_values(true) } else { archive };
    Cli::command().bin_name(name).override_usage(usage).mut_arg("archive", with_variable)
}

/// Each top-level argument is for the report or for a verb, and must not be dropped in silence by anything else.
fn refuse_stray_arguments(matches: &ArgMatches) {
    let command = matches.subcommand_name();
    let is_verb = command.is_some_and(<query::Verb as clap::Subcommand>::has_subcommand);
    let is_stray = |arg: &&clap::Arg| {
        let id = arg.get_id().as_str();
        let is_used = match id {
            "archive" => is_verb || command.is_none(),
            "namespace" | "from" => is_verb,
            _ => command.is_none() || arg.is_global_set(),
        };
        !is_used && matches.value_source(id) == Some(ValueSource::CommandLine)
    };
    if let Some(stray) = definition().get_arguments().find(is_stray) {
        let name = stray.get_long().map_or("an archive".to_owned(), |long| format!("--{long}"));
        let message = command.map_or(format!("{name} needs a verb, such as get"), |command| {
            format!("{name} cannot come before {command}")
        });
        definition().error(clap::error::ErrorKind::ArgumentConflict, message).exit();
    }
}

pub fn run() -> ExitCode {
    let command = definition();
    let words = spelling::respell(std::env::args_os().collect(), &command);
    let matches = command.get_matches_from(words);
    refuse_stray_arguments(&matches);
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let result = match cli.command {
        Some(Command::Query(verb)) => query::run(
            *verb,
            query::Before { archive: matches.get_one("archive"), scope: cli.scope, limits: &cli.limits },
        ),
        Some(Command::Batch(args)) => batch::run(&args, &cli.limits),
        Some(Command::Merge(args)) => batch::merge(&args),
        Some(Command::Diff(args)) => diff::run(&args, &cli.limits),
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
