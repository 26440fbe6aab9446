//! The settings that depart from their defaults and bear on a fault.

use std::cmp::Reverse;

use crate::document::Node;
use crate::engine::draft::{Draft, Origin};
use crate::engine::gather::Gather;
use crate::engine::knowledge::{self, SETTINGS, Setting};
use crate::engine::statement::{Place, Statement, before_collection};
use crate::index::{Object, Selector};
use crate::model::time::{HOUR, MINUTE, Seconds};

/// A setting that departs from its default.
pub struct Departure<'a> {
    setting: &'static Setting,
    object: &'a Object,
    field: Node<'a>,
    path: &'static str,
}

pub fn departures<'a>(gather: &Gather<'a>) -> Vec<Departure<'a>> {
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
pub fn settings<'a>(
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
