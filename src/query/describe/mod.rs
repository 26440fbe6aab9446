//! `describe`: one object in full, with its events and the findings about it.

mod containers;
mod node;
mod page;

use std::io::Write;

use super::columns::{self, View, event_table};
use super::print::citation;
use super::selection::Selection;
use super::table::{Table, cells, or_none};
use super::types::Type;
use super::{Query, Result, units};
use crate::engine;
use crate::index::{Event, Index, Object};
use crate::model::{Finding, Report, Subject, time};
use crate::redact::shorten;
use crate::signature::Catalogue;
use page::Page;

const ANNOTATION_CHARS: usize = 140;
const MOST_OWNERS: usize = 8;

#[derive(clap::Args)]
#[group(skip)]
pub struct Describe {
    #[command(flatten)]
    selection: Selection,
}

impl Describe {
    pub fn answer(
        &self,
        query: &Query,
        catalogue: &Catalogue,
        options: &engine::Options,
        out: &mut dyn Write,
    ) -> Result {
        let focus = self.selection.focus(query, &[])?.with_own_events();
        let index = query.index(&focus.with_report(engine::interest(catalogue)))?;
        let selected = self.selection.select(query, &index, |_| true)?;
        let report = engine::diagnose(&index, catalogue, options);
        let mut events: Vec<_> = index.all("Event").filter_map(Event::of).collect();
        events.sort_by(|a, b| (&a.about, a.last).cmp(&(&b.about, b.last)));

        let objects = selected.groups.iter().flat_map(|group| group.objects.iter().map(|object| (&group.of, *object)));
        for (at, (of, object)) in objects.enumerate() {
            write!(out, "{}", if at > 0 { "\n\n" } else { "" })?;
            let mut page = Page { out, now: index.now };
            heading(&mut page, &index, of, object)?;
            conditions(&mut page, object)?;
            body(&mut page, &index, of, object)?;
            own_events(&mut page, &index, object, &events)?;
            findings(&mut page, &report, &object.subject())?;
        }
        selected.outcome()
    }
}

fn heading(page: &mut Page, index: &Index, of: &Type, object: &Object) -> Result {
    page.field(0, "Name", &object.name)?;
    page.field(0, "Namespace", &object.namespace)?;
    page.field(0, "Kind", &format!("{} {}", object.kind, object.str("apiVersion")))?;
    page.field(0, "File", &citation(object, object.root()))?;
    page.time(0, "Created", object.created())?;
    page.time(0, "Deleted", object.root().time("metadata.deletionTimestamp"))?;
    page.field(0, "Labels", &or_none(View::pairs(object.at("metadata.labels")).join("\n")))?;
    let annotations = object.root().items("metadata.annotations").map(|annotation| {
        let text =
            format!("{}: {}", annotation.key(), annotation.text().split_whitespace().collect::<Vec<_>>().join(" "));
        shorten(&text, ANNOTATION_CHARS).into_owned()
    });
    page.field(0, "Annotations", &or_none(annotations.collect::<Vec<_>>().join("\n")))?;
    page.lines(0, "Finalizers", object.root().items("metadata.finalizers").map(|finalizer| finalizer.text()))?;
    page.lines(0, "Owned By", object.owners().map(|owner| lineage(index, owner)))?;

    let row = columns::table(index, of, &[object], true);
    let is_new = |(header, cell): &(&String, &String)| {
        !matches!(header.as_str(), "NAME" | "AGE" | "MESSAGE" | "CONTAINERS" | "IMAGES") && *cell != "<none>"
    };
    for (header, cell) in row.headers.iter().zip(&row.rows[0]).filter(is_new) {
        let word = |word: &str| match word.char_indices().nth(1) {
            Some((at, _)) if word != "IP" => word[..at].to_owned() + &word[at..].to_lowercase(),
            _ => word.to_owned(),
        };
        page.field(0, &header.split([' ', '-']).map(word).collect::<Vec<_>>().join(" "), cell)?;
    }
    Ok(())
}

/// "ReplicaSet/a-5d4, of Deployment/a".
fn lineage(index: &Index, owner: Subject) -> String {
    let owners = std::iter::successors(Some(owner), |owner| index.find(owner)?.owners().next()).take(MOST_OWNERS);
    owners.map(|owner| format!("{}/{}", owner.kind, owner.name)).collect::<Vec<_>>().join(", of ")
}

fn conditions(page: &mut Page, object: &Object) -> Result {
    if object.conditions().next().is_some() {
        page.title(0, "Conditions")?;
    }
    for condition in object.conditions() {
        let since = condition
            .since()
            .map(|since| format!(" for {}, since {}", units::age(Some(since), page.now), time::rfc3339(since)));
        let reason = condition.node.get("reason").map(|reason| format!(" ({})", reason.text()));
        // A ClusterServiceVersion's conditions are the phases that it went through.
        let state = condition
            .node
            .get("phase")
            .map_or(format!("{}={}", condition.kind, condition.status), |phase| phase.text().into());
        page.text(2, &format!("{state}{}{}", reason.unwrap_or_default(), since.unwrap_or_default()))?;
        page.text(4, &condition.node.str("message"))?;
    }
    Ok(())
}

/// What has no section of its own is shown as it is, so that nothing is left out.
fn body(page: &mut Page, index: &Index, of: &Type, object: &Object) -> Result {
    let mut shown = vec!["apiVersion", "kind", "metadata", "status.conditions"];
    if of.is("Pod") {
        shown.extend([
            "spec.initContainers",
            "spec.containers",
            "status.initContainerStatuses",
            "status.containerStatuses",
        ]);
        containers::write(page, object.at("spec"), object.at("status"))?;
    } else if of.is("Node") {
        shown.extend(["status.images", "status.capacity", "status.allocatable"]);
        node::write(page, index, object)?;
    } else if object.at("spec.template.spec.containers").is_some() {
        shown.extend(["spec.template.spec.initContainers", "spec.template.spec.containers"]);
        containers::write(page, object.at("spec.template.spec"), None)?;
    } else if of.is("Secret") {
        shown.push("data");
        page.lines(0, "Keys", object.root().items("data").map(|entry| entry.key()))?;
    }
    let shown: Vec<_> = shown.into_iter().filter_map(|path| object.at(path)).collect();
    page.yaml(object.root(), &shown)
}

/// `events` is sorted by subject, then time.
fn own_events(page: &mut Page, index: &Index, object: &Object, events: &[Event]) -> Result {
    let subject = object.subject();
    let own = events[events.partition_point(|event| event.about < subject)..].iter();
    let own: Vec<_> = own.take_while(|event| event.about == subject).map(|event| event.object).collect();
    if own.is_empty() {
        let namespace = if object.namespace.is_empty() { "default" } else { &object.namespace };
        return page.field(
            0,
            "Events",
            if index.was_collected("Event", namespace) { "<none>" } else { "<not collected>" },
        );
    }
    let Table { rows, .. } = event_table(&own, index.now);
    let rows = rows.into_iter().map(|row| cells![row[1], row[2], row[0], row[4]]);
    page.table("Events", Table::new("Type|Reason|Age|Message", rows))
}

fn findings(page: &mut Page, report: &Report, subject: &Subject) -> Result {
    let own: Vec<_> = report.findings.iter().filter(|finding| finding.subjects.contains(subject)).collect();
    if own.is_empty() {
        return page.field(0, "Findings", "<none>");
    }
    page.title(0, "Findings")?;
    let cause_of =
        |finding: &&Finding| report.findings.iter().find(|other| Some(&other.id) == finding.caused_by.as_ref());
    for finding in own {
        page.text(2, &format!("[{}] {}", finding.severity, finding.title))?;
        let root = std::iter::successors(cause_of(&finding), cause_of).take(report.findings.len()).last();
        page.field(4, "Caused By", root.map_or("", |root| &root.title))?;
        page.lines(
            4,
            "Evidence",
            finding.evidence.iter().take(2).map(|quote| format!("{}:{}", quote.path, quote.line)),
        )?;
        page.field(4, "Remedy", &finding.remedy)?;
    }
    Ok(())
}
