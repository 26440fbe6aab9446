//! What a clause matches among events and log lines, which count only while they are recent.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::Row;
use super::facts::distinct_lines;
use super::sources::{Match, Matcher, Spot, filled};
use crate::document::Document;
use crate::engine::gather::RECENT_EVENT;
use crate::engine::statement::Statement;
use crate::index::Selector;
use crate::index::logs::Source;
use crate::model::time::{MINUTE, Seconds};
use crate::pattern::fits;
use crate::signature::Clause;

const RECENT_LINE: Seconds = 10 * MINUTE;

impl<'a> Matcher<'a> {
    pub(super) fn events(&self, clause: &Clause, row: &Row, is_in_namespace: impl Fn(&str) -> bool) -> Vec<Match<'a>> {
        let gather = self.facts.gather;
        let (from, about) =
            (gather.now - clause.within.map_or(RECENT_EVENT, |span| span.0), filled(&clause.about, row));
        let is_wanted = |reason: &str| clause.event.iter().any(|glob| fits(glob, reason));
        let is_any = clause.event.iter().all(|glob| glob == "*");
        let could_match = |reason: &str| {
            let words = || {
                distinct_lines(
                    gather.events[reason].iter().map(|event| event.message.text().to_ascii_lowercase().into()),
                )
            };
            clause
                .regex
                .as_ref()
                .filter(|_| clause.field.is_none())
                .is_none_or(|pattern| pattern.could_match(self.facts.event_words[reason].get_or_init(words)))
        };
        let events = gather
            .events
            .iter()
            .filter(|(reason, _)| is_wanted(reason) && could_match(reason))
            .flat_map(|(_, events)| events);
        let mut matches = Vec::new();
        for event in events.filter(|event| {
            event.last >= from && (event.is_warning || !is_any) && is_in_namespace(&event.object.namespace)
        }) {
            let subject = &event.about;
            let is_about = |text: &Cow<str>| {
                Selector { group: None, ..Selector::parse(text) }.fits(&subject.kind, "", &subject.name)
            };
            if !about.is_empty() && !about.iter().any(is_about) {
                continue;
            }
            let field =
                clause.field.as_ref().map_or(Some(event.message), |path| event.object.root().select(path).pop());
            let mut lines = Vec::new();
            field.into_iter().for_each(|field| {
                self.read(clause, row, event.object, Spot { field, variables: Vec::new(), since: None }, &mut lines)
            });
            matches.extend(lines.into_iter().take(1).map(|found| Match {
                subject: subject.clone(),
                statement: found.statement.counted_as(event),
                since: Some(event.first()),
                count: event.count(),
                ..found
            }));
        }
        matches
    }

    pub(super) fn lines(&self, clause: &Clause, row: &Row) -> Vec<Match<'a>> {
        let gather = self.facts.gather;
        let from = gather.now - clause.within.map_or(RECENT_LINE, |span| span.0);
        let mut by_speaker: BTreeMap<_, Match> = BTreeMap::new();
        for (log, hit) in self.facts.hits.get(&clause.watch).into_iter().flatten() {
            let (count, minutes) =
                if log.source.is_timeless() { (hit.tally.count, hit.tally.count) } else { hit.tally.since(from) };
            // A bootstrap unit that went on to finish has outlived what it logged.
            if count == 0 || log.has_finished() {
                continue;
            }
            let subject = gather.speaker(log, &hit.sample);
            let container = if let Source::Container { container, .. } = &log.source { container.as_str() } else { "" };
            let this = Document::from_value(&serde_json::json!({
                "namespace": subject.namespace(), "pod": if subject.kind == "Pod" { subject.name.as_str() } else { "" }, "container": container,
                "node": gather.node_of(&subject).unwrap_or_else(|| hit.sample.host.to_string()),
            }));
            let Some(variables) = self.tested(clause, row, this.root(), &log.path, hit.variables.clone()) else {
                continue;
            };
            let (statement, since) = (
                Statement::of_log(log, &hit.sample, Some(&hit.tally)),
                hit.tally.onset(RECENT_LINE).filter(|_| !log.source.is_timeless()),
            );
            let found = Match {
                subject: subject.clone(),
                statement,
                since,
                variables: variables.clone(),
                this: None,
                count,
                minutes,
            };
            // One journal is collected twice; the files of a container follow one another.
            by_speaker
                .entry((subject, variables))
                .and_modify(|known| {
                    let total = |a: usize, b: usize| if container.is_empty() { a.max(b) } else { a + b };
                    (known.count, known.minutes) = (total(known.count, count), total(known.minutes, minutes));
                })
                .or_insert(found);
        }
        by_speaker.into_values().collect()
    }
}
