//! `grep`: every file of the input, whatever it is packed in.

mod report;

use std::io::{self, Write};

use grep_regex::{RegexMatcher, RegexMatcherBuilder};
use grep_searcher::{Searcher, SearcherBuilder, Sink, SinkContext, SinkMatch};

use super::focus::Focus;
use super::logs::source_of;
use super::pass::{Files, Want};
use super::spool::Spool;
use super::window::Window;
use super::{Error, Query, Question, Result};
use crate::index::layout::{self, Content};
use crate::index::logs::Source;
use crate::index::logs::line::Line;
use crate::model::root_of;
use crate::pattern::fits;
use report::{GroupBy, Hit, Reporter};

#[derive(clap::Args)]
pub struct Grep {
    /// A regular expression
    pattern: String,
    /// Search only under these paths; * stands for any text
    #[arg(value_name = "PATH")]
    paths: Vec<String>,
    /// Ignore case
    #[arg(short, long)]
    ignore_case: bool,
    /// Take the pattern as plain text
    #[arg(short = 'F', long)]
    fixed_strings: bool,
    /// Match whole words
    #[arg(short, long)]
    word_regexp: bool,
    /// Show N lines before and after each match
    #[arg(short = 'C', long, value_name = "N", default_value_t = 0)]
    context: usize,
    /// Show N lines before each match
    #[arg(short = 'B', long, value_name = "N")]
    before_context: Option<usize>,
    /// Show N lines after each match
    #[arg(short = 'A', long, value_name = "N")]
    after_context: Option<usize>,
    /// Print how many lines match in each file
    #[arg(short, long, group = "summary")]
    count: bool,
    /// Print only the files that match
    #[arg(short = 'l', long, group = "summary")]
    files_with_matches: bool,
    /// Count the matches, with the first and last time, earliest first
    #[arg(long, value_enum, group = "summary")]
    group_by: Option<GroupBy>,
    /// Search only the files of the pods whose name begins so; * stands for any text
    #[arg(long, value_name = "NAME")]
    pod: Option<String>,
    #[command(flatten)]
    window: Window,
}

impl Question for Grep {
    fn answer(&self, query: &Query, out: &mut dyn Write) -> Result {
        let matcher = self.matcher()?;
        let context = |own: Option<usize>| if self.is_summary() { 0 } else { own.unwrap_or(self.context) };
        let (before, after) = (context(self.before_context), context(self.after_context));
        let mut searcher = SearcherBuilder::new().before_context(before).after_context(after).build();
        let mut reporter = Reporter::new(self, before + after > 0, out);

        // Times can be judged only once the collection time is known, so their lines wait.
        let waits = !self.window.is_open() || self.group_by.is_some();
        let (mut spool, mut runs, mut searched) = (Spool::default(), Vec::new(), 0);
        let search = |files: &mut Files| {
            while let Some(path) = files.next_file() {
                searched += 1;
                let take = |hit: Hit| match waits {
                    true => spool.push(hit.number << 1 | u64::from(hit.is_match), hit.bytes).map(|()| true),
                    false => reporter.add(&path, hit, None),
                };
                searcher.search_reader(&matcher, &mut *files, Hits(take))?;
                reporter.end_file(&path)?;
                runs.extend(Some((path, spool.end_run())).filter(|(_, run)| !run.is_empty()));
            }
            Ok(())
        };
        let namespace = query.namespace();
        let want = |path: &str| Want::from(self.searches(path, namespace));
        let ((), index) = query.stream(waits.then(Focus::default).as_ref(), want, search)?;

        let period = self.window.resolve(&index)?;
        for (path, run) in runs {
            for line in spool.lines(&run) {
                let line = line?;
                let time = Line::parse(&line.bytes).time().map(|time| period.settle(time));
                let hit = Hit { number: line.number >> 1, is_match: line.number & 1 == 1, bytes: &line.bytes };
                if period.holds(time) && !reporter.add(&path, hit, time)? {
                    break;
                }
            }
            reporter.end_file(&path)?;
        }
        match reporter.finish()? {
            true => Ok(()),
            false if searched == 0 => {
                Err(Error::Missing("no such file was collected, so nothing was searched".to_owned()))
            }
            false => Err(Error::Missing(format!("no match in {}", crate::model::counted(searched, "file")))),
        }
    }
}

impl Grep {
    fn is_summary(&self) -> bool {
        self.count || self.files_with_matches || self.group_by.is_some()
    }

    fn matcher(&self) -> Result<RegexMatcher> {
        let mut builder = RegexMatcherBuilder::new();
        builder.case_insensitive(self.ignore_case).fixed_strings(self.fixed_strings).word(self.word_regexp);
        let matcher = builder.multi_line(true).crlf(true).line_terminator(Some(b'\n')).build(&self.pattern);
        matcher.map_err(|error| Error::Usage(format!("{error}\n-F takes the pattern as plain text")))
    }

    fn searches(&self, path: &str, namespace: Option<&str>) -> bool {
        (self.paths.is_empty() || self.paths.iter().any(|given| super::files::is_under(path, given)))
            && namespace.is_none_or(|wanted| place(path).0.is_some_and(|own| fits(wanted, &own)))
            && self.pod.as_ref().is_none_or(|wanted| place(path).1.is_some_and(|pod| fits(&format!("{wanted}*"), &pod)))
            && (self.window.is_open() || source_of(path).is_some())
    }
}

/// The namespace and the pod that the file is of.
fn place(path: &str) -> (Option<String>, Option<String>) {
    let root = match layout::classify(path) {
        Some((_, Content::Log(Source::Container { namespace, pod, .. }))) => return (Some(namespace), Some(pod)),
        Some((root, Content::Resources { .. })) => root,
        _ => root_of(path),
    };
    match *path[root.len()..].splitn(5, '/').collect::<Vec<_>>() {
        ["namespaces", namespace, "pods", pod, _] => (Some(namespace.to_owned()), Some(pod.to_owned())),
        ["namespaces", namespace, _, ..] => (Some(namespace.to_owned()), None),
        _ => (None, None),
    }
}

/// Gives each line that the searcher finds to a function, which says whether to go on.
struct Hits<F>(F);

impl<F: FnMut(Hit) -> io::Result<bool>> Sink for Hits<F> {
    type Error = io::Error;

    fn matched(&mut self, _: &Searcher, found: &SinkMatch) -> io::Result<bool> {
        self.0(Hit { number: found.line_number().unwrap_or(0), is_match: true, bytes: found.bytes() })
    }

    fn context(&mut self, _: &Searcher, near: &SinkContext) -> io::Result<bool> {
        self.0(Hit { number: near.line_number().unwrap_or(0), is_match: false, bytes: near.bytes() })
    }
}
