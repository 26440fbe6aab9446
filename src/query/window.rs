//! Spans of time as they are typed. All count from the collection, and all are in UTC.

use std::ops::RangeInclusive;
use std::str::FromStr;

use jiff::civil::{DateTime, Time};
use jiff::tz::Offset;

use super::{Error, Result};
use crate::index::Index;
use crate::model::time::{self, DAY, HOUR, Seconds};

#[derive(Debug, Clone, Copy)]
pub enum Moment {
    At(Seconds),
    /// Seconds after midnight, on the last day that puts it before the end of the collection.
    Clock(Seconds),
    /// Before the collection. `journalctl` writes it with a minus sign.
    Ago(Seconds),
}

impl FromStr for Moment {
    type Err = String;

    fn from_str(text: &str) -> std::result::Result<Self, String> {
        let bare = text.trim_end_matches("UTC").trim_end_matches([' ', 'Z']);
        let civil = || Some(Offset::UTC.to_timestamp(bare.parse::<DateTime>().ok()?).ok()?.as_second());
        let clock = || Time::strptime("%H:%M:%S", bare).or_else(|_| Time::strptime("%H:%M", bare)).ok();
        let moment = time::parse(text).or_else(civil).map(Self::At);
        moment
            .or_else(|| Some(Self::Clock(clock()?.duration_since(Time::midnight()).as_secs())))
            .or_else(|| time::parse_span(text).ok().filter(|_| !text.contains(':')).map(|span| Self::Ago(span.abs())))
            .ok_or_else(|| {
                "expected a span such as 10m, or a time such as 14:15, \"2024-10-24 14:15\" or 2024-10-24T14:15:00Z"
                    .to_owned()
            })
    }
}

impl Moment {
    pub fn resolve(self, index: &Index) -> Result<Seconds> {
        match self {
            Self::At(time) => Ok(time),
            Self::Ago(span) => Ok(collected(index)? - span),
            Self::Clock(clock) => {
                let end = collected(index)? + HOUR;
                Ok(end - (end - clock).rem_euclid(DAY))
            }
        }
    }
}

fn collected(index: &Index) -> Result<Seconds> {
    let unknown = || Error::Usage("the input does not say when it was collected; give a full date and time".to_owned());
    index.cluster.collected_at.as_ref().map(|_| index.now).ok_or_else(unknown)
}

#[derive(Debug, Clone, Default, clap::Args)]
pub struct Window {
    /// Only what is newer than SPAN at collection, such as 10m or 3h
    #[arg(long, value_name = "SPAN", conflicts_with = "since_time")]
    since: Option<Moment>,
    /// Only from TIME on: 14:15, "2024-10-24 14:15" or RFC 3339; UTC unless it says otherwise
    #[arg(long, value_name = "TIME")]
    since_time: Option<Moment>,
    /// Only up to TIME
    #[arg(long, value_name = "TIME", alias = "until")]
    until_time: Option<Moment>,
}

impl Window {
    pub fn is_open(&self) -> bool {
        self.since.is_none() && self.since_time.is_none() && self.until_time.is_none()
    }

    pub fn resolve(&self, index: &Index) -> Result<Period> {
        let start = self.since.or(self.since_time).map(|moment| moment.resolve(index)).transpose()?;
        let end = self.until_time.map(|moment| moment.resolve(index)).transpose()?;
        let now = collected(index).ok().or(end).or(start).unwrap_or_default();
        Ok(Period { times: start.unwrap_or(Seconds::MIN)..=end.unwrap_or(Seconds::MAX), now })
    }
}

#[derive(Clone)]
pub struct Period {
    pub times: RangeInclusive<Seconds>,
    pub now: Seconds,
}

impl Period {
    /// Gives a journal's or klog's time its year.
    pub fn settle(&self, time: Seconds) -> Seconds {
        time::settle(time, self.now)
    }

    /// The first and the last time, once `time` is among them.
    pub fn widen(&self, span: Option<(Seconds, Seconds)>, time: Option<Seconds>) -> Option<(Seconds, Seconds)> {
        let Some(time) = time.map(|time| self.settle(time)) else { return span };
        Some(span.map_or((time, time), |(first, last)| (first.min(time), last.max(time))))
    }

    /// What has no time lies only in a period that has no bounds.
    pub fn holds(&self, time: Option<Seconds>) -> bool {
        self.times == (Seconds::MIN..=Seconds::MAX) || time.is_some_and(|time| self.times.contains(&self.settle(time)))
    }
}
