//! Ages and quantities, as Kubernetes writes them.

use crate::model::time::{DAY, HOUR, MINUTE, Seconds};

const YEAR: Seconds = 365 * DAY;

/// Two or three significant digits: `90s`, `5m30s`, `47h`, `3d4h`. What is newer than the collection's start is `0s`.
pub fn duration(seconds: Seconds) -> String {
    let (second, minute, hour, day, year) = ((1, 's'), (MINUTE, 'm'), (HOUR, 'h'), (DAY, 'd'), (YEAR, 'y'));
    let steps = [
        (2 * MINUTE, second, None),
        (10 * MINUTE, minute, Some(second)),
        (3 * HOUR, minute, None),
        (8 * HOUR, hour, Some(minute)),
        (2 * DAY, hour, None),
        (8 * DAY, day, Some(hour)),
        (2 * YEAR, day, None),
        (8 * YEAR, year, Some(day)),
    ];
    let seconds = seconds.max(0);
    let step = steps.into_iter().find(|(below, ..)| seconds < *below);
    let ((size, letter), finer) = step.map_or((year, None), |(_, unit, finer)| (unit, finer));
    match finer.map(|(finer, letter)| (seconds % size / finer, letter)) {
        Some((rest @ 1.., finer)) => format!("{}{letter}{rest}{finer}", seconds / size),
        _ => format!("{}{letter}", seconds / size),
    }
}

pub fn age(time: Option<Seconds>, now: Seconds) -> String {
    time.map_or_else(|| "<unknown>".to_owned(), |time| duration(now - time))
}

/// `250m`, `1.5Gi`, `12e3`.
pub fn quantity(text: &str) -> Option<f64> {
    let number = text.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    let power = |letters: &str, letter| letters.find(letter).filter(|_| str::len(letter) == 1).map(|at| at as i32);
    let scale = match &text[number.len()..] {
        "" => 1.0,
        suffix => match suffix.strip_suffix('i') {
            Some(letter) => 1024f64.powi(power("_KMGTPE", letter)?),
            None => 1000f64.powi(power("num_kMGTPE", suffix)? - 3),
        },
    };
    Some(number.parse::<f64>().ok()? * scale)
}

pub fn mebibytes(bytes: f64) -> String {
    format!("{:.0}Mi", bytes / f64::from(1 << 20))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn durations_change_unit_where_kubectl_does() {
        let cases = [(-5, "0s"), (119, "119s"), (120, "2m"), (599, "9m59s"), (10799, "179m"), (10860, "3h1m")];
        let long = [(2 * DAY - 1, "47h"), (7 * DAY + HOUR, "7d1h"), (729 * DAY, "729d"), (731 * DAY, "2y1d")];
        for (seconds, text) in cases.into_iter().chain(long) {
            assert_eq!(duration(seconds), text);
        }
    }

    #[test]
    fn quantities_have_decimal_and_binary_suffixes() {
        assert_eq!(["250m", "2Ki", "3k", "1e3"].map(quantity), [0.25, 2048.0, 3000.0, 1000.0].map(Some));
        assert_eq!(["nan", "3x", "i", "1i"].map(quantity), [None; 4]);
    }
}
