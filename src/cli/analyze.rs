//! The main job: one input, one report.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use mgsift::anonymize::anonymize_together;
use mgsift::archive::{Input, Limits};
use mgsift::engine::{CHECKS, Options};
use mgsift::index;
use mgsift::model::Severity;
use mgsift::redact::Masked;
use mgsift::report::{self, Format};
use mgsift::signature::{Catalogue, Ignore};

use super::{Status, complain, output, overwrite, progress};

#[derive(clap::Args)]
pub struct Args {
    /// A must-gather: an archive, a directory, or - for standard input
    #[arg(required = true)]
    archive: Option<PathBuf>,
    /// The format of the report [default: by the ending of -o, or else markdown]
    #[arg(long, value_enum)]
    format: Option<Format>,
    #[command(flatten)]
    delivery: Delivery,
    #[command(flatten)]
    rules: Rules,
}

/// Where a report goes, and what it may show.
#[derive(clap::Args)]
pub struct Delivery {
    /// Write the report to FILE, all at once or not at all
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Show every finding in full, not only what fits two screens
    #[arg(long)]
    pub all: bool,
    /// Replace domains, host names, addresses, cluster ids and user names with stand-ins
    #[arg(long)]
    pub anonymize: bool,
    /// Exit with 1 if a finding is at or above SEVERITY
    #[arg(long, value_enum, value_name = "SEVERITY")]
    pub fail_on: Option<Severity>,
}

impl Delivery {
    /// The format that was asked for, or else the one that the output file's ending stands for.
    pub fn format(&self, asked: Option<Format>) -> Format {
        asked.or_else(|| Format::of_file(self.output.as_deref()?)).unwrap_or_default()
    }

    /// Refuses an output file that cannot be what was meant, before any work is done.
    pub fn check(&self, inputs: &[&Path], rules: &Rules) -> Result<()> {
        let Some(output) = self.output.as_deref().filter(|output| *output != Path::new("-")) else { return Ok(()) };
        let name = output.to_string_lossy();
        ensure!(
            !["markdown", "md", "json", "html", "yaml", "wide"].contains(&&*name.to_lowercase()),
            "-o names a file here: choose the format with --format, or write -o ./{name} for a file of that name"
        );
        let mut read = inputs.iter().copied().chain(rules.ignore_file.iter().map(PathBuf::as_path));
        ensure!(
            !read.any(|input| overwrite::would_replace(output, input)),
            "-o names a file of the input, which the report would replace; give another name"
        );
        Ok(())
    }

    /// An error may name the input or its files, and with no report there are no stand-ins for them.
    pub fn discreet(&self, role: &str, error: anyhow::Error) -> anyhow::Error {
        const HINT: &str = "the reason may hold names, so run without --anonymize to see it";
        match error.downcast_ref() {
            _ if !self.anonymize => error,
            Some(index::Error::Unreadable { cause, .. }) if cause.raw_os_error().is_some() => {
                anyhow!("cannot read {role}: {cause}")
            }
            Some(index::Error::NoCluster { .. }) => anyhow!("{role} holds nothing of a cluster; {HINT}"),
            _ => anyhow!("cannot read {role}; {HINT}"),
        }
    }

    pub fn prepare(&self, reports: Vec<Masked>) -> Vec<Masked> {
        if self.anonymize { anonymize_together(&reports) } else { reports }
    }
}

/// Which signatures run.
#[derive(clap::Args)]
pub struct Rules {
    /// Add the signatures in DIR; one with a built-in id replaces it
    #[arg(long, value_name = "DIR")]
    signatures: Vec<PathBuf>,
    /// Switch off a signature: ID, ID:Kind/NAME or ID:Kind/NAMESPACE/NAME
    #[arg(long, value_name = "ID")]
    ignore: Vec<Ignore>,
    /// Read --ignore entries from FILE, one a line; # begins a comment
    #[arg(long, value_name = "FILE")]
    ignore_file: Vec<PathBuf>,
}

impl Rules {
    pub fn load(&self) -> Result<(Catalogue, Options)> {
        // Nothing can be read before the signatures are, so until then the other threads are idle.
        rayon::spawn(mgsift::engine::prepare);
        rayon::spawn(|| drop(mgsift::redact::mask("")));
        let mut ignored = self.ignore.clone();
        for path in &self.ignore_file {
            let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
            let text = encoding_rs::UTF_8.decode(&bytes).0;
            let entries = text.lines().map(|line| line.split('#').next().unwrap_or_default().trim()).enumerate();
            for (at, entry) in entries.filter(|(_, entry)| !entry.is_empty()) {
                ignored.push(entry.parse().map_err(|error| anyhow!("{}:{}: {error}", path.display(), at + 1))?);
            }
        }
        let catalogue = Catalogue::load(&self.signatures)?;
        let is_known = |id: &str| CHECKS.contains(&id) || catalogue.signatures.iter().any(|known| known.id == id);
        for id in ignored.iter().map(|entry| &entry.signature).filter(|id| !id.contains('*') && !is_known(id)) {
            complain(&format!("--ignore {id} has no effect: no signature or check has that id"));
        }
        Ok((catalogue, Options { ignored, ..Options::default() }))
    }
}

pub fn run(args: &Args, limits: &Limits) -> Result<Status> {
    let path = args.archive.as_deref().context("no input was given")?;
    args.delivery.check(&[path], &args.rules)?;
    let input = Input::new(path, limits);
    let (delivery, format) = (&args.delivery, args.delivery.format(args.format));
    let (catalogue, options) = args.rules.load()?;
    let options = Options { context: format == Format::Html, ..options };
    let reports = progress::while_reading(&input, |progress| mgsift::analyze(&input, &catalogue, &options, progress))
        .map_err(|error| delivery.discreet("the input", error.into()))?;
    let reports = delivery.prepare(reports);
    output::write(delivery.output.as_deref(), |out| report::write(&reports, format, delivery.all, out))?;
    // The process ends here, and need not first free each compiled signature.
    std::mem::forget(catalogue);
    Ok(status(&reports, &reports, delivery.fail_on))
}

/// A finding that was asked about comes before damage: it stands whatever else was lost.
pub fn status(judged: &[Masked], read: &[Masked], fail_on: Option<Severity>) -> Status {
    let worst = judged.iter().flat_map(|report| &report.findings).map(|finding| finding.severity).max();
    match fail_on {
        Some(limit) if worst >= Some(limit) => Status::Failed,
        _ if read.iter().any(|report| !report.coverage.complete) => Status::Damaged,
        _ => Status::Done,
    }
}
