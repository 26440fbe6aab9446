//! `ls` and `cat`, with which any citation can be opened.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use super::pass::{Files, Want};
use super::spool::Spool;
use super::{Error, Query, Question, Result, names};
use crate::model::listed;
use crate::pattern::fits;

/// Whether `path` ends in `given`, by whole parts. A report may shorten a path with an ellipsis.
fn ends_in(path: &str, given: &str) -> bool {
    let glob = given.trim_start_matches("./").trim_matches('/').replace('…', "*");
    fits(&glob, path) || fits(&format!("*/{glob}"), path)
}

/// Whether `given` names the file or a directory above it.
pub(super) fn is_under(path: &str, given: &str) -> bool {
    matches!(given, "." | "/" | "./")
        || ends_in(path, given)
        || ends_in(path, &format!("{}/*", given.trim_end_matches('/')))
}

#[derive(clap::Args)]
pub struct Ls {
    /// List only what is under these paths, which may leave out their start; * stands for any text
    #[arg(value_name = "PATH")]
    paths: Vec<String>,
}

impl Question for Ls {
    fn answer(&self, query: &Query, out: &mut dyn Write) -> Result {
        let namespace = query.namespace().map(|namespace| format!("namespaces/{namespace}"));
        let want = |path: &str| {
            let is_named = self.paths.is_empty() || self.paths.iter().any(|given| is_under(path, given));
            let is_wanted = is_named && namespace.as_ref().is_none_or(|directory| is_under(path, directory));
            if is_wanted { Want::Name } else { Want::Nothing }
        };
        let list = |files: &mut Files| {
            let mut paths = std::iter::from_fn(|| files.next_file());
            Ok(paths.try_fold(false, |_, path| writeln!(out, "{path}").map(|()| true))?)
        };
        let (has_files, _) = query.stream(None, want, list)?;
        has_files.then_some(()).ok_or_else(|| Error::Missing("no such file was collected".to_owned()))
    }
}

#[derive(clap::Args)]
pub struct Cat {
    /// A file, a line of it or FIRST-LAST lines; the path may leave out its start
    #[arg(value_name = "PATH[:LINE]")]
    citation: String,
    /// How many lines to show before and after LINE
    #[arg(short = 'C', long, value_name = "N")]
    context: Option<u64>,
}

const LINES_AROUND: u64 = 10;

impl Question for Cat {
    fn answer(&self, query: &Query, out: &mut dyn Write) -> Result {
        let (given, cited) = self.parts();
        let around = self.context.unwrap_or(if cited.as_ref().is_some_and(|lines| lines.start() == lines.end()) {
            LINES_AROUND
        } else {
            0
        });
        let shown = cited
            .as_ref()
            .map_or(0..=u64::MAX, |lines| lines.start().saturating_sub(around)..=lines.end().saturating_add(around));
        let mut print = |number: u64, line: &[u8]| -> io::Result<()> {
            if let Some(cited) = &cited {
                write!(out, "{number}{}", if cited.contains(&number) { ':' } else { '-' })?;
            }
            out.write_all(line)
        };

        // A path that is given whole is printed at once. An ending may yet turn out to fit a second file.
        let (mut spool, mut fitting, mut hint, mut lines) = (Spool::default(), Vec::new(), Vec::new(), 0);
        let read = |files: &mut Files| {
            while let Some(path) = files.next_file() {
                if !ends_in(&path, given) {
                    let parts = given.split('/').count();
                    let ending = path.rmatch_indices('/').nth(parts - 1).map_or(&*path, |(at, _)| &path[at + 1..]);
                    hint.extend(fitting.is_empty().then(|| ending.to_owned()));
                    continue;
                }
                if path == given || fitting.is_empty() {
                    lines = 0;
                    files.each_line(|number, line| {
                        lines = number;
                        match shown.contains(&number) {
                            true if path == given => print(number, line),
                            true => spool.push(number, line),
                            false => Ok(()),
                        }
                    })?;
                }
                if path == given {
                    // Ending the pass now would lose the word of what cut the file short.
                    if files.is_cut {
                        files.next_file();
                    }
                    return Ok(true);
                }
                fitting.push(path);
            }
            Ok(false)
        };
        let want = |path: &str| if ends_in(path, given) { Want::Content } else { Want::Name };
        let (is_printed, _) = query.stream(None, want, read)?;
        match &*fitting {
            _ if is_printed => {}
            [] => {
                return Err(Error::Missing(format!("no file {given} was collected{}", names::suggestion(given, hint))));
            }
            [_] => {
                let run = spool.end_run();
                spool.lines(&run).try_for_each(|line| line.and_then(|line| print(line.number, &line.bytes)))?;
            }
            several => return Err(Error::Usage(format!("{given} could be any of {}", listed(several, 5)))),
        }
        match cited.filter(|cited| *cited.start() > lines) {
            Some(_) => {
                Err(Error::Missing(format!("{given} has only {}", crate::model::counted(lines as usize, "line"))))
            }
            None => Ok(()),
        }
    }
}

impl Cat {
    /// A file's own name may hold a colon, but not one with only digits after it.
    fn parts(&self) -> (&str, Option<RangeInclusive<u64>>) {
        let cited = self.citation.trim_end_matches(':').rsplit_once(':').and_then(|(path, lines)| {
            let (first, last) = lines.split_once('-').unwrap_or((lines, lines));
            let (first, last): (u64, u64) = (first.parse().ok()?, last.parse().ok()?);
            Some((path, Some(first.min(last)..=first.max(last))))
        });
        cited.unwrap_or((&self.citation, None))
    }
}
