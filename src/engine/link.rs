//! Ties each finding to the one that explains it.
//!
//! Every rule proposes links. They are then made from the surest down, one for each finding and never in a circle.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::draft::{Draft, Origin};
use super::gather::{Gather, workload_name};
use super::graph::Graph;
use super::health::{CONFIG_DEGRADED, is_down};
use super::knowledge::{self, Weight};
use crate::model::time::{MINUTE, Seconds};
use crate::model::{Link, Role, Severity, Subject};
use crate::signature::subject_fits;

/// A condition's time is reset when it flaps, so a cause may seem this much younger than its effect.
const ONSET_SLACK: Seconds = 30 * MINUTE;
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
    Upstream,
    NodeIsDown,
    PartComplains,
    SiblingComplains,
    UpstreamComplains,
    Whole,
    Anything,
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
            Self::Part => (format!("it depends on {about}"), false),
            Self::Names => (format!("its message names {about}"), false),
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
    for (rule, effect, cause) in proposals {
        if drafts[effect].parent.is_none() && ancestors(drafts, cause).all(|ancestor| ancestor != effect) {
            drafts[effect].parent = Some((cause, rule.link(&drafts[cause])));
        }
    }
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
    let is_too_late = cause.origin == Origin::State
        && cause.since.zip(effect.since).is_some_and(|(cause, effect)| cause > effect + ONSET_SLACK);
    let is_idle = cause.severity == Severity::Info && effect.severity == Severity::Info;
    !is_too_late
        && !is_idle
        && !effect.is_chronic
        && effect.role != Role::Risk
        && (!effect.is_known_cause() || rule == Rule::Upstream)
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

    fn explained(&mut self, cause: usize) {
        for glob in &self.drafts[cause].explains {
            let is_exact =
                !glob.name.contains('*') && !glob.namespace().contains('*') && self.by_subject.contains_key(glob);
            let mut effects = if is_exact {
                self.about(glob)
            } else {
                self.by_subject
                    .iter()
                    .filter(|(subject, _)| subject_fits(glob, subject))
                    .flat_map(|(_, drafts)| drafts.clone())
                    .collect()
            };
            effects.sort_unstable();
            // A symptom explains only what says less than it does, and a wildcard never swallows another cause.
            effects.retain(|effect| {
                let is_named = is_exact
                    || (glob.kind != "Pod"
                        && glob.kind != "ClusterOperator"
                        && shares_words(&self.drafts[cause], &self.drafts[*effect]));
                let is_independent = self.drafts[*effect].is_known_cause()
                    && (!is_named || self.drafts[*effect].subjects.contains(self.drafts[cause].subject()));
                (self.drafts[cause].is_known_cause() || self.profiles[*effect].depth < self.profiles[cause].depth)
                    && !is_independent
            });
            self.proposals.extend(effects.into_iter().map(|effect| (Rule::Explains, effect, cause)));
        }
    }

    fn same_object(&mut self, effect: usize) {
        let draft = &self.drafts[effect];
        let rank = |at: usize| (self.profiles[at].depth, self.drafts[at].origin, Reverse(at));
        let others: BTreeSet<_> = draft.subjects.iter().flat_map(|subject| self.about(subject)).collect();
        // Two causes on one object are one fault only if they rest on the same words.
        let causes = others.into_iter().filter(|cause| {
            let other = &self.drafts[*cause];
            let is_stray = other.origin == Origin::Complaint && other.severity == Severity::Info;
            rank(*cause) > rank(effect)
                && other.signature != draft.signature
                && !is_stray
                && (!(draft.is_known_cause() || other.role == Role::Risk) || shares_words(draft, other))
        });
        self.proposals.extend(causes.map(|cause| (Rule::SameObject, effect, cause)).collect::<Vec<_>>());
    }

    /// Follows owners, claims, Services and the like upwards from `part`.
    fn parts(&mut self, part: usize, graph: &Graph) {
        let draft = &self.drafts[part];
        let exact = draft.explains.iter().filter(|glob| !glob.name.contains('*'));
        let mut seen = BTreeSet::new();
        for dependent in
            draft.subjects.iter().take(64).chain(exact.take(64)).flat_map(|subject| graph.dependents(subject))
        {
            for whole in self.about(&dependent).into_iter().filter(|whole| seen.insert(*whole)) {
                let (ours, theirs) = (&self.profiles[part], &self.profiles[whole]);
                let is_tentative = draft.origin == Origin::Complaint
                    || draft.severity == Severity::Info
                    || draft.subject().kind == "Alert";
                let proposal = if self.drafts[whole].is_known_cause() {
                    (!draft.is_known_cause()).then_some((Rule::Whole, part, whole))
                } else if is_tentative {
                    Some(if ours.weight > theirs.weight.max(Weight::Pointer) || draft.is_known_cause() {
                        (Rule::PartComplains, whole, part)
                    } else {
                        (Rule::Whole, part, whole)
                    })
                } else if draft.is_known_cause()
                    || ours.weight >= theirs.weight.min(Weight::Unknown)
                    || theirs.weight <= Weight::Pointer
                {
                    Some((Rule::Part, whole, part))
                } else {
                    Some((Rule::Whole, part, whole))
                };
                self.proposals.extend(proposal);
                // A part that only waits, of a whole that another part has broken, waits for that.
                self.proposals.extend(
                    (!draft.is_known_cause() && ours.weight <= theirs.weight.max(Weight::Pointer) || is_tentative)
                        .then_some((Rule::Whole, part, whole)),
                );
            }
        }
    }

    /// The names and addresses by which a message can point at a draft.
    fn names(&self) -> FxHashMap<String, Vec<usize>> {
        let index = self.gather.index;
        let mut names: FxHashMap<String, Vec<usize>> = FxHashMap::default();
        for (at, draft) in self.drafts.iter().enumerate().filter(|(_, draft)| draft.severity > Severity::Info) {
            let mut own: BTreeSet<String> = BTreeSet::new();
            let felled = self.profiles[at].fells.iter().map(|node| Subject::new("Node", "", node));
            for subject in
                draft.subjects.iter().cloned().chain(felled).filter(|subject| subject.kind != "ClusterOperator")
            {
                let addresses = index.find(&subject).into_iter().flat_map(|object| match subject.kind.as_str() {
                    "Pod" if object.str("spec.hostNetwork") != "true" => object.root().select("status.podIP"),
                    "Node" => object.root().select("status.addresses[].address"),
                    "ValidatingWebhookConfiguration" | "MutatingWebhookConfiguration" => {
                        object.root().select("webhooks[].name")
                    }
                    "APIService" => object.root().select("spec.group"),
                    _ => Vec::new(),
                });
                own.extend(addresses.map(|address| address.text().into_owned()));
                if subject.kind == "Pod" {
                    own.insert(workload_name(&subject.name, None).to_owned());
                    own.insert(format!("{}.svc", subject.namespace()));
                }
                own.insert(subject.name);
            }
            // A bare word such as `default` or `console` is too common to point anywhere.
            for name in own.into_iter().filter(|name| name.contains(['-', '.'])) {
                names.entry(name).or_default().push(at);
            }
        }
        for drafts in names.values_mut() {
            drafts.sort_by_key(|at| Reverse(self.profiles[*at].depth));
            drafts.truncate(CANDIDATES);
        }
        names
    }

    fn named(&mut self, effect: usize, names: &FxHashMap<String, Vec<usize>>) {
        let draft = &self.drafts[effect];
        let waits_for_operators = matches!(draft.subject().kind.as_str(), "ClusterVersion" | "Installer" | "Alert");
        let words = draft
            .statements
            .iter()
            .flat_map(|statement| statement.lower.split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '.'));
        let mut causes = BTreeSet::new();
        for word in words.map(|word| word.trim_matches('.')).filter(|word| word.len() > 2) {
            // A static pod's name ends in its node's, and a Service's host name begins with its own.
            let endings = word.match_indices(['-', '.']).map(|(at, _)| &word[at + 1..]);
            let node_like =
                endings.filter(|ending| self.by_felled_node.contains_key(*ending) || ending.ends_with(".svc"));
            causes.extend(
                [word, word.split('.').next().unwrap_or(word)]
                    .into_iter()
                    .chain(node_like)
                    .filter_map(|name| names.get(name))
                    .flatten()
                    .copied(),
            );
            if waits_for_operators {
                causes.extend(self.about(&Subject::new("ClusterOperator", "", word)));
            }
        }
        let is_webhook_error = draft.class().is_some_and(|class| class.name == "webhook-unreachable");
        for cause in causes {
            let (other, theirs, ours) = (&self.drafts[cause], &self.profiles[cause], &self.profiles[effect]);
            // A node names the pods that it cannot run, and a pod the node that it runs on.
            if draft.subject().kind == "Node" && other.subject().kind != "Machine" || other.severity == Severity::Info {
                continue;
            }
            if !theirs.fells.is_empty()
                && (!draft.is_known_cause() || !other.is_signature())
                && draft.subject().kind != "Machine"
            {
                self.proposals.push((Rule::NamesNode, effect, cause));
            } else if is_webhook_error
                || (!draft.is_known_cause() && (theirs.depth >= ours.depth || ours.weight <= Weight::Pointer))
            {
                self.proposals.push((Rule::Names, effect, cause));
            }
        }
    }

    /// Links by the node that a draft is on.
    fn placed(&mut self, effect: usize) {
        let (draft, ours) = (&self.drafts[effect], &self.profiles[effect]);
        if draft.subject().kind == "Node" {
            let suspects = draft
                .class()
                .into_iter()
                .flat_map(|class| &class.suspects)
                .filter_map(|name| self.by_component.get(name.as_str()))
                .flatten();
            for cause in suspects.filter(|_| !draft.is_known_cause()) {
                let other = &self.drafts[*cause];
                let is_there =
                    other.nodes.iter().any(|node| draft.nodes.contains(node)) && other.subject().kind == "Pod";
                let is_same_complaint =
                    other.class().map(|class| &class.name) == draft.class().map(|class| &class.name);
                if (is_there && other.severity > Severity::Info && !is_same_complaint)
                    || other.is_known_cause()
                    || (self.profiles[*cause].weight >= Weight::Unknown && other.origin == Origin::State)
                {
                    self.proposals.push((Rule::NodeNeeds, effect, *cause));
                }
            }
            return;
        }
        let causes = draft
            .nodes
            .iter()
            .map(|node| self.by_felled_node.get(node))
            .collect::<Option<Vec<_>>>()
            .unwrap_or_default();
        let may_fold = |cause: &&usize| {
            !draft.is_known_cause() || ours.fells.is_empty() && self.profiles[**cause].depth >= ours.depth
        };
        self.proposals.extend(
            causes.first().into_iter().copied().flatten().filter(may_fold).map(|cause| (Rule::OnNode, effect, *cause)),
        );

        let is_short_of_nodes = draft.class().is_some_and(|class| class.name == "no-capacity");
        let is_platform = !ours.components.is_empty() || draft.nodes.is_empty();
        if (ours.weight <= Weight::Pointer && is_platform) || is_short_of_nodes {
            let causes = self
                .by_felled_node
                .values()
                .flatten()
                .chain(&self.cordons)
                .filter(|cause| self.drafts[**cause].severity > Severity::Info)
                .take(CANDIDATES);
            self.proposals.extend(causes.map(|cause| (Rule::NodeIsDown, effect, *cause)));
        }
    }

    /// Links within one component, where no pointer joins the two.
    fn siblings(&mut self, effect: usize) {
        let (draft, ours) = (&self.drafts[effect], &self.profiles[effect]);
        // Add-ons share OLM and nothing else.
        let components = ours.components.iter().filter(|component| component.name != "operator-lifecycle-manager");
        for cause in components.flat_map(|component| self.by_component[component.name.as_str()].iter().take(CANDIDATES))
        {
            let (other, theirs) = (&self.drafts[*cause], &self.profiles[*cause]);
            let is_same_error = draft.class().zip(other.class()).is_some_and(|(a, b)| a.name == b.name);
            let says_more = theirs.weight >= Weight::Unknown
                || other.is_known_cause()
                || (other.subject().kind == "Pod" && other.origin == Origin::State);
            let says_little = ours.weight <= Weight::Pointer || draft.origin == Origin::Complaint || is_same_error;
            let is_another_pod =
                draft.subject().kind == "Pod" && draft.origin == Origin::State && theirs.depth <= ours.depth;
            if says_more
                && says_little
                && theirs.depth >= ours.depth
                && !is_another_pod
                && other.subject().kind != "ClusterOperator"
            {
                let is_firm = other.origin != Origin::Complaint && other.severity > Severity::Info;
                self.proposals.push((if is_firm { Rule::Sibling } else { Rule::SiblingComplains }, effect, *cause));
            }
        }
    }

    /// Links by the dependency map.
    fn upstream(&mut self, effect: usize) {
        let (draft, ours) = (&self.drafts[effect], &self.profiles[effect]);
        let class = draft.class();
        // Whatever goes wrong on the way to a route may be the ingress, which owns its name and its certificate.
        let is_about_route = class.is_some() && draft.statements.iter().any(|line| line.lower.contains(".apps."));
        let suspects: Vec<&str> = class
            .into_iter()
            .flat_map(|class| &class.suspects)
            .map(String::as_str)
            .chain(is_about_route.then_some("ingress"))
            .collect();
        let own: Vec<&str> = ours.components.iter().map(|component| component.name.as_str()).collect();
        // An application needs the pod network and DNS, and through them all that they need.
        let application = (own.is_empty() && ours.weight == Weight::Pointer && draft.subject().kind != "Node")
            .then(|| knowledge::component("dns"))
            .flatten();
        let needs = ours
            .components
            .iter()
            .copied()
            .chain(application)
            .flat_map(|component| component.upstream())
            .chain(application.map(|dns| dns.name.as_str()));
        let upstream: BTreeSet<_> = suspects.iter().copied().chain(needs).filter(|name| !own.contains(name)).collect();
        for (name, cause) in upstream.iter().flat_map(|name| {
            self.by_component.get(name).into_iter().flatten().take(CANDIDATES).map(move |cause| (name, *cause))
        }) {
            let (other, theirs) = (&self.drafts[cause], &self.profiles[cause]);
            let is_same_error = class.is_some_and(|class| {
                other.statements.iter().any(|line| line.reading.class.is_some_and(|theirs| theirs.name == class.name))
            });
            let fits = match ours.weight {
                Weight::Pointer if draft.is_known_cause() => {
                    suspects.contains(name)
                        && other.severity == Severity::Critical
                        && draft.origin == Origin::Signature(1)
                }
                _ if draft.is_known_cause() => {
                    other.is_known_cause() && is_same_error && ours.weight == Weight::Specific
                }
                Weight::Specific => {
                    is_same_error
                        || (suspects.contains(name)
                            && (other.severity == Severity::Critical || other.origin == Origin::Complaint))
                }
                Weight::Unknown => {
                    is_same_error
                        || draft.origin == Origin::Complaint
                        || (other.severity == Severity::Critical && is_outage(other, theirs))
                }
                _ => true,
            };
            if other.origin == Origin::Complaint
                && (theirs.weight >= Weight::Unknown || (suspects.contains(name) && theirs.weight == Weight::Pointer))
                && fits
            {
                self.proposals.push((Rule::UpstreamComplains, effect, cause));
            } else if other.origin != Origin::Complaint
                && other.severity > Severity::Info
                && other.subject().kind != "Alert"
                && fits
            {
                self.proposals.push((Rule::Upstream, effect, cause));
            }
        }
        if matches!(draft.subject().kind.as_str(), "ClusterVersion" | "Installer" | "BootstrapService")
            && ours.weight < Weight::Specific
        {
            let is_platform = |at: usize| {
                !self.profiles[at].components.is_empty()
                    || matches!(self.drafts[at].subject().kind.as_str(), "Node" | "BootstrapService" | "Installer")
            };
            let causes = (0..self.drafts.len()).filter(|at| {
                self.drafts[*at].severity == Severity::Critical
                    && is_platform(*at)
                    && self.profiles[*at].depth >= ours.depth
            });
            self.proposals.extend(causes.map(|cause| (Rule::Anything, effect, cause)).collect::<Vec<_>>());
        }
    }
}

fn shares_words(a: &Draft, b: &Draft) -> bool {
    a.statements.iter().any(|ours| b.statements.iter().any(|theirs| ours.text == theirs.text))
}

/// Whether others can be expected to fail in ways of their own because of it.
fn is_outage(draft: &Draft, profile: &Profile) -> bool {
    draft.is_known_cause() || profile.weight >= Weight::Unknown || draft.title.contains(" is unavailable")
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
