//! `timeline`: all that has a time, in order, with repeats on one row.

use std::io::{self, Write};

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::focus::Focus;
use super::logs::source_of;
use super::pass::Files;
use super::print::citation;
use super::spool::{HeldLine, Run, Spool};
use super::table::{Table, cells};
use super::types::TypeName;
use super::window::{Moment, Period, Window};
use super::{Query, Question, Result, names, selection, units};
use crate::document::Node;
use crate::index::logs::Source;
use crate::index::logs::line::{self, Level, Line};
use crate::index::{Event, Index, Object};
use crate::model::Subject;
use crate::model::time::{self, Seconds};
use crate::redact::shorten;

const MESSAGE_CHARS: usize = 240;

#[derive(clap::Args)]
pub struct Timeline {
    /// Only what is within --window of TIME: 14:15, "2024-10-24 14:15" or RFC 3339
    #[arg(long, value_name = "TIME", conflicts_with_all = ["since", "since_time", "until_time"])]
    around: Option<Moment>,
    /// How far before and after --around to look
    #[arg(long, value_name = "SPAN", default_value = "10m", value_parser = time::parse_span, requires = "around")]
    window: Seconds,
    #[command(flatten)]
    bounds: Window,
    /// Only what happened to this node and the pods on it
    #[arg(long)]
    node: Option<String>,
    /// Only these sorts of rows
    #[arg(long, value_enum, value_delimiter = ',', value_name = "SORTS")]
    only: Vec<Sort>,
    /// Add a column with the file and line of each row
    #[arg(long)]
    show_source: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, clap::ValueEnum)]
enum Sort {
    Update,
    Condition,
    Restart,
    Event,
    Warning,
    Error,
}

/// One thing that happened, perhaps several times.
struct Entry {
    first: Seconds,
    last: Seconds,
    count: usize,
    message: String,
    source: String,
}

impl Entry {
    fn unseen() -> Self {
        Self { first: Seconds::MAX, last: Seconds::MIN, count: 0, message: String::new(), source: String::new() }
    }

    /// Counts a repeat. The earliest gives the message, so `words` is called only for that.
    fn repeat(&mut self, first: Seconds, last: Seconds, count: usize, words: impl FnOnce() -> (String, String)) {
        if first < self.first {
            (self.first, (self.message, self.source)) = (first, words());
        }
        (self.last, self.count) = (self.last.max(last), self.count.saturating_add(count));
    }
}

/// The sort, the subject, the part of it that spoke, and what makes two messages the same.
type Key = (Sort, Subject, String, u64);

struct Entries<'a> {
    options: &'a Timeline,
    index: &'a Index,
    period: Period,
    namespace: Option<&'a str>,
    node: Option<&'a str>,
    rows: FxHashMap<Key, Entry>,
}

impl Question for Timeline {
    fn answer(&self, query: &Query, out: &mut dyn Write) -> Result {
        let focus = Focus::on(vec![TypeName::parse("events")], None).with_every_kind();
        let (namespace, mut spool) = (query.namespace(), Spool::default());
        let is_wanted = |source| match source {
            Source::Container { namespace: own, .. } => namespace.is_none_or(|wanted| wanted == own),
            source => namespace.is_none() && !source.is_timeless(),
        };
        let want = |path: &str| (self.shows(Sort::Error) && source_of(path).is_some_and(is_wanted)).into();
        let (runs, index) = query.stream(Some(&focus), want, |files| hold_errors(files, &mut spool))?;

        let mut period = self.bounds.resolve(&index)?;
        if let Some(around) = self.around.map(|around| around.resolve(&index)).transpose()? {
            period.times = around - self.window..=around + self.window;
        }
        let node = self.node.as_ref().map(|given| names::node(given, index.all("Node").map(|node| &*node.name)));
        let mut entries = Entries {
            options: self,
            index: &index,
            period,
            namespace,
            node: node.transpose()?,
            rows: FxHashMap::default(),
        };
        index.kinds().flat_map(|(_, objects)| objects).for_each(|object| entries.add_object(object));
        for (path, run) in &runs {
            entries.add_errors(path, spool.lines(run))?;
        }
        if entries.rows.is_empty() {
            query.note(format!(
                "Nothing found{}",
                namespace.map(|given| selection::namespace_hint(&index, given)).unwrap_or_default()
            ));
            return Ok(());
        }
        Ok(entries.into_table().write("", out)?)
    }
}

impl Timeline {
    fn shows(&self, sort: Sort) -> bool {
        self.only.is_empty() || self.only.contains(&sort)
    }
}

fn hold_errors(files: &mut Files, spool: &mut Spool) -> Result<Vec<(String, Run)>> {
    let mut runs = Vec::new();
    while let Some(path) = files.next_file() {
        files.each_line(
            |number, line| if Line::parse(line).level() >= Level::Error { spool.push(number, line) } else { Ok(()) },
        )?;
        runs.extend(Some((path, spool.end_run())).filter(|(_, run)| !run.is_empty()));
    }
    runs.sort_by(|(a, _), (b, _)| a.cmp(b));
    Ok(runs)
}

impl Entries<'_> {
    fn wants(&self, sort: Sort, subject: &Subject) -> bool {
        let is_on = |node: &str| match &*subject.kind {
            "Node" => subject.name == node,
            _ => self.index.find(subject).is_some_and(|object| object.str("spec.nodeName") == node),
        };
        self.options.shows(sort)
            && self.namespace.is_none_or(|namespace| subject.namespace() == namespace)
            && self.node.is_none_or(is_on)
    }

    fn add(&mut self, key: Key, entry: Entry) {
        let known = self.rows.entry(key).or_insert_with(Entry::unseen);
        known.repeat(entry.first, entry.last, entry.count, || (entry.message, entry.source));
    }

    /// Adds what the field at `time` of `node` dates.
    fn add_field(&mut self, sort: Sort, object: &Object, node: Node, time: &str, message: impl FnOnce() -> String) {
        let Some(first) = node.time(time).filter(|time| self.period.holds(Some(*time))) else { return };
        if self.wants(sort, &object.subject()) {
            let entry = Entry { first, last: first, count: 1, message: message(), source: citation(object, node) };
            self.add((sort, object.subject(), String::new(), self.rows.len() as u64), entry);
        }
    }

    fn add_object(&mut self, object: &Object) {
        if let Some(event) = (&*object.kind == "Event").then(|| Event::of(object)).flatten() {
            return self.add_event(&event);
        }
        // A pod's other conditions change with Ready, and OLM's copies with their original.
        let tells = |kind: &str| if &*object.kind == "Pod" { kind == "Ready" } else { !object.is_copy() };
        for condition in object.conditions().filter(|condition| tells(&condition.kind)) {
            self.add_field(Sort::Condition, object, condition.node, "lastTransitionTime", || {
                let [kind, status, reason, message] =
                    ["type", "status", "reason", "message"].map(|key| condition.node.str(key));
                let state =
                    if kind.is_empty() { condition.node.str("phase").into() } else { format!("{kind}={status}") };
                format!("{state} {reason}{}{message}", if message.is_empty() { "" } else { ": " })
            });
        }
        for entry in object.root().items("status.history").filter(|_| &*object.kind == "ClusterVersion") {
            let version = entry.str("version");
            self.add_field(Sort::Update, object, entry, "startedTime", || format!("began to apply {version}"));
            self.add_field(Sort::Update, object, entry, "completionTime", || {
                format!("{version} ended {}", entry.str("state"))
            });
        }
        for container in ["status.initContainerStatuses", "status.containerStatuses"]
            .iter()
            .flat_map(|list| object.root().items(list))
        {
            let Some(end) = container.at("lastState.terminated") else { continue };
            self.add_field(Sort::Restart, object, end, "finishedAt", || {
                let (name, restarts) = (container.str("name"), container.str("restartCount"));
                format!(
                    "container {name} exited with {} ({}), restart {restarts}",
                    end.str("exitCode"),
                    end.str("reason")
                )
            });
        }
    }

    /// An event keeps only its first and its last time, so it shows when either is in the period.
    fn add_event(&mut self, event: &Event) {
        let sort = if event.is_warning { Sort::Warning } else { Sort::Event };
        let first = [event.first(), event.last].into_iter().find(|time| self.period.holds(Some(*time)));
        let Some(first) = first.filter(|_| self.wants(sort, &event.about)) else { return };
        let message = format!("{}: {}", event.reason, event.message.text());
        // A Normal event tells of a change, so its numbers and names matter.
        let part = if event.is_warning { String::new() } else { message.clone() };
        let key = (sort, event.about.clone(), part, line::template(message.as_bytes()));
        let (last, count) = if first == event.first() { (event.last, event.count()) } else { (first, 1) };
        self.add(key, Entry { first, last, count, message, source: citation(event.object, event.message) });
    }

    /// Repeats are counted within the log first, which spares most lines a subject and a message.
    fn add_errors(&mut self, path: &str, lines: impl Iterator<Item = io::Result<HeldLine>>) -> io::Result<()> {
        let source = source_of(path);
        let part = match &source {
            Some(Source::Container { container: part, .. } | Source::Journal { unit: part }) => part,
            Some(Source::ApiServerExit { .. }) => "kube-apiserver",
            _ => return Ok(()),
        };
        let mut errors: FxHashMap<(u64, String), Entry> = FxHashMap::default();
        for held in lines {
            let held = held?;
            let line = Line::parse(&held.bytes);
            let time = line.time().map(|time| self.period.settle(time));
            let Some(time) = time.filter(|time| self.period.holds(Some(*time))) else { continue };
            let words = || {
                let message = format!("{part}: {}", shorten(&String::from_utf8_lossy(line.message()), MESSAGE_CHARS));
                (message, format!("{path}:{}", held.number))
            };
            let key = (line::template(line.message()), String::from_utf8_lossy(line.host).into_owned());
            errors.entry(key).or_insert_with(Entry::unseen).repeat(time, time, 1, words);
        }
        for ((template, host), entry) in errors {
            let subject = match &source {
                Some(Source::Container { namespace, pod, .. }) => Subject::new("Pod", namespace, pod),
                Some(Source::ApiServerExit { node }) => Subject::new("Node", "", self.index.node_of_host(node)),
                _ => Subject::new("Node", "", self.index.node_of_host(&host)),
            };
            if self.wants(Sort::Error, &subject) {
                self.add((Sort::Error, subject, part.to_owned(), template), entry);
            }
        }
        Ok(())
    }

    fn into_table(self) -> Table {
        let mut rows: Vec<_> = self.rows.into_iter().collect();
        rows.par_sort_unstable_by(|a, b| (a.1.first, &a.0).cmp(&(b.1.first, &b.0)));
        let row = |((sort, subject, ..), entry): &(Key, Entry)| {
            let repeats = match entry.count {
                1 => String::new(),
                count => format!("(x{count} over {}) ", units::duration(entry.last - entry.first)),
            };
            let words = entry.message.split_whitespace().collect::<Vec<_>>().join(" ");
            let object = format!("{}/{}", subject.kind.to_lowercase(), subject.name);
            let (sort, message) = (format!("{sort:?}").to_lowercase(), repeats + &shorten(&words, MESSAGE_CHARS));
            cells![time::rfc3339(entry.first), sort, subject.namespace(), object, message]
        };
        let mut table = Table::new("TIME|SORT|NAMESPACE|OBJECT|MESSAGE", rows.par_iter().map(row).collect::<Vec<_>>());
        if self.options.show_source {
            table.push("SOURCE FILE", rows.into_iter().map(|(_, entry)| entry.source));
        }
        table
    }
}
