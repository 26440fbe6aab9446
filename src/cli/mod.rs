//! Arguments, progress and exit codes. Nothing outside this module prints.

mod analyze;
mod output;
mod progress;
mod signatures;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;
use mgsift::archive::Limits;
use mgsift::redact;

/// Names the root cause in an OpenShift must-gather, without unpacking it.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, subcommand_negates_reqs = true, after_help = EXIT_STATUS)]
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

pub fn run() -> ExitCode {
    let cli = Cli::parse();
    let result = match cli.command {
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
