//! Times as seconds since the Unix epoch. Nothing here reads the clock.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;

pub type Seconds = i64;

pub const MINUTE: Seconds = 60;
pub const HOUR: Seconds = 60 * MINUTE;
pub const DAY: Seconds = 24 * HOUR;

/// Journals and klog give no year. Their times stand in this leap year until [`settle`] moves them.
const PLACEHOLDER_YEAR: i16 = 1972;
const FIRST_REAL_TIME: Seconds = 10 * 365 * DAY;

pub fn parse(rfc3339: &str) -> Option<Seconds> {
    rfc3339.parse::<Timestamp>().ok().map(Timestamp::as_second)
}

/// Go's `time.Time` as it prints itself: `2021-08-03 12:11:56.915 +0200 CEST m=+1.6`.
pub fn parse_go(text: &str) -> Option<Seconds> {
    let mut words = text.split_whitespace();
    parse(&format!("{}T{}{}", words.next()?, words.next()?, words.next()?))
}

/// A span such as `90s`, `10m`, `1h30m` or `30d`.
pub fn parse_span(text: &str) -> Result<Seconds, String> {
    let days = jiff::SpanRelativeTo::days_are_24_hours();
    let duration = text.parse::<jiff::Span>().and_then(|span| span.to_duration(days));
    duration
        .map(|duration| duration.as_secs())
        .map_err(|_| format!("expected a span such as 10m or 3h, found {text:?}"))
}

pub fn without_year(month: i8, day: i8, second_of_day: Seconds) -> Option<Seconds> {
    let midnight = DateTime::new(PLACEHOLDER_YEAR, month, day, 0, 0, 0, 0).ok()?;
    Some(Offset::UTC.to_timestamp(midnight).ok()?.as_second() + second_of_day)
}

pub fn has_year(time: Seconds) -> bool {
    time >= FIRST_REAL_TIME
}

/// Moves a time without a year to the side of New Year that is closer to `neighbour`.
pub fn beside(time: Seconds, neighbour: Seconds) -> Seconds {
    const YEAR: Seconds = 366 * DAY;
    if has_year(time) || has_year(neighbour) {
        return time;
    }
    time + (neighbour - time + YEAR / 2).div_euclid(YEAR) * YEAR
}

/// Gives a time without a year the last year that does not put it after the collection.
pub fn settle(time: Seconds, collected: Seconds) -> Seconds {
    if has_year(time) {
        return time;
    }
    let (civil, year) = (civil(time), civil(collected).year());
    let in_year = |year| Some(Offset::UTC.to_timestamp(civil.with().year(year).build().ok()?).ok()?.as_second());
    // A collection can last hours, and a node's clock can be ahead.
    (year - 4..=year + 1).rev().filter_map(in_year).find(|time| *time <= collected + 2 * DAY).unwrap_or(time)
}

fn civil(time: Seconds) -> DateTime {
    Offset::UTC.to_datetime(Timestamp::from_second(time).unwrap_or_default())
}

pub fn rfc3339(time: Seconds) -> String {
    civil(time).strftime("%Y-%m-%dT%H:%M:%SZ").to_string()
}

/// `2024-10-24 14:43 UTC`.
pub fn readable(time: Seconds) -> String {
    civil(time).strftime("%Y-%m-%d %H:%M UTC").to_string()
}

/// "28 minutes", in the largest unit that fits twice.
pub fn span(seconds: Seconds) -> String {
    let units = [(DAY, "day"), (HOUR, "hour"), (MINUTE, "minute")];
    let (size, unit) = units.into_iter().find(|(size, _)| seconds >= 2 * size).unwrap_or((1, "second"));
    super::counted((seconds.max(0) / size) as usize, unit)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn go_times_use_the_offset_and_not_the_zone_name() {
        let time = parse_go("2021-08-03 12:11:56.91501602 +0200 CEST m=+1.651641915").unwrap();
        assert_eq!(rfc3339(time), "2021-08-03T10:11:56Z");
    }

    #[test]
    fn a_december_line_in_a_january_gather_is_from_the_year_before() {
        let collected = parse("2025-01-01T00:05:00Z").unwrap();
        let (eve, day) = (without_year(12, 31, DAY - 60).unwrap(), without_year(1, 1, 60).unwrap());
        assert_eq!(rfc3339(settle(eve, collected)), "2024-12-31T23:59:00Z");
        assert_eq!(beside(day, eve) - eve, 120);
        assert_eq!(rfc3339(settle(beside(day, eve), collected)), "2025-01-01T00:01:00Z");
    }
}
