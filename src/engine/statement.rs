//! One thing that the gather says, and the place where it says it.

use std::ops::Range;

use super::chain::{self, Reading};
use super::knowledge::Weight;
use crate::document::Node;
use crate::index::logs::{Log, Sample, Tally};
use crate::index::{Event, Object};
use crate::model::time::{self, Seconds};
use crate::model::{Evidence, counted};

const CONTEXT_LINES: usize = 4;
/// A message can be a whole log; its two ends say the most.
const MESSAGE_END_LINES: usize = 20;

#[derive(Clone)]
pub enum Place<'a> {
    /// One line of a text field, which begins at this offset of the field's value.
    Message(&'a Object, Node<'a>, usize),
    /// A field as the file spells it.
    Field(&'a Object, Node<'a>),
    Log(&'a Log, &'a Sample),
}

#[derive(Clone)]
pub struct Statement<'a> {
    pub text: String,
    pub lower: String,
    pub place: Place<'a>,
    pub reading: Reading,
    /// Orders statements of equal weight: a process's dying words above a standing condition, a passing log line below.
    pub standing: i8,
    /// How often it was seen, with the first and last time.
    pub seen: Option<(usize, Option<(Seconds, Seconds)>)>,
    pub note: Option<String>,
}

impl<'a> Statement<'a> {
    fn new(text: &str, place: Place<'a>) -> Self {
        let lower = text.to_ascii_lowercase();
        Self { text: text.to_owned(), reading: chain::read(&lower), lower, place, standing: 0, seen: None, note: None }
    }

    /// The line of a text field that lies at `range` of its value, `text`.
    pub fn line(object: &'a Object, field: Node<'a>, text: &str, range: Range<usize>) -> Self {
        Self::new(&text[range.clone()], Place::Message(object, field, range.start))
    }

    /// One statement for each line of a text field.
    pub fn lines(object: &'a Object, field: Node<'a>) -> Vec<Self> {
        let text = field.text();
        let mut lines = line_ranges(&text).collect::<Vec<_>>();
        if lines.len() > 2 * MESSAGE_END_LINES {
            lines.drain(MESSAGE_END_LINES..lines.len() - MESSAGE_END_LINES);
        }
        lines.into_iter().map(|range| Self::line(object, field, &text, range)).collect()
    }

    /// A field that is evidence by its value, not by what it says.
    pub fn field(object: &'a Object, field: Node<'a>) -> Self {
        let is_secret = &*object.kind == "Secret"
            && ["data", "stringData"].iter().any(|key| object.at(key).is_some_and(|data| data.holds(field)));
        let text = if is_secret { format!("{}:", field.key()) } else { field.source().into_owned() };
        let reading = Reading { class: None, weight: Weight::Symptom, focus: 0..0 };
        Self {
            lower: text.to_ascii_lowercase(),
            text,
            place: Place::Field(object, field),
            reading,
            standing: -2,
            seen: None,
            note: None,
        }
    }

    /// The lines of the `message` of a condition or a container state; failing that, its reason or type.
    pub fn of_state(object: &'a Object, state: Node<'a>) -> Vec<Self> {
        let message = state.get("message").map(|message| Self::lines(object, message)).unwrap_or_default();
        let label =
            || ["reason", "type"].iter().filter_map(|key| state.get(key)).find(|field| !field.text().is_empty());
        if message.is_empty() { vec![Self::field(object, label().unwrap_or(state))] } else { message }
    }

    pub fn of_event(event: &Event<'a>) -> Vec<Self> {
        Self::lines(event.object, event.message).into_iter().map(|line| line.counted_as(event)).collect()
    }

    pub fn counted_as(self, event: &Event) -> Self {
        Self {
            seen: Some((event.count(), Some((event.first(), event.last)))),
            note: Some(format!("event {}", event.reason)),
            ..self
        }
    }

    pub fn of_log(log: &'a Log, sample: &'a Sample, tally: Option<&Tally>) -> Self {
        Self { seen: tally.map(|tally| (tally.count, tally.span)), ..Self::new(&sample.text, Place::Log(log, sample)) }
    }

    pub fn standing(self, standing: i8) -> Self {
        Self { standing, ..self }
    }

    /// Lowers the weight, for a line that may have nothing to do with the fault.
    pub fn at_most(mut self, weight: Weight) -> Self {
        self.reading.weight = self.reading.weight.min(weight);
        self
    }

    /// Raises the weight of a line that matters whatever its words, unless they are known to say little.
    pub fn at_least(mut self, weight: Weight) -> Self {
        if self.reading.class.is_none() {
            self.reading.weight = self.reading.weight.max(weight);
        }
        self
    }

    /// For the line that a process died of: whatever follows its known symptom is the error.
    pub fn fatal(mut self) -> Self {
        let rest = self.lower[self.reading.focus.end..].trim_start_matches([':', ' ']);
        if self.reading.weight == Weight::Symptom && rest.split(' ').count() >= 3 {
            (self.reading.class, self.reading.focus) = (None, self.lower.len() - rest.len()..self.lower.len());
        }
        self.at_least(Weight::Unknown)
    }

    pub fn last_seen(&self) -> Option<Seconds> {
        Some(self.seen?.1?.1)
    }

    pub fn is_same_log_line(&self, other: &Self) -> bool {
        matches!((&self.place, &other.place), (Place::Log(_, ours), Place::Log(_, theirs)) if std::ptr::eq(*ours, *theirs))
    }

    /// It only shows that the object exists.
    pub fn is_bare(&self) -> bool {
        let Place::Field(object, field) = self.place else { return false };
        match &*field.key() {
            "name" => field.text() == *object.name,
            key => matches!(key, "type" | "alertname" | "version"),
        }
    }

    /// Of two symptoms, one that is known to be bad comes before what may be a line about a healthy part.
    pub fn rank(&self) -> (Weight, i8, bool) {
        (self.reading.weight, self.standing, self.reading.class.is_some())
    }

    /// The same for statements that differ only in names and numbers.
    pub fn template(&self) -> u64 {
        let focus = Some(self.reading.focus.clone()).filter(|focus| !focus.is_empty()).unwrap_or(0..self.lower.len());
        crate::index::logs::line::template(self.lower[focus].as_bytes())
    }

    /// Like [`Self::template`], but of the whole line and not only the link that decided it.
    pub fn line_template(&self) -> u64 {
        crate::index::logs::line::template(self.lower.as_bytes())
    }

    pub fn evidence(&self, now: Seconds, with_context: bool) -> Evidence {
        let in_object = |object: &Object, field: Node, line| {
            // These hold little but credentials.
            let may_show = with_context
                && !matches!(&*object.kind, "Secret" | "OAuthClient" | "ControllerConfig" | "MachineConfig");
            (object.path.to_string(), line, may_show.then(|| field.excerpt(line, CONTEXT_LINES)))
        };
        let (path, line, context) = match &self.place {
            Place::Message(object, field, offset) => in_object(object, *field, field.line_of(*offset)),
            Place::Field(object, field) => in_object(object, *field, field.line()),
            Place::Log(log, sample) => (log.path.to_string(), sample.line, sample.context.as_deref().cloned()),
        };
        let is_timeless = matches!(self.place, Place::Log(log, _) if log.source.is_timeless());
        let seen = self.seen.map(|(count, span)| match span.filter(|_| !is_timeless) {
            Some((first, last)) if count > 1 => {
                format!("{count} times in {}, last {}", time::span(last - first), before_collection(now - last))
            }
            Some((_, last)) => before_collection(now - last),
            None => counted(count, "time"),
        });
        let note = self.note.iter().chain(&seen).map(String::as_str).collect::<Vec<_>>().join(", ");
        let focus = Some(&self.text[self.reading.focus.clone()])
            .filter(|focus| !focus.is_empty() && focus.len() < self.text.len());
        Evidence {
            path,
            line,
            text: self.text.clone(),
            note: Some(note).filter(|note| !note.is_empty()),
            focus: focus.map(str::to_owned),
            context,
        }
    }
}

pub fn before_collection(age: Seconds) -> String {
    if age > 0 { format!("{} before collection", time::span(age)) } else { "during collection".to_owned() }
}

/// The lines of a message that have something on them.
pub fn line_ranges(text: &str) -> impl Iterator<Item = Range<usize>> {
    let lines = text.lines().map(str::trim).filter(|line| line.contains(char::is_alphanumeric));
    let ranges = lines.map(|line| {
        let start = line.as_ptr().addr() - text.as_ptr().addr();
        start..start + line.len()
    });
    crate::redact::quotable(text, ranges.collect()).into_iter()
}

/// The `most` statements that say the most, without two that say the same.
pub fn best<'s, 'a>(statements: impl IntoIterator<Item = &'s Statement<'a>>, most: usize) -> Vec<&'s Statement<'a>> {
    let mut sorted: Vec<_> = statements.into_iter().collect();
    sorted.sort_by_key(|statement| std::cmp::Reverse(statement.rank()));
    let mut said = rustc_hash::FxHashSet::default();
    sorted.into_iter().filter(|statement| said.insert(statement.template())).take(most).collect()
}
