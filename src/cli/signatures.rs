//! `mgsift signatures`: list, show and test.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use mgsift::model::counted;
use mgsift::signature::{Catalogue, Signature, read_directory};
use mgsift::{redact, verify};
use rayon::prelude::*;

use super::{Status, complain, output};

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the signatures, one a line
    List {
        #[command(flatten)]
        own: Own,
    },
    /// Print a signature's file
    Show {
        id: String,
        #[command(flatten)]
        own: Own,
    },
    /// Run the examples of the signatures in DIR, or of the built-in ones
    Test { dir: Option<PathBuf> },
}

#[derive(clap::Args)]
pub struct Own {
    /// Include the signatures in DIR
    #[arg(long, value_name = "DIR")]
    signatures: Vec<PathBuf>,
}

pub fn run(command: Command) -> Result<Status> {
    let text = match command {
        Command::List { own } => {
            let signatures = Catalogue::load(&own.signatures)?.signatures;
            let width = signatures.iter().map(|signature| signature.id.len()).max().unwrap_or(0);
            signatures
                .iter()
                .map(|Signature { id, rule, .. }| {
                    format!("{id:width$}  {:8}  {:7}  {}\n", rule.severity, rule.role, rule.title)
                })
                .collect()
        }
        Command::Show { id, own } => {
            let found = Catalogue::load(&own.signatures)?.signatures.into_iter().find(|signature| signature.id == id);
            found
                .with_context(|| format!("no signature is called {id}; `mgsift signatures list` names them"))?
                .source
                .replace("\r\n", "\n")
        }
        Command::Test { dir } => return test(dir),
    };
    output::write(None, |out| out.write_all(redact::printable(&text).as_bytes()))?;
    Ok(Status::Done)
}

fn test(dir: Option<PathBuf>) -> Result<Status> {
    let files = dir.as_deref().map_or_else(|| Signature::built_in_files().collect(), read_directory);
    ensure!(!files.is_empty(), "{} holds no .yaml file", dir.unwrap_or_default().display());
    let total = files.len();
    let mistakes: Vec<_> = files.iter().filter_map(|file| file.as_ref().err()).map(ToString::to_string).collect();
    let failures: Vec<_> =
        files.into_par_iter().flatten().map(verify::failures).filter(|failures| !failures.is_empty()).collect();
    mistakes.iter().for_each(|mistake| complain(mistake));
    let failed = mistakes.len() + failures.len();
    output::write(None, |out| {
        failures.iter().flatten().try_for_each(|failure| writeln!(out, "{}", redact::printable(failure)))?;
        writeln!(out, "{}: {} passed, {failed} failed", counted(total, "signature"), total - failed)
    })?;
    Ok(match failed {
        0 => Status::Done,
        _ if mistakes.is_empty() => Status::Failed,
        _ => Status::Unusable,
    })
}
