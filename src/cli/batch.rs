//! `mgsift batch` and `mgsift merge`.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::Result;
use mgsift::archive::Limits;
use mgsift::batch::summary::Summary;
use mgsift::batch::{self, Plan, Settings, Shard};
use mgsift::model::Severity;
use mgsift::redact;

use super::analyze::Rules;
use super::{Status, complain, output, progress};

const FAILURES_SHOWN: usize = 10;

const EXIT_STATUS: &str = "Exit status:
  0  every input has its reports
  1  a finding is at or above --fail-on
  2  bad usage, nothing was found to read, or the output cannot be written
  3  an input failed or was damaged, or a merge lacks a shard; the rest was written";

#[derive(clap::Args)]
#[command(after_help = EXIT_STATUS)]
pub struct Args {
    /// Gathers, packed or not, and directories to search for them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    results: Results,
    /// How many inputs to read at once [default: one for each core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Take only share I of N, counting from 0 or from 1; `mgsift merge` joins the shares
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Read every input again, even if nothing has changed
    #[arg(long)]
    force: bool,
    /// Show every finding in full in the Markdown reports
    #[arg(long)]
    all: bool,
    /// Replace domains, host names, addresses, cluster ids, user names and the inputs' paths with stand-ins
    #[arg(long)]
    anonymize: bool,
    #[command(flatten)]
    rules: Rules,
}

#[derive(clap::Args)]
#[command(after_help = EXIT_STATUS)]
pub struct MergeArgs {
    /// The output directories of `mgsift batch`, or directories that hold them
    #[arg(required = true, value_name = "DIR")]
    directories: Vec<PathBuf>,
    #[command(flatten)]
    results: Results,
}

#[derive(clap::Args)]
struct Results {
    /// Write the reports and the summary to DIR
    #[arg(short, long, value_name = "DIR")]
    out: PathBuf,
    /// Exit with 1 if a finding in any report is at or above SEVERITY
    #[arg(long, value_enum, value_name = "SEVERITY")]
    fail_on: Option<Severity>,
    /// Exit with 0 even if an input failed or was damaged, for a scheduler that would try again
    #[arg(long)]
    allow_bad_inputs: bool,
}

pub fn run(args: &Args, limits: &Limits) -> Result<Status> {
    let (catalogue, options) = args.rules.load()?;
    let settings =
        Settings { catalogue: &catalogue, options: &options, limits, all: args.all, anonymize: args.anonymize };
    let plan = Plan::new(&args.paths, &args.results.out, args.shard.unwrap_or(Shard::WHOLE), settings, args.force)?;
    // The files must not tell which input is which, so only the person at the terminal is told.
    let stand_ins = plan.jobs.iter().filter(|_| args.anonymize);
    let mut lines: Vec<_> = stand_ins.map(|job| format!("{}  {}", job.label, job.path.display())).collect();
    let (done, left): (Vec<_>, Vec<_>) = plan.jobs.iter().partition(|job| job.is_done());
    lines.push(format!("Read {}; skipped {} already done.", left.len(), done.len()));

    let threads = args.jobs.or(NonZeroUsize::new(rayon::current_num_threads())).unwrap_or(NonZeroUsize::MIN);
    let (inputs, bytes) = (left.len(), left.iter().map(|job| job.bytes()).sum());
    let summary = progress::while_batching(inputs, bytes, |read, finished| plan.run(threads, read, finished))?;
    tell(lines, &summary, &args.results.out)?;
    Ok(args.results.status(&summary, false))
}

pub fn merge(args: &MergeArgs) -> Result<Status> {
    let summary = batch::merge(&args.directories, &args.results.out)?;
    tell(Vec::new(), &summary, &args.results.out)?;
    Ok(args.results.status(&summary, !summary.missing_shards.is_empty()))
}

fn tell(mut lines: Vec<String>, summary: &Summary, out: &Path) -> Result<()> {
    for failure in summary.failed.iter().take(FAILURES_SHOWN) {
        complain(&format!("{}: {}", failure.input, failure.reason));
    }
    if summary.failed.len() > FAILURES_SHOWN {
        complain(&format!("{} more failed; the summary lists them", summary.failed.len() - FAILURES_SHOWN));
    }
    lines.push(format!("{}.", summary.headline()));
    lines.extend(summary.notes());
    lines.push(format!("Summary: {}", out.join("summary.md").display()));
    output::write(None, |out| writeln!(out, "{}", redact::printable(&redact::mask(&lines.join("\n")))))
}

impl Results {
    fn status(&self, summary: &Summary, lacks_a_shard: bool) -> Status {
        match self.fail_on {
            Some(limit) if summary.severity() >= Some(limit) => Status::Failed,
            _ if lacks_a_shard => Status::Damaged,
            _ if summary.totals.failed + summary.totals.damaged > 0 && !self.allow_bad_inputs => Status::Damaged,
            _ => Status::Done,
        }
    }
}
