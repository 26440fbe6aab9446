//! Rewrites what oc's flag parser takes and clap does not: flags before the verb, and `--flag=true`.

use std::ffi::OsString;

use clap::{Arg, Command, Subcommand};

use super::query::Verb;

/// A command line with no verb is left as it is.
pub fn respell(words: Vec<OsString>, top: &Command) -> Vec<OsString> {
    (1..words.len()).find_map(|at| with_verb_at(&words, at, top)).unwrap_or(words)
}

/// `None` when the word at `at` is no verb, or is the value of a flag or of another command.
fn with_verb_at(words: &[OsString], at: usize, top: &Command) -> Option<Vec<OsString>> {
    let mut verb = top.find_subcommand(words[at].to_str().filter(|word| Verb::has_subcommand(word))?)?;
    let mut end = at + 1;
    while let Some(inner) = words.get(end).and_then(|word| verb.find_subcommand(word)) {
        (verb, end) = (inner, end + 1);
    }
    let (mut kept, mut moved, mut before) = (vec![words[0].clone()], Vec::new(), &words[1..at]);
    while let Some(word) = before.first() {
        if word == "--" || top.find_subcommand(word).is_some() {
            return None;
        }
        // The scope has its own place before the verb, so that a second one after it wins.
        let own = flag(word, verb).filter(|(arg, _)| !matches!(arg.get_id().as_str(), "namespace" | "from"));
        let length = own.or_else(|| flag(word, top)).map_or(1, |(_, length)| length);
        let (taken, rest) = before.split_at_checked(length)?;
        if own.is_some() { &mut moved } else { &mut kept }.extend_from_slice(taken);
        before = rest;
    }
    kept.extend_from_slice(&words[at..end]);
    moved.extend_from_slice(&words[end..]);
    kept.extend(with_bare_switches(moved, verb));
    Some(kept)
}

/// The argument that `word` names, and how many words it takes up. Of `-Ao`, that is the one with a value.
fn flag<'c>(word: &OsString, command: &'c Command) -> Option<(&'c Arg, usize)> {
    let word = word.to_str()?.strip_prefix('-')?;
    let (name, has_value) = word.split_once('=').map_or((word, false), |(name, _)| (name, true));
    let sized = |arg: &'c Arg, has_value: bool| (arg, 1 + usize::from(arg.get_action().takes_values() && !has_value));
    if let Some(long) = name.strip_prefix('-') {
        return command.get_arguments().find(|arg| arg.get_long() == Some(long)).map(|arg| sized(arg, has_value));
    }
    name.char_indices().find_map(|(at, letter)| {
        let is_last = at + letter.len_utf8() == name.len();
        let arg = command.get_arguments().find(|arg| arg.get_short() == Some(letter))?;
        (is_last || arg.get_action().takes_values()).then(|| sized(arg, has_value || !is_last))
    })
}

fn with_bare_switches(words: Vec<OsString>, verb: &Command) -> Vec<OsString> {
    let (mut bare, mut words) = (Vec::new(), words.into_iter());
    while let Some(word) = words.next() {
        let found = flag(&word, verb);
        let is_switch = found.is_some_and(|(arg, _)| !arg.get_action().takes_values());
        match word.to_str().filter(|_| is_switch).and_then(|word| word.split_once('=')) {
            Some((name, "true" | "True" | "TRUE" | "t" | "T" | "1")) => bare.push(name.into()),
            Some((_, "false" | "False" | "FALSE" | "f" | "F" | "0")) => {}
            _ => {
                let values = if word == "--" { usize::MAX } else { found.map_or(0, |(_, length)| length - 1) };
                bare.push(word);
                bare.extend(words.by_ref().take(values));
            }
        }
    }
    bare
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_flags_of_a_verb_are_respelled() {
        let respelled = |line: &str| {
            respell(line.split(' ').map(OsString::from).collect(), &crate::cli::definition()).join(" ".as_ref())
        };
        assert_eq!(respelled("m -Ao yaml g -n get get po --no-headers=false"), "m g -n get get -Ao yaml po");
        assert_eq!(respelled("m g -A 3 grep -i=true -- -i=true"), "m g grep -A 3 -i -- -i=true");
        for line in ["m g -o get", "m diff -o x get ls", "m batch -o out logs", "m g get po -l a=true"] {
            assert_eq!(respelled(line), line);
        }
    }
}
