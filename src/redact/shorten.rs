//! Shortens texts between words: half a host name or address could no longer be recognised and anonymized.

use std::borrow::Cow;

use crate::model::Evidence;

fn is_in_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || ".-_:@".contains(c)
}

/// `at`, or the start of the name that it lies in. A text that is one long name is cut where asked.
fn between_names(text: &str, at: usize) -> usize {
    let at = text.floor_char_boundary(at);
    let start = if text[at..].starts_with(is_in_name) { text[..at].trim_end_matches(is_in_name).len() } else { at };
    if start == 0 { at } else { start }
}

/// At most `most` characters, ending in an ellipsis when there were more.
pub fn shorten(text: &str, most: usize) -> Cow<'_, str> {
    if text.len() <= most {
        return text.into();
    }
    match text.char_indices().nth(most.saturating_sub(1)).filter(|_| text.chars().nth(most).is_some()) {
        Some((end, _)) => format!("{}…", text[..between_names(text, end)].trim_end()).into(),
        None => text.into(),
    }
}

/// Keeps the beginning, which is where `line` points, and the part that matters.
pub fn shorten_quote(evidence: &mut Evidence, most: usize) {
    let text = &evidence.text;
    if text.chars().nth(most).is_some() {
        let focus = evidence.focus.as_ref().and_then(|focus| Some((text.find(focus.as_str())?, focus.len())));
        let head = between_names(text, most / 4);
        let room = (most - head).saturating_sub(" … ".chars().count());
        // The earliest word from which the rest of the focus still fits.
        let resume = |(start, length): (usize, usize)| {
            let earliest = text.ceil_char_boundary((start + length + 1).saturating_sub(room)).min(start);
            text[earliest..start].find(' ').map_or(start, |space| earliest + space + 1)
        };
        evidence.text = match focus.filter(|(start, length)| start + length >= most).map(resume) {
            Some(start) if start > head => format!("{} … {}", text[..head].trim_end(), shorten(&text[start..], room)),
            _ => shorten(text, most).into_owned(),
        };
    }
    evidence.focus = evidence.focus.take().filter(|focus| evidence.text.contains(focus.as_str()));
}
