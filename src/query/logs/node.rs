//! The journal of one node, out of files that mix nodes and overlap.

use std::collections::BTreeSet;
use std::io::Write;

use super::lines::{Lines, Printer, Shown};
use super::source_of;
use crate::index::Index;
use crate::index::logs::Source;
use crate::index::logs::line::Line;
use crate::model::listed;
use crate::model::time::Seconds;
use crate::query::filters::labels_of;
use crate::query::focus::Focus;
use crate::query::pass::{Files, Want};
use crate::query::spool::{HeldLine, Run, Spool};
use crate::query::window::Period;
use crate::query::{Error, Query, Question, Result, names};

#[derive(clap::Args)]
pub struct NodeLogs {
    /// The node; the end of its name will do, such as master-1
    #[arg(required_unless_present = "role")]
    node: Option<String>,
    /// Every node with this role, such as master
    #[arg(long, conflicts_with = "node")]
    role: Option<String>,
    /// Only this systemd unit, such as kubelet or crio; may be repeated
    #[arg(short, long)]
    unit: Vec<String>,
    #[command(flatten)]
    lines: Lines,
}

#[derive(Default)]
struct Journals {
    spool: Spool,
    runs: Vec<(String, Run)>,
    units: BTreeSet<String>,
    /// Those that wrote to a wanted unit.
    hosts: BTreeSet<String>,
}

fn unit_of(path: &str) -> Option<String> {
    match source_of(path)? {
        Source::Journal { unit } | Source::Bootstrap { unit } => Some(unit),
        _ => None,
    }
}

impl Question for NodeLogs {
    fn answer(&self, query: &Query, out: &mut dyn Write) -> Result {
        let want = |path: &str| match unit_of(path) {
            Some(unit) if self.wants(&unit) => Want::Content,
            Some(_) => Want::Name,
            None => Want::Nothing,
        };
        let (journals, index) =
            query.stream(Some(&Focus::default().with(&["Node"])), want, |files| self.hold(files))?;
        let nodes = self.nodes(&index, &journals)?;
        let hosts: Vec<_> = journals.hosts.iter().filter(|host| nodes.contains(&index.node_of_host(host))).collect();
        let units = Vec::from_iter(&journals.units);
        for unit in self.units().filter(|unit| !journals.units.contains(*unit)) {
            let held = if units.is_empty() { "no journal".to_owned() } else { listed(&units, 20) };
            let why = format!(
                "the {unit} journal was not collected; the gather has {held}{}",
                names::suggestion(unit, &units)
            );
            if journals.runs.is_empty() {
                return Err(Error::Missing(why));
            }
            query.note(why);
        }
        let mut silent = nodes.clone();
        silent.retain(|node| hosts.iter().all(|host| index.node_of_host(host) != *node));
        if !silent.is_empty() {
            let unit = self.units().map(|unit| format!("{unit} ")).collect::<String>();
            let why = format!("the {unit}journal of {} was not collected", listed(&silent, 5));
            if hosts.is_empty() {
                return Err(Error::Missing(why));
            }
            query.note(why);
        }

        let period = self.lines.window.resolve(&index)?;
        let mut printer = Printer::new(&self.lines, period.clone(), out);
        journals.merge(&period, |path, host, line| match hosts.iter().any(|own| own.as_bytes() == host) {
            true => {
                printer.push(Shown { path, number: line.number, whole: &line.bytes, prefix: "", text: &line.bytes })
            }
            false => Ok(()),
        })?;
        if !printer.finish()? {
            query.note("No lines found");
        }
        Ok(())
    }
}

impl NodeLogs {
    fn node(&self) -> Option<&str> {
        self.node.as_ref()?.rsplit('/').next()
    }

    fn nodes<'a>(&self, index: &'a Index, journals: &'a Journals) -> Result<Vec<&'a str>> {
        if let Some(given) = self.node() {
            let of_hosts = journals.hosts.iter().map(|host| index.node_of_host(host));
            return Ok(vec![names::node(given, index.all("Node").map(|node| &*node.name).chain(of_hosts))?]);
        }
        let label = format!("node-role.kubernetes.io/{}", self.role.as_deref().unwrap_or_default());
        let nodes = index.all("Node").filter(|node| labels_of(node).is_some_and(|labels| labels.get(&label).is_some()));
        let nodes: Vec<_> = nodes.map(|node| &*node.name).collect();
        if nodes.is_empty() {
            Err(Error::Missing(format!("no collected node has the label {label}")))
        } else {
            Ok(nodes)
        }
    }

    fn units(&self) -> impl Iterator<Item = &str> {
        self.unit.iter().map(|unit| unit.trim_end_matches(".service"))
    }

    fn wants(&self, unit: &str) -> bool {
        self.unit.is_empty() || self.units().any(|wanted| wanted == unit)
    }

    fn hold(&self, files: &mut Files) -> Result<Journals> {
        let mut journals = Journals::default();
        while let Some(path) = files.next_file() {
            let unit = unit_of(&path).unwrap_or_default();
            // The further lines of a message name no host, and go where its first line went.
            let (mut host, mut is_candidate, mut is_kept) = (Vec::new(), false, false);
            files.each_line(|number, bytes| {
                let own = Line::parse(bytes).host;
                if !own.is_empty() && own != host {
                    let name = String::from_utf8_lossy(own).into_owned();
                    is_candidate = self.node().is_none_or(|given| names::could_be_node(given, &name));
                    host = own.to_owned();
                    journals.hosts.insert(name);
                }
                is_kept = match own {
                    [] => is_kept && bytes.starts_with(b" "),
                    _ => is_candidate && self.lines.keeps(bytes),
                };
                if is_kept { journals.spool.push(number, bytes) } else { Ok(()) }
            })?;
            if self.wants(&unit) {
                journals.runs.push((path, journals.spool.end_run()));
            }
            journals.units.insert(unit);
        }
        journals.runs.sort_by(|(a, _), (b, _)| a.cmp(b));
        Ok(journals)
    }
}

/// The next line of one file, with the time and the host of the message that it is part of.
#[derive(Default)]
struct Head {
    line: Option<HeldLine>,
    time: (Option<Seconds>, Vec<u8>),
    host: Vec<u8>,
}

impl Head {
    fn advance(&mut self, line: Option<HeldLine>, period: &Period) {
        if let Some(bytes) = line.as_ref().map(|line| &line.bytes) {
            let parsed = Line::parse(bytes);
            if !parsed.host.is_empty() {
                let fraction = bytes["Jan 02 15:04:05".len()..].iter().copied().take_while(|byte| *byte != b' ');
                self.time = (parsed.time().map(|time| period.settle(time)), fraction.collect());
                self.host = parsed.host.to_owned();
            }
        }
        self.line = line;
    }
}

impl Journals {
    /// Shows the lines of all files in time order, and once where two files have them.
    fn merge(&self, period: &Period, mut show: impl FnMut(&str, &[u8], &HeldLine) -> std::io::Result<()>) -> Result {
        let mut readers = Vec::new();
        for (path, run) in self.runs.iter().filter(|(_, run)| !run.is_empty()) {
            let (mut lines, mut head) = (self.spool.lines(run), Head::default());
            head.advance(lines.next().transpose()?, period);
            readers.push((path, lines, head));
        }
        loop {
            readers.retain(|(.., head)| head.line.is_some());
            let Some((path, lines, head)) = readers.iter_mut().min_by(|a, b| a.2.time.cmp(&b.2.time)) else {
                return Ok(());
            };
            let (shown_from, Some(line)) = (*path, head.line.take()) else { continue };
            show(path, &head.host, &line)?;
            head.advance(lines.next().transpose()?, period);
            for (_, lines, head) in readers.iter_mut().filter(|(path, ..)| *path != shown_from) {
                if head.line.as_ref().is_some_and(|other| other.bytes == line.bytes) {
                    head.advance(lines.next().transpose()?, period);
                }
            }
        }
    }
}
