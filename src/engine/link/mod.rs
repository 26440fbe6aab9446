//! Ties each finding to the one that explains it.
//!
//! Every rule proposes links. They are then made from the surest down, one for each finding and never in a circle.

mod places;
mod pointers;
mod stragglers;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::draft::{Draft, Origin};
use super::gather::Gather;
use super::graph::Graph;
use super::health::{CONFIG_DEGRADED, is_down};
use super::knowledge::{self, Weight};
use super::statement::{Place, Statement};
use crate::model::time::{DAY, MINUTE, Seconds};
use crate::model::{Link, Role, Severity, Subject};

/// A condition's time is reset when it flaps, so a cause may seem this much younger than its effect.
const ONSET_SLACK: Seconds = 30 * MINUTE;
/// A log is rotated, so its first line of an error may be this much later than the error's own start.
const LOG_ONSET_SLACK: Seconds = DAY;
/// Of many like candidates, only the deepest few can win.
const CANDIDATES: usize = 4;

/// The kinds of link, from the surest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rule {
    Explains,
    SameObject,
    NodeNeeds,
    OnNode,
    NamesNode,
    Part,
    Names,
    Sibling,
    Suspect,
    Upstream,
    NodeIsDown,
    PartComplains,
    SiblingComplains,
    UpstreamComplains,
    Whole,
    SameError,
    Anything,
    Together,
}

impl Rule {
    fn link(self, cause: &Draft) -> Link {
        let about = cause.subject();
        let (reason, guess) = match self {
            Self::Explains => (format!("signature {} is known to cause this", cause.signature), false),
            Self::SameObject => ("both are about the same object".to_owned(), false),
            Self::NodeNeeds => (format!("the node waits for {about}, which fails there"), false),
            Self::OnNode => ("it runs on the failing node".to_owned(), false),
            Self::NamesNode => ("its message names the failing node".to_owned(), false),
            Self::Part if cause.subjects.len() > 1 => ("it depends on one of the failing objects".to_owned(), false),
            Self::Part => (format!("it depends on {about}"), false),
            Self::Names => (format!("its message names {about}"), false),
            Self::SameError => ("it shows the same error".to_owned(), false),
            Self::Together => ("it has no error of its own, and began with the other consequences".to_owned(), true),
            Self::Suspect => (format!("its error points to the component that {about} is part of"), true),
            Self::Upstream | Self::UpstreamComplains => {
                (format!("it needs the component that {about} is part of"), true)
            }
            Self::Sibling | Self::SiblingComplains => {
                (format!("{about} is part of the same component, and says more"), true)
            }
            Self::NodeIsDown => ("it only waits for something, and a node is out of service".to_owned(), true),
            Self::PartComplains => (format!("{about} is part of it, and keeps reporting an error"), true),
            Self::Whole => (format!("it is part of {about}, which says more"), true),
            Self::Anything => ("it waits for the whole cluster".to_owned(), true),
        };
        Link { reason, guess }
    }
}

/// What the rules ask of a draft, worked out once.
struct Profile {
    depth: u8,
    weight: Weight,
    components: Vec<&'static knowledge::Component>,
    /// The nodes that it takes down.
    fells: Vec<String>,
}

struct Linker<'d, 'a> {
    gather: &'d Gather<'a>,
    drafts: &'d [Draft<'a>],
    profiles: Vec<Profile>,
    /// Positions of drafts, the deepest first.
    by_subject: FxHashMap<&'d Subject, Vec<usize>>,
    by_felled_node: BTreeMap<String, Vec<usize>>,
    by_component: FxHashMap<&'static str, Vec<usize>>,
    /// The drafts about nodes that a stuck machine config has left cordoned.
    cordons: Vec<usize>,
    /// Rule, effect and cause.
    proposals: Vec<(Rule, usize, usize)>,
}

pub fn link<'a>(gather: &Gather<'a>, drafts: &mut [Draft<'a>]) {
    if drafts.iter().all(|draft| draft.severity == Severity::Info && !draft.is_signature()) {
        return;
    }
    let mut linker = Linker::new(gather, drafts);
    let graph = Graph::new(gather);
    let names = linker.names();
    for at in 0..drafts.len() {
        linker.explained(at);
        linker.same_object(at);
        linker.parts(at, &graph);
        linker.named(at, &names);
        linker.placed(at);
        linker.siblings(at);
        linker.upstream(at);
    }
    linker.same_errors();
    let Linker { mut proposals, profiles, .. } = linker;
    proposals.retain(|(rule, effect, cause)| effect != cause && may_explain(*rule, &drafts[*cause], &drafts[*effect]));
    proposals.sort_by_key(|(rule, effect, cause)| {
        (
            *rule,
            Reverse(profiles[*cause].depth),
            Reverse((drafts[*cause].severity, drafts[*cause].origin)),
            profiles[*effect].depth,
        )
    });
    let operators: FxHashMap<_, _> = (0..drafts.len())
        .filter(|at| is_operators_state(&drafts[*at]))
        .map(|at| (drafts[at].subject().name.clone(), at))
        .collect();
    for (rule, effect, cause) in proposals {
        // When something else explains an operator, it explains what the operator's pods complain of too.
        let is_explained = |component: &&knowledge::Component| {
            operators.get(&component.name).is_some_and(|operator| {
                drafts[*operator].parent.is_some() && ancestors(drafts, *operator).all(|ancestor| ancestor != cause)
            })
        };
        if rule != Rule::UpstreamComplains || !profiles[cause].components.iter().any(is_explained) {
            join(drafts, rule, effect, cause);
        }
    }
    stragglers::join_to_cascade(drafts);
}

fn join(drafts: &mut [Draft], rule: Rule, effect: usize, cause: usize) {
    if drafts[effect].parent.is_none() && ancestors(drafts, cause).all(|ancestor| ancestor != effect) {
        drafts[effect].parent = Some((cause, rule.link(&drafts[cause])));
    }
}

fn is_operators_state(draft: &Draft) -> bool {
    draft.origin == Origin::State && draft.subject().kind == "ClusterOperator" && draft.severity > Severity::Info
}

/// `at` and the drafts above it, up to the root.
pub fn ancestors<'d>(drafts: &'d [Draft], at: usize) -> impl Iterator<Item = usize> + 'd {
    std::iter::successors(Some(at), |at| drafts[*at].parent.as_ref().map(|(parent, _)| *parent))
}

fn may_explain(rule: Rule, cause: &Draft, effect: &Draft) -> bool {
    let is_note = cause.role == Role::Risk || (cause.is_signature() && cause.severity == Severity::Info);
    if is_note || cause.is_chronic {
        // A note explains no outage, but it does explain another note on the same thing.
        return rule <= Rule::SameObject
            && effect.severity <= cause.severity
            && (effect.role == Role::Risk || effect.severity == Severity::Info);
    }
    if rule < Rule::Sibling {
        return effect.role != Role::Risk || !effect.is_signature();
    }
    let is_from_log = matches!(cause.statements.first(), Some(Statement { place: Place::Log(..), .. }));
    let slack = if is_from_log { LOG_ONSET_SLACK } else { ONSET_SLACK };
    let is_too_late = cause.since.zip(effect.since).is_some_and(|(cause, effect)| cause > effect + slack);
    let is_idle = cause.severity == Severity::Info && effect.severity == Severity::Info;
    !is_too_late
        && !is_idle
        && !effect.is_chronic
        && effect.role != Role::Risk
        && (!effect.is_known_cause() || matches!(rule, Rule::Suspect | Rule::Upstream))
}

impl<'d, 'a> Linker<'d, 'a> {
    fn new(gather: &'d Gather<'a>, drafts: &'d [Draft<'a>]) -> Self {
        let profiles = drafts.iter().map(|draft| Profile {
            depth: draft.depth(),
            weight: draft.weight(),
            components: draft.components(),
            fells: fells(gather, draft, drafts),
        });
        let is_cordoned = |draft: &Draft| {
            draft.signature == CONFIG_DEGRADED
                && gather.index.find(draft.subject()).is_some_and(|node| node.str("spec.unschedulable") == "true")
        };
        let mut linker = Self {
            gather,
            drafts,
            profiles: profiles.collect(),
            by_subject: FxHashMap::default(),
            by_felled_node: BTreeMap::new(),
            by_component: FxHashMap::default(),
            cordons: (0..drafts.len()).filter(|at| is_cordoned(&drafts[*at])).collect(),
            proposals: Vec::new(),
        };
        let mut order: Vec<_> = (0..drafts.len()).collect();
        order.sort_by_key(|at| {
            Reverse((
                drafts[*at].severity > Severity::Info && drafts[*at].role != Role::Risk,
                linker.profiles[*at].depth,
            ))
        });
        for at in order {
            drafts[at].subjects.iter().for_each(|subject| linker.by_subject.entry(subject).or_default().push(at));
            linker.profiles[at]
                .fells
                .iter()
                .for_each(|node| linker.by_felled_node.entry(node.clone()).or_default().push(at));
            linker.profiles[at]
                .components
                .iter()
                .for_each(|component| linker.by_component.entry(&component.name).or_default().push(at));
        }
        linker
    }

    fn about(&self, subject: &Subject) -> Vec<usize> {
        self.by_subject.get(subject).cloned().unwrap_or_default()
    }
}

fn fells(gather: &Gather, draft: &Draft, drafts: &[Draft]) -> Vec<String> {
    if is_down(&draft.signature) {
        return draft.nodes.clone();
    }
    if !draft.is_known_cause() || draft.severity == Severity::Info {
        return Vec::new();
    }
    // A node that only cannot take its next configuration still runs its pods.
    let only_lags = |node: &str| {
        let mut about = drafts
            .iter()
            .filter(|other| {
                other.origin == Origin::State
                    && other.subject().kind == "Node"
                    && other.nodes.iter().any(|name| name == node)
            })
            .peekable();
        about.peek().is_some() && about.all(|other| !is_down(&other.signature))
    };
    let named = draft
        .explains
        .iter()
        .chain(&draft.subjects)
        .filter(|subject| subject.kind == "Node" && !subject.name.contains('*'));
    let nodes: BTreeSet<_> =
        named.map(|node| gather.index.node_of_host(&node.name)).filter(|node| !only_lags(node)).collect();
    nodes.into_iter().map(str::to_owned).collect()
}
