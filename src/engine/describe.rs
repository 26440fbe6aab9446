//! Words for the unhealthy objects that no signature needs to know.

use std::collections::BTreeMap;

use super::chain;
use super::draft::{Draft, Origin};
use super::gather::{Gather, workload_name};
use super::health::{Ailment, CONFIG_DEGRADED};
use super::knowledge::Weight;
use super::statement::{self, Place, Statement};
use crate::index::logs::Source;
use crate::model::{Command, Role, Subject, listed};
use crate::signature::template::fill_command;

const STATEMENTS_PER_FINDING: usize = 8;

/// One draft for each group of like objects that fail alike.
pub fn drafts<'a>(gather: &Gather<'a>, ailments: &[&Ailment<'a>]) -> Vec<Draft<'a>> {
    let mut groups: BTreeMap<_, Vec<&Ailment>> = BTreeMap::new();
    for ailment in ailments {
        let Subject { kind, namespace, name } = &ailment.subject;
        let family = match kind.as_str() {
            "Pod" => workload_name(name, ailment.node.as_deref()),
            "ClusterOperator"
            | "MachineConfigPool"
            | "Subscription"
            | "InstallPlan"
            | "ClusterServiceVersion"
            | "Alert"
            | "Deployment"
            | "BootstrapService" => name,
            _ => "",
        };
        let error = ailment.statements.first().filter(|_| kind != "Alert").map(Statement::template);
        groups
            .entry((kind, namespace, family, ailment.check, &ailment.state, ailment.severity, error))
            .or_default()
            .push(ailment);
    }
    groups.into_values().map(|group| draft(gather, &group)).collect()
}

fn draft<'a>(gather: &Gather<'a>, group: &[&Ailment<'a>]) -> Draft<'a> {
    let first = group[0];
    let origin = if first.is_only_complaining() { Origin::Complaint } else { Origin::State };
    let mut draft = Draft::new(first.check, origin, first.severity, String::new());
    draft.subjects = group.iter().map(|ailment| ailment.subject.clone()).collect();
    draft.subjects.dedup();
    draft.nodes = group.iter().filter_map(|ailment| ailment.node.clone()).collect();
    draft.nodes.sort();
    draft.nodes.dedup();
    let statements = group
        .iter()
        .take(STATEMENTS_PER_FINDING)
        .flat_map(|ailment| &ailment.statements)
        .filter(|line| line.reading.weight > Weight::Noise);
    draft.statements = statement::best(statements, STATEMENTS_PER_FINDING).into_iter().cloned().collect();
    if draft.statements.is_empty() {
        draft.statements.extend(first.statements.first().cloned());
    }
    draft.since = group.iter().filter_map(|ailment| ailment.since).min();
    draft.is_chronic = group.iter().all(|ailment| ailment.is_chronic);
    draft.against = first.against.clone();
    draft.role = match draft.weight() {
        _ if first.check == "operator-blocks-update" => Role::Risk,
        Weight::Unknown | Weight::Specific => Role::Cause,
        _ => Role::Symptom,
    };

    let state = format!("{} {} {}", name_of(&draft), if draft.subjects.len() == 1 { "is" } else { "are" }, first.state);
    let words = draft
        .statements
        .first()
        .filter(|line| !matches!(line.place, Place::Field(..)))
        .map(|line| chain::phrase(&line.text));
    draft.title = words.filter(|words| !words.is_empty()).map_or(state.clone(), |words| format!("{state}: {words}"));
    let place = match draft.nodes.as_slice() {
        nodes if nodes.is_empty() || (draft.subject().kind == "Node" && nodes.len() == 1) => String::new(),
        nodes => format!(" ({})", listed(nodes, 7)),
    };
    let since = draft
        .since
        .map(|since| match gather.now - since {
            ..=0 => ", as of collection".to_owned(),
            age => format!(", since {}", statement::before_collection(age)),
        })
        .unwrap_or_default();
    let meaning = match (draft.class(), draft.weight()) {
        (Some(class), _) => &class.means,
        (None, Weight::Unknown) => "No signature knows this error; it is the innermost one found.",
        _ if draft.role == Role::Risk => "Updates within the minor version still work.",
        _ => "Nothing that it reports says why.",
    };
    draft.summary = format!("{state}{place}{since}. {meaning}");
    let advice =
        draft.class().map_or("Start from the first quote, and collect what the commands show.", |class| &class.advice);
    draft.remedy = advice.to_owned();
    draft.commands = commands(&draft);
    draft
}

pub fn name_of(draft: &Draft) -> String {
    let (subject, count) = (draft.subject(), draft.subjects.len());
    match subject.kind.as_str() {
        "ClusterVersion" => "The cluster".to_owned(),
        "Installer" => "The install".to_owned(),
        "BootstrapService" => format!("{} on the bootstrap node", subject.name),
        "ClusterOperator" => format!("The {} operator", subject.name),
        "Alert" if count == 1 => format!("Alert {}", subject.name),
        _ if count == 1 => subject.to_string(),
        "Pod" => format!(
            "{count} pods of {}/{}",
            subject.namespace(),
            workload_name(
                &subject.name,
                draft.nodes.iter().find(|node| subject.name.ends_with(*node)).map(String::as_str)
            )
        ),
        "Node" => format!("{count} nodes ({})", listed(&draft.nodes, 1)),
        kind => format!(
            "{count} {kind} objects ({})",
            listed(&draft.subjects.iter().map(|subject| &subject.name).collect::<Vec<_>>(), 1)
        ),
    }
}

fn commands(draft: &Draft) -> Vec<Command> {
    let subject = draft.subject();
    let container = draft.statements.iter().find_map(|statement| match statement.place {
        Place::Log(log, _) => match &log.source {
            Source::Container { container, .. } => Some(container.as_str()),
            _ => None,
        },
        _ => None,
    });
    let logs = if container.is_some() {
        "oc logs -n {namespace} {name} -c {container} --tail=100"
    } else {
        "oc logs -n {namespace} {name} --all-containers --tail=100"
    };
    let steps: &[(&str, &str)] = match subject.kind.as_str() {
        "ClusterVersion" => &[("See what it waits for", "oc adm upgrade")],
        "ClusterOperator" => &[
            ("Read the whole message", "oc describe clusteroperator {name}"),
            ("Collect its namespaces", "oc adm inspect clusteroperator/{name}"),
        ],
        "Node" if draft.signature == CONFIG_DEGRADED => &[
            (
                "Read what the controller says of it",
                "oc logs -n openshift-machine-config-operator deploy/machine-config-controller -c machine-config-controller --tail=200",
            ),
            ("Collect the daemons' logs", "oc adm inspect ns/openshift-machine-config-operator"),
        ],
        "Node" => &[
            ("See its conditions and pods", "oc describe node {name}"),
            (
                "Collect its journal; use SSH if the kubelet is down",
                "oc adm node-logs {name} -u kubelet -u crio --tail=2000",
            ),
        ],
        "Pod" => &[("See its state and events", "oc describe pod -n {namespace} {name}"), ("Read its log", logs)],
        "Installer" | "BootstrapService" => {
            &[("Collect the bootstrap logs, from the install directory", "openshift-install gather bootstrap --dir .")]
        }
        "Alert" => &[(
            "See whether it still fires",
            "oc exec -n openshift-monitoring alertmanager-main-0 -- amtool alert query {name} --alertmanager.url=http://localhost:9093",
        )],
        _ if subject.namespace.is_some() => &[
            ("See its state and events", "oc describe {kind} -n {namespace} {name}"),
            ("Collect its namespace", "oc adm inspect ns/{namespace}"),
        ],
        _ => &[("See its state and events", "oc describe {kind} {name}")],
    };
    let kind = subject.kind.to_lowercase();
    let value = |variable: &str| match variable {
        "kind" => kind.as_str(),
        "namespace" => subject.namespace(),
        "container" => container.unwrap_or_default(),
        _ => &subject.name,
    };
    steps
        .iter()
        .map(|(why, run)| Command { why: (*why).to_owned(), run: fill_command(run, value), warning: None })
        .collect()
}
