//! Links that something in the gather points out: a signature, an owner, or a name in a message.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::{CANDIDATES, Linker, Rule};
use crate::engine::draft::{Draft, Origin};
use crate::engine::gather::workload_name;
use crate::engine::graph::Graph;
use crate::engine::health::SHARED_FAILURE;
use crate::engine::knowledge::Weight;
use crate::engine::statement::Statement;
use crate::model::{Role, Severity, Subject};
use crate::signature::subject_fits;

impl Linker<'_, '_> {
    pub(super) fn explained(&mut self, cause: usize) {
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

    pub(super) fn same_object(&mut self, effect: usize) {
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

    /// A controller logs the error that it also reports on the object, and a node repeats those of its pods.
    pub(super) fn same_errors(&mut self) {
        let errors = |draft: &Draft| -> Vec<u64> {
            // A timeout is the same only if all that leads up to it is.
            let error = |line: &Statement| match line.reading.weight {
                Weight::Unknown | Weight::Specific => Some(line.template()),
                weight => (weight == Weight::Pointer).then(|| line.line_template()),
            };
            draft.statements.iter().filter_map(error).collect()
        };
        let is_echo = |draft: &Draft| draft.origin == Origin::Complaint || draft.signature == SHARED_FAILURE;
        let (logs, others): (Vec<_>, Vec<_>) = self.drafts.iter().enumerate().partition(|(_, draft)| is_echo(draft));
        let faults = others.into_iter().filter(|(_, draft)| draft.severity > Severity::Info);
        let by_error: FxHashMap<_, _> =
            faults.flat_map(|(at, draft)| errors(draft).into_iter().map(move |error| (error, at))).collect();
        for (effect, draft) in logs {
            let cause = errors(draft).first().and_then(|error| by_error.get(error).copied());
            self.proposals.extend(cause.map(|cause| (Rule::SameError, effect, cause)));
        }
    }

    /// Follows owners, claims, Services and the like upwards from `part`.
    pub(super) fn parts(&mut self, part: usize, graph: &Graph) {
        let draft = &self.drafts[part];
        let exact = draft.explains.iter().filter(|glob| !glob.name.contains('*'));
        let is_dead_node = draft.subject().kind == "Node" && self.by_felled_node.contains_key(&draft.subject().name);
        let mut seen = BTreeSet::new();
        for dependent in
            draft.subjects.iter().take(64).chain(exact.take(64)).flat_map(|subject| graph.dependents(subject))
        {
            for whole in self.about(&dependent).into_iter().filter(|whole| seen.insert(*whole)) {
                let (ours, theirs) = (&self.profiles[part], &self.profiles[whole]);
                let is_tentative = draft.origin == Origin::Complaint
                    || draft.severity == Severity::Info
                    || draft.subject().kind == "Alert";
                let says_why = !is_tentative && (draft.is_known_cause() || ours.weight >= Weight::Unknown);
                let proposal = if self.drafts[whole].is_known_cause() && theirs.weight == Weight::Pointer && says_why {
                    Some((Rule::Part, whole, part))
                } else if self.drafts[whole].is_known_cause() {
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
                // A part that only waits, of a whole that another part has broken, waits for that. A dead node does not.
                let is_waiting =
                    !draft.is_known_cause() && ours.weight <= theirs.weight.max(Weight::Pointer) && !is_dead_node;
                self.proposals.extend((is_waiting || is_tentative).then_some((Rule::Whole, part, whole)));
            }
        }
    }

    /// The names and addresses by which a message can point at a draft.
    pub(super) fn names(&self) -> FxHashMap<String, Vec<usize>> {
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

    pub(super) fn named(&mut self, effect: usize, names: &FxHashMap<String, Vec<usize>>) {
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
}

fn shares_words(a: &Draft, b: &Draft) -> bool {
    a.statements.iter().any(|ours| b.statements.iter().any(|theirs| ours.text == theirs.text))
}
