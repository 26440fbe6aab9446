//! `mgsift diff`: did the fix work?

use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use mgsift::archive::{Input, Limits};
use mgsift::redact::Masked;
use mgsift::report::{self, Format};

use super::analyze::{Delivery, Rules, status};
use super::{Status, output, progress};

#[derive(clap::Args)]
pub struct Args {
    /// The earlier must-gather, or its saved JSON report
    before: PathBuf,
    /// The later one; --fail-on judges its findings
    after: PathBuf,
    /// The format of the comparison [default: by the ending of -o, or else markdown]
    #[arg(long, value_parser = PossibleValuesParser::new(["markdown", "json"]).map(|name| name == "json"))]
    format: Option<bool>,
    #[command(flatten)]
    delivery: Delivery,
    #[command(flatten)]
    rules: Rules,
}

pub fn run(args: &Args, limits: &Limits) -> Result<Status> {
    let delivery = &args.delivery;
    let format = delivery.format(args.format.map(|is_json| if is_json { Format::Json } else { Format::Markdown }));
    ensure!(format != Format::Html, "a comparison is written as Markdown or JSON, not as HTML");
    ensure!([&args.before, &args.after] != [Path::new("-"); 2], "only one of the two can come from standard input");
    delivery.check(&[&args.before, &args.after], &args.rules)?;
    let (catalogue, options) = args.rules.load()?;
    let load = |path: &Path| -> Result<Vec<Masked>> {
        if let Some(text) = saved_report(path) {
            return report::json::read(&text).with_context(|| format!("cannot read {}", path.display()));
        }
        let input = Input::new(path, limits);
        Ok(progress::while_reading(&input, |progress| mgsift::analyze(&input, &catalogue, &options, progress))?)
    };
    let befores = load(&args.before).map_err(|error| delivery.discreet("BEFORE", error))?;
    let afters = load(&args.after).map_err(|error| delivery.discreet("AFTER", error))?;
    let reports = delivery.prepare(choose(&befores, &afters).into_iter().cloned().collect());

    let mut diff = mgsift::diff::compare(&reports[0], &reports[1]);
    for (name, count) in
        [("BEFORE", befores.len()), ("AFTER", afters.len())].into_iter().filter(|(_, count)| *count > 1)
    {
        diff.caveats
            .push(format!("{name} holds {count} clusters or collections; only the one named above is compared."));
    }
    output::write(delivery.output.as_deref(), |out| match format {
        Format::Json => report::diff::write_json(&diff, out),
        _ => out.write_all(report::diff::page(&diff, delivery.all).as_bytes()),
    })?;
    Ok(status(&reports[1..], &reports, delivery.fail_on))
}

/// The earliest and the latest collection of the first cluster that both inputs hold; failing that, the first of each.
fn choose<'r>(befores: &'r [Masked], afters: &'r [Masked]) -> [&'r Masked; 2] {
    let pair = |report: &Masked| {
        let is_same = |other: &&Masked| other.cluster.id == report.cluster.id;
        let collected = |other: &&Masked| other.cluster.collected_at.clone();
        Some([
            befores.iter().filter(is_same).min_by_key(collected)?,
            afters.iter().filter(is_same).max_by_key(collected)?,
        ])
    };
    befores.iter().find_map(pair).unwrap_or([&befores[0], &afters[0]])
}

/// The text of `path` if it is a JSON report. Anything else, `oc get -o json` output too, is an input to analyze.
fn saved_report(path: &Path) -> Option<String> {
    // Looking into a pipe would use up its first bytes.
    let mut file = std::fs::File::open(Some(path).filter(|path| path.is_file())?).ok()?;
    let decode = |bytes: &[u8]| encoding_rs::UTF_8.decode(bytes).0.into_owned();
    let mut bytes = Vec::new();
    file.by_ref().take(64).read_to_end(&mut bytes).ok()?;
    decode(&bytes).trim_start().strip_prefix('{')?;
    file.read_to_end(&mut bytes).ok()?;
    Some(decode(&bytes)).filter(|text| text.contains("\"schema_version\":") && !text.contains("\"apiVersion\":"))
}
