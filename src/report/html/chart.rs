//! Places a timeline's marks, in percent of the picture's width.

use crate::model::time::{self, DAY, HOUR, MINUTE, Seconds};
use crate::model::{Mark, Timeline, Tone};
use crate::redact::shorten;

/// About how much of the picture's width a letter takes.
const PERCENT_PER_CHAR: f64 = 1.2;
const MOST_TICKS: Seconds = 7;
const STEPS: [Seconds; 9] = [10 * MINUTE, 15 * MINUTE, 30 * MINUTE, HOUR, 2 * HOUR, 3 * HOUR, 6 * HOUR, 12 * HOUR, DAY];

pub struct Chart<'r> {
    pub timeline: &'r Timeline,
    /// The place and the label of each tick.
    pub ticks: Vec<(String, String)>,
}

impl<'r> Chart<'r> {
    pub fn new(timeline: &'r Timeline) -> Self {
        let mut chart = Self { timeline, ticks: Vec::new() };
        let least = (timeline.to - timeline.from) / MOST_TICKS;
        let step = STEPS.into_iter().find(|step| *step > least).unwrap_or((least / DAY + 1) * DAY);
        // A label at the very edge would be cut off.
        let (first, last) = (timeline.from + least / 4, timeline.to - least / 4);
        let times = (first.div_euclid(step) + 1..=last.div_euclid(step)).map(|count| count * step);
        let label = |at: Seconds| {
            let stamp = time::rfc3339(at);
            let (date, clock) = stamp.split_once('T').unwrap_or_default();
            if at % DAY == 0 { date } else { &clock[..5] }.to_owned()
        };
        chart.ticks = times.map(|at| (chart.x(&at), label(at))).collect();
        chart
    }

    fn percent(&self, at: Seconds) -> f64 {
        let Timeline { from, to, .. } = *self.timeline;
        ((at - from) as f64 * 100.0 / (to - from).max(1) as f64).clamp(0.0, 100.0)
    }

    pub fn x(&self, at: &Seconds) -> String {
        format!("{:.2}%", self.percent(*at))
    }

    pub fn width(&self, mark: &Mark) -> String {
        format!("{:.2}%", (self.percent(mark.to) - self.percent(mark.from)).max(0.4))
    }

    /// The place and the words for the topmost bar of a lane, if it is wide enough for any.
    pub fn caption(&self, marks: &[Mark]) -> Option<(String, String)> {
        let top = marks.iter().rfind(|mark| mark.from < mark.to)?;
        let room = ((self.percent(top.to) - self.percent(top.from)) / PERCENT_PER_CHAR) as usize;
        (room >= top.label.len().min(12)).then(|| (self.x(&top.from), shorten(&top.label, room).into_owned()))
    }

    pub fn is_empty(&self) -> bool {
        self.timeline.tracks.iter().all(|track| track.lanes.is_empty())
    }

    pub fn span(&self) -> String {
        format!("{} to {}", time::readable(self.timeline.from), time::readable(self.timeline.to))
    }

    pub fn onset(&self) -> String {
        self.timeline.onset.map(time::readable).unwrap_or_default()
    }

    pub fn class(&self, mark: &Mark) -> &'static str {
        match mark.tone {
            Tone::Recovery => "ok",
            Tone::Change => "change",
            Tone::Warning => "warning",
            Tone::Failure => "critical",
        }
    }

    pub fn tooltip(&self, mark: &Mark) -> String {
        let length =
            if mark.to > mark.from { format!(", for {}", time::span(mark.to - mark.from)) } else { String::new() };
        format!("{}: {}{length}", mark.label, time::readable(mark.from))
    }
}
