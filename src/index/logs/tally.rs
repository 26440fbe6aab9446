//! How often a line was seen, minute by minute.

use crate::model::time::{self, MINUTE, Seconds};

/// Counts within a window are exact while the line was seen in no more minutes than this.
const KEPT_MINUTES: usize = 240;

#[derive(Debug, Clone, Default)]
pub struct Tally {
    pub count: usize,
    /// The first and the last time, unless no line had one.
    pub span: Option<(Seconds, Seconds)>,
    /// The newest minutes in which it was seen, in order, each with its count.
    minutes: Vec<(i32, u32)>,
}

impl Tally {
    pub fn add(&mut self, time: Option<Seconds>) {
        self.count += 1;
        if let Some(time) = time {
            self.note(time, 1);
        }
    }

    pub fn merge(&mut self, later: &Tally) {
        self.count += later.count;
        let span = self.span;
        for (minute, count) in &later.minutes {
            self.note(Seconds::from(*minute) * MINUTE, *count);
        }
        self.span = span;
        later.span.into_iter().flat_map(<[_; 2]>::from).for_each(|time| self.widen(self.near(time)));
    }

    fn near(&self, time: Seconds) -> Seconds {
        self.span.map_or(time, |(_, last)| time::beside(time, last))
    }

    fn widen(&mut self, time: Seconds) {
        self.span = Some(self.span.map_or((time, time), |(first, last)| (first.min(time), last.max(time))));
    }

    fn note(&mut self, time: Seconds, count: u32) {
        let time = self.near(time);
        self.widen(time);
        let minute = time.div_euclid(MINUTE) as i32;
        match self.minutes.binary_search_by_key(&minute, |(minute, _)| *minute) {
            Ok(at) => self.minutes[at].1 = self.minutes[at].1.saturating_add(count),
            Err(at) => self.minutes.insert(at, (minute, count)),
        }
        if self.minutes.len() > KEPT_MINUTES {
            self.minutes.remove(0);
        }
    }

    pub(super) fn settle(&mut self, collected: Seconds) {
        if let Some((first, last)) = &mut self.span {
            let shift = time::settle(*last, collected) - *last;
            (*first, *last) = (*first + shift, *last + shift);
            self.minutes.iter_mut().for_each(|(minute, _)| *minute += (shift / MINUTE) as i32);
        }
    }

    pub fn last(&self) -> Option<Seconds> {
        self.span.map(|(_, last)| last)
    }

    /// The lines, and the different minutes, from `start` on. Lines with no time all count, each as a minute.
    pub fn since(&self, start: Seconds) -> (usize, usize) {
        if self.span.is_none() {
            return (self.count, self.count);
        }
        let recent = self.minutes.iter().filter(|(minute, _)| Seconds::from(*minute) >= start.div_euclid(MINUTE));
        recent.fold((0, 0), |(lines, minutes), (_, count)| (lines + *count as usize, minutes + 1))
    }

    /// When the present run began: the first line after the last silence longer than `silence`.
    pub fn onset(&self, silence: Seconds) -> Option<Seconds> {
        let gap = self.minutes.windows(2).rfind(|pair| Seconds::from(pair[1].0 - pair[0].0) * MINUTE > silence);
        gap.map(|pair| Seconds::from(pair[1].0) * MINUTE).or(self.span.map(|(first, _)| first))
    }
}
