//! Picks what to draw of the time before the collection. Its size does not grow with the cluster's.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::gather::{Gather, workload_name};
use super::inventory::{NODE_STATES, OPERATOR_STATES, POOL_STATES, States, states};
use super::leads;
use crate::model::time::{self, HOUR, Seconds};
use crate::model::{Finding, Lane, Mark, Severity, Timeline, Tone, Track, counted};

/// How far back the picture goes when nothing is broken.
const QUIET_WINDOW: Seconds = 2 * HOUR;
/// Moments closer than this share of the window become one mark.
const SLOTS: Seconds = 90;
const STATE_LANES: usize = 12;
const COUNT_LANES: usize = 4;

/// Marks by the name of their lane.
type Lanes = BTreeMap<String, Vec<Mark>>;

struct Window<'g> {
    gather: &'g Gather<'g>,
    from: Seconds,
    onset: Option<Seconds>,
}

/// `None` when the input tells no time at all.
pub fn draw(gather: &Gather, findings: &[Finding]) -> Option<Timeline> {
    gather.index.cluster.collected_at.as_ref()?;
    let onset = onset(findings).map(|onset| onset.min(gather.now));
    let length = onset.map_or(QUIET_WINDOW, |onset| ((gather.now - onset) * 3 / 2).max(HOUR));
    let window = Window { gather, from: gather.now - length, onset };
    let tracks = [
        ("Updates and edits", window.updates(), STATE_LANES),
        ("Operators", window.states("ClusterOperator", OPERATOR_STATES), STATE_LANES),
        ("Nodes", window.nodes(), STATE_LANES),
        ("Restarts", window.restarts(), COUNT_LANES),
        ("Warning events", window.warnings(), COUNT_LANES),
    ];
    let tracks = tracks.into_iter().map(|(name, lanes, most)| window.track(name, lanes, most)).collect();
    Some(Timeline { from: window.from, to: gather.now, onset, tracks })
}

fn onset(findings: &[Finding]) -> Option<Seconds> {
    let (cause, rest) = findings.split_first().filter(|(cause, _)| cause.severity > Severity::Info)?;
    let since = |finding: &Finding| time::parse(finding.since.as_ref()?);
    since(cause).or_else(|| rest.iter().take_while(|finding| finding.caused_by.is_some()).filter_map(since).min())
}

impl Window<'_> {
    /// The lanes that are gravest and then busiest since the onset, in the order in which their trouble began.
    /// The moments of all the others share one last lane.
    fn track(&self, name: &str, lanes: Lanes, most: usize) -> Track {
        let mut lanes: Vec<_> = lanes
            .into_iter()
            .filter(|(_, marks)| !marks.is_empty())
            .map(|(name, marks)| Lane { name, marks })
            .collect();
        let gravest = |lane: &Lane| lane.marks.iter().map(|mark| (Reverse(mark.tone), mark.from)).min();
        let busy = |lane: &Lane| lane.marks.iter().filter(|mark| Some(mark.to) >= self.onset).count();
        lanes.sort_by_cached_key(|lane| (gravest(lane).map(|(tone, _)| tone), Reverse(busy(lane)), gravest(lane)));
        let troubled = lanes.iter().filter(|lane| lane.marks.iter().any(|mark| mark.tone > Tone::Recovery)).count();
        let kept = troubled.min(most);
        let others = lanes.split_off(if lanes.len() <= kept + 1 { lanes.len() } else { kept });
        lanes.sort_by_cached_key(gravest);
        if !others.is_empty() {
            let name =
                if kept == 0 { format!("{} together", others.len()) } else { format!("{} others", others.len()) };
            let named = |Lane { name, marks }| {
                marks.into_iter().map(move |mark| Mark { label: format!("{name}, {}", mark.label), ..mark })
            };
            lanes.push(Lane { name, marks: self.thinned(others.into_iter().flat_map(named)) });
        }
        // Bars first and the gravest last, so that what matters most is drawn on top.
        lanes.iter_mut().for_each(|lane| lane.marks.sort_by_key(|mark| (mark.from == mark.to, mark.tone, mark.from)));
        Track { name: name.to_owned(), lanes }
    }

    /// One mark of each tone for each slot in which any begins.
    fn thinned(&self, marks: impl Iterator<Item = Mark>) -> Vec<Mark> {
        let by_slot: BTreeMap<_, _> = marks.map(|mark| ((self.slot(mark.from), mark.tone), mark)).collect();
        by_slot.into_values().collect()
    }

    /// `None` for what ended before the window.
    fn mark(&self, from: Seconds, to: Seconds, tone: Tone, label: &str) -> Option<Mark> {
        (to >= self.from).then(|| Mark { from, to: to.max(from), tone, label: label.to_owned() })
    }

    /// A condition tells only its last change: a bad state lasts from then on, and a good one began then.
    fn states(&self, kind: &str, table: &States) -> Lanes {
        let lanes = self.gather.index.all(kind).map(|object| {
            let marks = states(object, table).into_iter().filter_map(|(condition, word, tone)| match tone {
                Tone::Recovery => self.mark(condition.since()?, condition.since()?, tone, word),
                _ => self.mark(condition.since()?, self.gather.now, tone, word),
            });
            (object.name.to_string(), marks.collect())
        });
        lanes.collect()
    }

    fn updates(&self) -> Lanes {
        let pools = self.states("MachineConfigPool", POOL_STATES).into_iter();
        let mut lanes: Lanes = pools.map(|(name, marks)| (format!("pool {name}"), marks)).collect();
        let versions = self.gather.index.all("ClusterVersion");
        let history: Vec<_> = versions.flat_map(|version| version.root().items("status.history")).collect();
        let marks = history.iter().enumerate().take(STATE_LANES).filter_map(|(position, entry)| {
            let verb = if position + 1 == history.len() { "Install of" } else { "Update to" };
            let end = entry.time("completionTime").unwrap_or(self.gather.now);
            self.mark(entry.time("startedTime")?, end, Tone::Change, &format!("{verb} {}", entry.str("version")))
        });
        lanes.insert("cluster version".to_owned(), marks.collect());
        // Updates and reboots have lanes of their own.
        let edits = leads::changes(self.gather).into_iter().filter(|(_, what)| what.contains(" was "));
        let marks = edits.filter_map(|(at, what)| self.mark(at, at, Tone::Change, &what));
        lanes.insert("edits".to_owned(), self.thinned(marks));
        lanes
    }

    fn nodes(&self) -> Lanes {
        let mut lanes = self.states("Node", NODE_STATES);
        let reboots = self.gather.events.get("Rebooted").into_iter().flatten();
        for (node, marks) in self.moments(reboots.map(|event| (event.about.name.clone(), event.first())), "reboot") {
            lanes.entry(node).or_default().extend(marks.into_iter().map(|mark| Mark { tone: Tone::Change, ..mark }));
        }
        lanes
    }

    /// A pod keeps the time of each container's last restart only.
    fn restarts(&self) -> Lanes {
        let ends = self.gather.index.all("Pod").flat_map(|pod| {
            let ends = pod.root().select("status.containerStatuses[].lastState.terminated");
            ends.into_iter().filter_map(move |end| {
                let workload = workload_name(&pod.name, Some(&pod.str("spec.nodeName")));
                let namespace = pod.namespace.strip_prefix("openshift-").unwrap_or(&pod.namespace);
                Some((format!("{workload} ({namespace})"), end.time("finishedAt")?))
            })
        });
        self.moments(ends, "container restart")
    }

    /// An event that repeats keeps its first and its last time.
    fn warnings(&self) -> Lanes {
        let events = self.gather.events.values().flatten().filter(|event| event.is_warning);
        let times = events.flat_map(|event| {
            let first = Some(event.first()).filter(|first| *first < event.last);
            first.into_iter().chain([event.last]).map(|at| (event.reason.to_string(), at))
        });
        self.moments(times, "event")
    }

    fn slot(&self, at: Seconds) -> Seconds {
        ((at - self.from) * SLOTS / (self.gather.now - self.from)).clamp(0, SLOTS)
    }

    fn moments(&self, moments: impl Iterator<Item = (String, Seconds)>, noun: &str) -> Lanes {
        let mut slots: BTreeMap<(String, Seconds), (Seconds, usize)> = BTreeMap::new();
        for (lane, at) in moments.filter(|(_, at)| *at >= self.from) {
            let (first, count) = slots.entry((lane, self.slot(at))).or_insert((at, 0));
            (*first, *count) = (at.min(*first), *count + 1);
        }
        let mut lanes = Lanes::new();
        for ((lane, _), (at, count)) in slots {
            lanes.entry(lane).or_default().extend(self.mark(at, at, Tone::Warning, &counted(count, noun)));
        }
        lanes
    }
}
