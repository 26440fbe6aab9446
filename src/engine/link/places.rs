//! Links by where a finding is: on which node, in which component, and below which others.

use std::collections::BTreeSet;

use super::{CANDIDATES, Linker, Rule};
use crate::engine::draft::Origin;
use crate::engine::knowledge::{self, Weight};
use crate::engine::statement::Statement;
use crate::model::Severity;

const API_SERVERS: [&str; 3] = ["etcd", "kube-apiserver", "openshift-apiserver"];

impl Linker<'_, '_> {
    /// Links by the node that a draft is on.
    pub(super) fn placed(&mut self, effect: usize) {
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
    pub(super) fn siblings(&mut self, effect: usize) {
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
            let says_little = ours.weight <= if other.is_known_cause() { Weight::Unknown } else { Weight::Pointer }
                || draft.origin == Origin::Complaint
                || is_same_error;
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
    pub(super) fn upstream(&mut self, effect: usize) {
        let (draft, ours) = (&self.drafts[effect], &self.profiles[effect]);
        let class = draft.class();
        // Whatever goes wrong on the way to a route may be the ingress, which owns its name and its certificate.
        let names_a_route = |line: &Statement| line.lower.replace(".apps.openshift.io", "").contains(".apps.");
        let own_lines = if draft.is_signature() { 1 } else { usize::MAX };
        let is_about_route = class.is_some() && draft.statements.iter().take(own_lines).any(names_a_route);
        let suspects: Vec<&str> = class
            .into_iter()
            .flat_map(|class| &class.suspects)
            .map(String::as_str)
            .chain(["ingress", "virtual-ips"].into_iter().filter(|_| is_about_route))
            .collect();
        let own: Vec<&str> = ours.components.iter().map(|component| component.name.as_str()).collect();
        // Routers go on serving while the API is in trouble, so that does not explain a connection that they turn away.
        let is_turned_away = is_about_route
            && own == ["ingress"]
            && class.is_some_and(|class| class.name == "refused" || class.name == "connection-closed");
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
        let upstream: BTreeSet<_> = suspects
            .iter()
            .copied()
            .chain(needs)
            .filter(|name| !(own.contains(name) || (is_turned_away && API_SERVERS.contains(name))))
            .collect();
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
                        && matches!(draft.origin, Origin::Signature { clauses: 1, .. })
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
                        || (other.severity == Severity::Critical && self.is_outage(cause))
                }
                _ => true,
            };
            let suspects_itself = other.class().is_some_and(|class| class.suspects == [*name]);
            let is_suspect = suspects.contains(name) || suspects_itself;
            if other.origin == Origin::Complaint
                && (theirs.weight >= Weight::Unknown || (is_suspect && theirs.weight == Weight::Pointer))
                && fits
            {
                self.proposals.push((Rule::UpstreamComplains, effect, cause));
            } else if other.origin != Origin::Complaint
                && other.severity > Severity::Info
                && other.subject().kind != "Alert"
                && fits
            {
                self.proposals.push((
                    if suspects.contains(name) { Rule::Suspect } else { Rule::Upstream },
                    effect,
                    cause,
                ));
            }
        }
        // No operator comes up while the bootstrap is stuck.
        if draft.subject().kind == "ClusterOperator" && ours.weight <= Weight::Pointer {
            let is_stuck =
                |at: &usize| self.drafts[*at].subject().kind == "BootstrapService" && self.profiles[*at].depth >= 4;
            let causes: Vec<_> = (0..self.drafts.len()).filter(is_stuck).collect();
            self.proposals.extend(causes.into_iter().map(|cause| (Rule::Anything, effect, cause)));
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

    /// Whether others can be expected to fail in ways of their own because of it.
    fn is_outage(&self, at: usize) -> bool {
        let draft = &self.drafts[at];
        let is_unavailable = || {
            self.gather
                .index
                .find(draft.subject())
                .is_some_and(|object| object.condition("Available", "False").is_some())
        };
        draft.is_known_cause() || self.profiles[at].weight >= Weight::Unknown || is_unavailable()
    }
}
