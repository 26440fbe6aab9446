//! What a root cause is told beyond its own words: settings that bear on it, what changed, and what does not fit.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::draft::{Draft, Origin};
use super::gather::Gather;
use super::knowledge::{self, SETTINGS, Setting, Weight};
use super::rank::Family;
use super::statement::{self, Place, Statement, before_collection};
use crate::document::Node;
use crate::index::{Object, Selector};
use crate::model::time::{self, HOUR, MINUTE, Seconds};
use crate::model::{Role, Severity};

/// Only the first roots are read closely, so only they are worth the search.
const ENRICHED_ROOTS: usize = 5;
const FIRST_QUOTES: usize = 3;

/// A setting that departs from its default.
struct Departure<'a> {
    setting: &'static Setting,
    object: &'a Object,
    field: Node<'a>,
    path: &'static str,
}

pub fn add<'a>(gather: &Gather<'a>, drafts: &mut [Draft<'a>], families: &[Family]) {
    let faults: Vec<_> = families
        .iter()
        .filter(|family| drafts[family[0]].severity > Severity::Info && drafts[family[0]].role != Role::Risk)
        .take(ENRICHED_ROOTS)
        .collect();
    if faults.is_empty() {
        return;
    }
    let (departures, changes) = (departures(gather), changes(gather));
    for family in faults {
        let members = || family.iter().map(|at| &drafts[*at]);
        let onset = members().filter_map(|draft| draft.since).min();
        let leads = settings(gather, &departures, &members().collect::<Vec<_>>(), onset);
        let mut others: Vec<_> =
            statement::best(members().skip(1).flat_map(|draft| &draft.statements), FIRST_QUOTES + 2)
                .into_iter()
                .cloned()
                .collect();
        others.extend(unexplained(drafts, families, family[0]));
        let against = against(gather, &drafts[family[0]], members());

        let root = &mut drafts[family[0]];
        root.against.extend(against);
        let is_near = |at: Seconds| onset.is_some_and(|onset| (onset - HOUR..=onset + 2 * MINUTE).contains(&at));
        let near = changes.iter().rev().filter(|(at, _)| is_near(*at)).take(3);
        root.changes = near.map(|(at, what)| format!("{what} at {}.", time::readable(*at))).collect();
        for (sentence, _) in leads.iter().take(2) {
            root.summary.extend([" ", sentence]);
        }
        choose_quotes(root, others, leads.into_iter().map(|(_, quote)| quote).collect());
    }
}

/// The first quotes are all that many people read: the root's own, then whatever says the most, then a setting.
fn choose_quotes<'a>(root: &mut Draft<'a>, others: Vec<Statement<'a>>, mut leads: Vec<Statement<'a>>) {
    if !root.statements.iter().all(Statement::is_bare) || !others.is_empty() {
        root.statements.retain(|line| !line.is_bare());
    }
    let keep =
        if root.is_signature() { root.statements.len().min(FIRST_QUOTES - 1) } else { root.statements.len().min(1) };
    let mut rest = root.statements.split_off(keep);
    let is_worth_a_place = |own: &Statement| {
        (root.is_known_cause() || (keep == 1 && own.reading.weight >= Weight::Unknown))
            && root.statements.iter().all(|quoted| quoted.template() != own.template())
    };
    if rest.first().is_some_and(is_worth_a_place) {
        root.statements.push(rest.remove(0));
    }
    let said: BTreeSet<_> = root.statements.iter().map(Statement::template).collect();
    // Beside an error that explains the fault, its consequences' symptoms are only padding.
    let least = if root.weight() >= Weight::Unknown { Weight::Unknown } else { Weight::Symptom };
    let others = others.iter().filter(|line| line.reading.weight >= least);
    let own = rest.iter().filter(|line| {
        !matches!(line.place, Place::Log(..))
            || line.reading.weight >= Weight::Pointer
            || root.weight() == Weight::Symptom
    });
    let fresh = own.chain(others).filter(|line| {
        line.reading.weight > Weight::Noise && !said.contains(&line.template()) && (!line.is_bare() || said.is_empty())
    });
    root.statements.extend(statement::best(fresh, FIRST_QUOTES).into_iter().cloned().collect::<Vec<_>>());
    leads.truncate(2);
    let at = root.statements.len().min(FIRST_QUOTES - 1);
    root.statements.splice(at..at, leads);
}

/// The best words of the roots that explain nothing, for a fault that nothing explains or that is near them.
fn unexplained<'a>(drafts: &[Draft<'a>], families: &[Family], root: usize) -> Vec<Statement<'a>> {
    let strays = families
        .iter()
        .map(|family| &drafts[family[0]])
        .filter(|draft| draft.severity < drafts[root].severity && draft.role != Role::Risk && !draft.is_chronic);
    let lead = |draft: &Draft<'a>| {
        Some(
            Statement { note: Some("a lead from elsewhere in the cluster".to_owned()), ..draft.best()?.clone() }
                .standing(-3),
        )
    };
    let suspects = drafts[root].class().map_or(&[][..], |class| &class.suspects);
    let is_near = |namespace: &String| {
        let host = format!(".{namespace}.svc");
        drafts[root].subject().namespace() == namespace
            || drafts[root].statements.iter().any(|line| line.lower.contains(&host))
    };
    let is_suspect = |draft: &Draft| {
        draft.components().iter().any(|component| suspects.contains(&component.name))
            || (draft.depth() >= 4 && draft.subject().namespace.as_ref().is_some_and(is_near))
    };
    strays
        .filter(|draft| is_suspect(draft) || (draft.depth() >= 4 && drafts[root].depth() < 4))
        .take(2)
        .filter_map(lead)
        .collect()
}

fn departures<'a>(gather: &Gather<'a>) -> Vec<Departure<'a>> {
    fn is_set(field: Node) -> bool {
        if field.scalar().is_some() {
            !field.is_null() && !matches!(&*field.text(), "" | "false")
        } else {
            field.children().any(is_set)
        }
    }
    let mut found = Vec::new();
    for setting in SETTINGS.iter() {
        for object in gather.index.select(Selector::parse(&setting.object), "*") {
            let fields = setting
                .fields
                .iter()
                .flat_map(|path| object.root().select(path).into_iter().map(move |field| (path, field)));
            let departing = fields.filter(|(_, field)| {
                is_set(*field) && !setting.defaults.iter().any(|default| *default == field.text())
            });
            let applies = || {
                setting.test.as_ref().is_none_or(|test| {
                    gather.with_scope(object.root(), &[], &[], |scope| test.is_true(scope)) != Ok(false)
                })
            };
            found.extend(departing.take(4).filter(|_| applies()).map(|(path, field)| Departure {
                setting,
                object,
                field,
                path,
            }));
        }
    }
    found
}

/// The settings that bear on a family, the strongest first, each as a sentence and a quote.
fn settings<'a>(
    gather: &Gather<'a>,
    departures: &[Departure<'a>],
    family: &[&Draft],
    onset: Option<Seconds>,
) -> Vec<(String, Statement<'a>)> {
    let bears = |departure: &Departure, draft: &Draft| {
        let subject = departure.object.subject();
        let components = draft.components();
        let is_part = |name: &str| components.iter().any(|component| component.name == name);
        departure.setting.bears_on.iter().any(|name| match name.as_str() {
            "nodes" => draft.subject().kind == "Node",
            "namespace" if subject.kind == "Pod" => draft.subjects.contains(&subject),
            "namespace" => {
                let home = if subject.kind == "Namespace" { Some(&subject.name) } else { subject.namespace.as_ref() };
                (home.is_some() && home == draft.subject().namespace.as_ref())
                    || knowledge::component_of(&subject).is_some_and(|component| is_part(&component.name))
            }
            name => is_part(name),
        })
    };
    let score = |departure: &Departure| {
        let fits_class = family
            .iter()
            .take(32)
            .filter_map(|draft| draft.class())
            .any(|class| departure.setting.classes.contains(&class.name));
        let says = |words: &str| family[0].statements.iter().any(|line| line.lower.contains(words));
        let name = &*departure.object.name;
        let is_own = !departure.setting.bears_on.is_empty() && family[0].subjects.contains(&departure.object.subject());
        let is_named = is_own
            || (name.contains('-') && &*departure.object.kind != "Node" && says(&format!("\"{name}\"")))
            || departure.setting.words.iter().any(|word| says(word));
        let reach = if is_named || bears(departure, family[0]) {
            2
        } else {
            i32::from(family.iter().take(32).any(|draft| draft.origin == Origin::State && bears(departure, draft)))
        };
        let changed = last_change(departure.object);
        let is_fresh = changed
            .zip(onset)
            .is_some_and(|(changed, onset)| (onset - 2 * HOUR..=onset + 5 * MINUTE).contains(&changed))
            && !gather.is_from_install(changed);
        let source = departure.field.source().to_lowercase();
        let mut words =
            source.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| word.len() >= 4).skip(1).take(16);
        let is_echoed = is_named || words.any(says);
        let base = reach + 2 * i32::from(fits_class);
        let is_lead = base >= 2 || (base == 1 && (is_fresh || is_echoed));
        // A signature that compares objects has already looked at the settings.
        let is_wanted = !family[0].is_known_cause()
            || (family[0].statements.iter().all(|line| !matches!(line.place, Place::Field(..)))
                && base + i32::from(is_fresh || is_echoed) > 2);
        (is_lead && is_wanted).then(|| base + 2 * i32::from(is_fresh) + i32::from(is_echoed))
    };
    let mut scored: Vec<_> = departures.iter().filter_map(|departure| Some((score(departure)?, departure))).collect();
    scored.sort_by_key(|(score, _)| Reverse(*score));
    scored.dedup_by_key(|(_, departure)| (departure.path, departure.field.source()));
    let worded = |(_, departure): (i32, &Departure<'a>)| {
        let changed = last_change(departure.object)
            .map(|at| format!(", last changed {}", before_collection(gather.now - at)))
            .unwrap_or_default();
        let sentence = format!(
            "Lead: {} sets {}, which is not the default{changed}.",
            departure.object.subject(),
            departure.path.replace("[]", "")
        );
        (
            sentence,
            Statement {
                note: Some(format!("{}, not the default", departure.object.subject())),
                ..Statement::field(departure.object, departure.field)
            },
        )
    };
    scored.into_iter().take(2).map(worded).collect()
}

/// When the object's spec was last written, as far as its managed fields tell.
fn last_change(object: &Object) -> Option<Seconds> {
    let writes = object.root().items("metadata.managedFields").filter(|write| write.get("subresource").is_none());
    writes.filter_map(|write| write.time("time")).chain(object.created()).max()
}

/// Updates, reboots and edits by people, oldest first.
pub(super) fn changes(gather: &Gather) -> Vec<(Seconds, String)> {
    let index = gather.index;
    let history = index.all("ClusterVersion").flat_map(|version| version.root().items("status.history"));
    let mut changes: Vec<_> = history
        .filter_map(|entry| Some((entry.time("startedTime")?, format!("The move to {} began", entry.str("version")))))
        .collect();
    changes.pop();
    changes.extend(
        gather
            .events
            .get("Rebooted")
            .into_iter()
            .flatten()
            .map(|event| (event.first(), format!("{} rebooted", event.about))),
    );
    changes.extend(
        index
            .all("MachineConfig")
            .filter_map(|config| Some((config.created()?, format!("{} was created", config.subject())))),
    );
    let is_by_hand = |manager: &str| {
        ["kubectl", "Mozilla", "OpenAPI-Generator", "helm", "argocd"].iter().any(|tool| manager.starts_with(tool))
            || manager == "oc"
    };
    for object in index.kinds().filter(|(kind, _)| *kind != "Event").flat_map(|(_, objects)| objects) {
        let edits = object.root().items("metadata.managedFields").filter(|write| is_by_hand(&write.str("manager")));
        changes.extend(edits.filter_map(|write| {
            Some((write.time("time")?, format!("{} was edited by {}", object.subject(), write.str("manager"))))
        }));
    }
    // The installer still writes a few things after the cluster calls the install complete.
    changes.retain(|(at, _)| !gather.is_from_install(Some(*at - 2 * MINUTE)) && !index.cluster.installing);
    changes.sort();
    changes
}

/// A standing condition wins over a healthy-looking neighbour, but the reader should know of it.
fn against<'d, 'a: 'd>(
    gather: &Gather,
    root: &Draft,
    family: impl Iterator<Item = &'d Draft<'a>> + Clone,
) -> Option<String> {
    let subject = root.subject();
    if subject.kind == "ClusterOperator"
        && family.clone().all(|draft| draft.subject().kind != "Pod" || draft.origin == Origin::Complaint)
    {
        let namespace = knowledge::component(&subject.name)?.namespaces.first()?;
        let pods = gather.index.in_namespace("Pod", namespace).filter(|pod| pod.str("status.phase") == "Running");
        let speaks_of_pods =
            root.statements.iter().any(|line| line.lower.contains("pod") || line.lower.contains("replica"));
        let is_all_ready = pods.clone().count() > 0 && pods.clone().all(|pod| pod.condition("Ready", "True").is_some());
        return (speaks_of_pods && is_all_ready)
            .then(|| format!("The {} running pods in {namespace} are all Ready.", pods.count()));
    }
    let has_failing_object = family.into_iter().any(|draft| draft.origin == Origin::State);
    (root.origin == Origin::Complaint && !has_failing_object)
        .then(|| "No object that depends on it is unhealthy.".to_owned())
}
