//! The built-in signatures, with a user's own laid over them.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use super::{Clause, Rule, template, validate};
use crate::index::{Interest, Need, Watch};

/// The id, area and text of each file under `signatures/`, in the order of `RULES`.
const SOURCES: &[(&str, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));
const RULES: &str = include_str!(concat!(env!("OUT_DIR"), "/rules.json"));

/// The bulky fields of kinds that have no status, and so are never `failing`.
const NEVER_FAILING: [&str; 6] = ["data", "binaryData", "last24h", "currentHour", "objects", "parameters"];

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}:{line}: {message}", path.display())]
    Invalid { path: PathBuf, line: usize, message: String },
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: std::io::Error },
}

pub struct Signature {
    pub id: Cow<'static, str>,
    /// The directory that its file is in.
    pub area: Cow<'static, str>,
    /// The text of its file.
    pub source: Cow<'static, str>,
    pub rule: Rule,
}

impl Signature {
    /// Reads and checks one signature, examples included.
    pub fn parse(path: &Path, source: Cow<'static, str>) -> Result<Self, Error> {
        let invalid = |line, message| Error::Invalid { path: path.to_owned(), line, message };
        let rule: Rule = serde_yaml::from_str(&source)
            .map_err(|error| invalid(error.location().map_or(1, |at| at.line()), error.to_string()))?;
        validate::rule(&rule).map_err(|mistake| invalid(line_of(&source, &mistake.near), mistake.message))?;
        let name = |part: Option<&std::ffi::OsStr>| part.unwrap_or_default().to_string_lossy().into_owned().into();
        Ok(Self { id: name(path.file_stem()), area: name(path.parent().and_then(Path::file_name)), source, rule })
    }

    /// The built-in signatures with their examples, checked as a user's would be.
    pub fn built_in_files() -> impl Iterator<Item = Result<Self, Error>> {
        SOURCES
            .iter()
            .map(|(id, area, source)| Self::parse(&Path::new(area).join(format!("{id}.yaml")), (*source).into()))
    }
}

/// The first line that holds the longest beginning of `near`; quoting may have changed the rest.
fn line_of(source: &str, near: &str) -> usize {
    let ends = near.char_indices().map(|(at, c)| at + c.len_utf8()).rev();
    let found = ends.filter_map(|end| source.find(&near[..end])).next().unwrap_or(0);
    source[..found].matches('\n').count() + 1
}

/// Every `.yaml` and `.yml` file under `top`, which may also be one file.
pub fn read_directory(top: &Path) -> Vec<Result<Signature, Error>> {
    use rayon::prelude::*;
    let is_signature = |path: &Path| path.extension().is_some_and(|ending| ending == "yaml" || ending == "yml");
    let is_hidden =
        |entry: &walkdir::DirEntry| entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".");
    let entries = walkdir::WalkDir::new(top)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(|entry| !is_hidden(entry));
    let entries: Vec<_> = entries
        .filter(|entry| entry.as_ref().map_or(true, |entry| entry.file_type().is_file() && is_signature(entry.path())))
        .collect();
    let read = |entry: Result<walkdir::DirEntry, walkdir::Error>| {
        let path = entry
            .map_err(|error| Error::Unreadable {
                path: top.to_owned(),
                cause: std::io::Error::from(error).kind().into(),
            })?
            .into_path();
        let bytes = std::fs::read(&path).map_err(|cause| Error::Unreadable { path: path.clone(), cause })?;
        Signature::parse(&path, encoding_rs::UTF_8.decode(&bytes).0.into_owned().into())
    };
    entries.into_par_iter().map(read).collect()
}

pub struct Catalogue {
    /// Sorted by id.
    pub signatures: Vec<Signature>,
    /// What the index must keep for them.
    pub interest: Interest,
}

impl Catalogue {
    /// The built-in signatures, then those under each of `directories`. Of two with one id, the later stands.
    pub fn load(directories: &[PathBuf]) -> Result<Self, Error> {
        let rules: Vec<Rule> = serde_json::from_str(RULES).expect("a test checks every built-in signature");
        let built_in = SOURCES.iter().zip(rules).map(|((id, area, source), rule)| {
            Ok(Signature { id: (*id).into(), area: (*area).into(), source: (*source).into(), rule })
        });
        built_in.chain(directories.iter().flat_map(|top| read_directory(top))).collect::<Result<_, _>>().map(Self::new)
    }

    pub fn new(mut signatures: Vec<Signature>) -> Self {
        signatures.reverse();
        signatures.sort_by(|a, b| a.id.cmp(&b.id));
        signatures.dedup_by(|a, b| a.id == b.id);
        let mut interest = Interest::default();
        for signature in &mut signatures {
            signature.rule.clauses.iter_mut().for_each(|clause| add_watches(clause, &mut interest));
            add_needs(&signature.rule, &mut interest);
        }
        interest.needs.sort();
        interest.needs.dedup();
        interest.event_reasons.sort();
        interest.event_reasons.dedup();
        Self { signatures, interest }
    }
}

fn add_watches(clause: &mut Clause, interest: &mut Interest) {
    if let Some(pattern) = clause.regex.clone().filter(|_| !clause.log.is_empty()) {
        clause.watch = interest.watches.len();
        interest.watches.push(Watch { sources: clause.log.to_vec(), pattern });
    }
    // A wildcard reads Warning events only, or every event would have to be held.
    interest.event_reasons.extend(clause.event.iter().filter(|reason| *reason != "*").cloned());
    clause.any.iter_mut().chain(clause.not.as_deref_mut()).for_each(|inner| add_watches(inner, interest));
}

/// A bulky field is kept for every kind that a signature reads, if the signature names that field anywhere.
fn add_needs(rule: &Rule, interest: &mut Interest) {
    let clauses: Vec<_> = rule.clauses.iter().flat_map(Clause::tree).collect();
    let texts: Vec<_> = clauses
        .iter()
        .flat_map(|clause| clause.expressions().map(|expression| expression.as_str()).chain(clause.field.as_deref()))
        .collect();
    let words: Vec<_> = texts.iter().flat_map(|text| text.split(|c: char| !c.is_ascii_alphanumeric())).collect();
    for field in Interest::bulky_fields().filter(|field| words.contains(field)) {
        let mut add = |selector: &str, given| {
            interest.needs.push(Need { objects: template::fill(selector, |_| "*").into_owned(), field, given })
        };
        for clause in &clauses {
            let failing = clause.failing.iter().filter(|_| !NEVER_FAILING.contains(&field));
            let selectors =
                clause.object.iter().chain(failing).map(String::as_str).chain(clause.event.first().map(|_| "Event"));
            selectors.for_each(|selector| add(selector, clause.field.clone()));
        }
        let listed = texts.iter().flat_map(|text| text.split("objects[").skip(1));
        listed.filter_map(|rest| rest.split(['\'', '"', '/']).nth(1)).for_each(|kind| add(kind, None));
    }
}
