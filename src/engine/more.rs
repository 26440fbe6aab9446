//! The command that shows more of a finding.

use crate::index::layout::{self, Content};
use crate::index::{Index, OWN_GROUP};
use crate::model::{Finding, kinds};

/// Opens the log that the finding quotes first, or else describes what it is about.
pub fn command(index: &Index, finding: &Finding) -> Option<String> {
    let quote = finding.evidence.first();
    let is_from_log = quote.is_some_and(|quote| matches!(layout::classify(&quote.path), Some((_, Content::Log(_)))));
    let object = finding.subjects.first().and_then(|subject| index.find(subject));
    let words = match object.filter(|object| !is_from_log && (&*object.group != OWN_GROUP || &*object.kind == "Alert"))
    {
        Some(object) => {
            let is_plain =
                matches!(&*object.group, "" | OWN_GROUP) || kinds::usual_group(&object.kind) == Some(&object.group);
            let group = if is_plain { String::new() } else { format!(".{}", object.group) };
            let mut words =
                vec!["describe".to_owned(), format!("{}{group}/{}", object.kind.to_lowercase(), object.name)];
            if !object.namespace.is_empty() {
                words.extend(["-n".to_owned(), object.namespace.to_string()]);
            }
            words
        }
        None => vec!["cat".to_owned(), quote.map(|quote| format!("{}:{}", quote.path, quote.line))?],
    };
    // A word from the archive must not pass for an option.
    let is_safe = words.iter().all(|word| word == "-n" || !word.starts_with('-'));
    let words = shlex::try_join(words.iter().map(String::as_str)).ok().filter(|_| is_safe)?;
    Some(format!("mgsift ARCHIVE {words}"))
}
