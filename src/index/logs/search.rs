//! Searches one piece of a log, looking closely only at the lines that a literal points to.

use std::borrow::Cow;
use std::cell::RefCell;
use std::ops::Range;
use std::sync::{Arc, LazyLock, Mutex};

use regex_automata::MatchKind;
use regex_automata::util::prefilter::Prefilter;
use rustc_hash::FxHashMap;

use super::digest::{self, Digest, Hit, Recurrence, Sample};
use super::line::{self, Level, Line};
use super::sequel::Sequel;
use super::{Source, Tally};
use crate::index::Interest;
use crate::model::Excerpt;
use crate::sync::lock;

/// Words by which a line speaks of trouble, whatever its level.
pub const TROUBLE: [&str; 15] = [
    "no such",
    "refused",
    "exception",
    "error",
    "fail",
    "fatal",
    "panic",
    "warn",
    "unable",
    "cannot",
    "could not",
    "denied",
    "invalid",
    "|err|",
    " e | ",
];
const SAMPLE_BYTES: usize = 4096;
const CONTEXT_LINES: usize = 3;

/// Finds the first of some literals with the fastest search that their number allows.
struct Literals(Option<Prefilter>);

impl Literals {
    fn new(literals: &[impl AsRef<[u8]>]) -> Self {
        Self(Prefilter::new(MatchKind::LeftmostFirst, literals))
    }

    /// `usize::MAX` when there is none. Literals that allow no search may be anywhere.
    fn next(&self, text: &[u8], from: usize) -> usize {
        let find = |search: &Prefilter| search.find(text, (from.min(text.len())..text.len()).into());
        self.0.as_ref().map_or(from, |search| find(search).map_or(usize::MAX, |found| found.start))
    }
}

/// The literals of the watches that read one source.
struct Searcher {
    watches: Vec<usize>,
    literals: Literals,
}

/// Each log gets only its own source's literals, since the search slows with their number.
#[derive(Default)]
pub struct Searchers {
    by_source: Mutex<FxHashMap<String, Option<Arc<Searcher>>>>,
    /// Many sources are read by the same watches.
    by_watches: Mutex<FxHashMap<Vec<usize>, Arc<Searcher>>>,
}

impl Searchers {
    fn for_source(&self, source: &Source, interest: &Interest) -> Option<Arc<Searcher>> {
        let build = |name: &String| {
            let reads = |at: &usize| interest.watches[*at].sources.iter().any(|glob| crate::pattern::fits(glob, name));
            let watches: Vec<_> = (0..interest.watches.len()).filter(reads).collect();
            let searcher = |watches: &Vec<usize>| {
                let mut literals: Vec<_> =
                    watches.iter().flat_map(|at| interest.watches[*at].pattern.literals()).collect();
                literals.sort_unstable();
                literals.dedup();
                Arc::new(Searcher { watches: watches.clone(), literals: Literals::new(&literals) })
            };
            (!watches.is_empty()).then(|| lock(&self.by_watches).entry(watches).or_insert_with_key(searcher).clone())
        };
        lock(&self.by_source).entry(source.name()).or_insert_with_key(build).clone()
    }

    pub fn digest(&self, bytes: &[u8], source: &Source, interest: &Interest) -> Digest {
        thread_local!(static LOWER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) });
        if bytes.is_empty() {
            return Digest::default();
        }
        LOWER.with_borrow_mut(|lower| {
            lower.clear();
            lower.extend(bytes.iter().map(u8::to_ascii_lowercase));
            let search = Search { bytes: bytes.strip_suffix(b"\n").unwrap_or(bytes), lower, interest };
            search.run(source, self.for_source(source, interest).as_deref())
        })
    }
}

/// A line by its number and its bytes within the piece.
#[derive(Clone)]
struct Place {
    number: usize,
    bytes: Range<usize>,
}

type Host<'a> = &'a [u8];
type HitKey<'a> = (usize, Vec<(String, String)>, Host<'a>);

struct Search<'a> {
    bytes: &'a [u8],
    lower: &'a [u8],
    interest: &'a Interest,
}

impl<'a> Search<'a> {
    fn run(&self, source: &Source, watched: Option<&Searcher>) -> Digest {
        static TROUBLE_WORDS: LazyLock<Literals> = LazyLock::new(|| Literals::new(&TROUBLE));
        let find = |literals: &Literals, from: usize| literals.next(self.lower, from);
        let mut next_trouble = find(&TROUBLE_WORDS, 0);
        let mut next_watched = watched.map_or(usize::MAX, |searcher| find(&searcher.literals, 0));
        let mut errors: FxHashMap<(u64, Host), Recurrence<(Host, Place)>> = FxHashMap::default();
        let mut hits: FxHashMap<HitKey, (Tally, Place)> = FxHashMap::default();
        let (mut start, mut number, mut sequel) = (0, 0, Sequel::None);

        for end in memchr::memchr_iter(b'\n', self.bytes).chain([self.bytes.len()]) {
            number += 1;
            let place = Place { number, bytes: std::mem::replace(&mut start, end + 1)..end };
            let line = Line::parse(&self.bytes[place.bytes.clone()]);
            let has_trouble = next_trouble < end;
            if has_trouble {
                next_trouble = find(&TROUBLE_WORDS, start);
            }
            let follows = sequel.follow(line.body);
            if has_trouble && follows.is_none() {
                sequel.expect_after(line.body);
            }
            if has_trouble
                || follows.is_some()
                || line.klog_level() > Some(Level::Mention)
                || *source == Source::Installer
            {
                let template = line::template(line.message());
                let error = errors.entry((template, line.host)).or_insert_with(|| Recurrence {
                    template,
                    level: follows.unwrap_or_else(|| line.level()),
                    tally: Tally::default(),
                    sample: (line.host, place.clone()),
                });
                error.tally.add(line.time());
                error.sample.1 = place.clone();
            }
            if let Some(searcher) = watched.filter(|_| next_watched < end) {
                next_watched = find(&searcher.literals, start);
                for key in self.matches(searcher, &line, &place) {
                    let hit = hits.entry(key).or_insert_with(|| (Tally::default(), place.clone()));
                    hit.0.add(line.time());
                    hit.1 = place.clone();
                }
            }
        }

        let most_errors = if source.is_of_the_install() { digest::KEPT_INSTALL_ERRORS } else { digest::KEPT_ERRORS };
        let mut errors: Vec<_> = errors.into_values().collect();
        digest::keep_best(&mut errors, most_errors, |(host, place)| (*host, place.number));
        errors.sort_unstable_by_key(|error| error.sample.1.number);
        let with_sample = |Recurrence { template, level, tally, sample }: Recurrence<(_, Place)>| Recurrence {
            template,
            level,
            tally,
            sample: self.sample(&sample.1),
        };
        let lines = || self.bytes.split(|byte| *byte == b'\n');
        Digest {
            lines: number,
            first_time: lines().take(digest::TAIL_LINES).find_map(|line| Line::parse(line).time()),
            last_time: lines().rev().take(digest::TAIL_LINES).find_map(|line| Line::parse(line).time()),
            errors: errors.into_iter().map(with_sample).collect(),
            hits: hits
                .into_iter()
                .map(|((watch, variables, _), (tally, place))| Hit {
                    watch,
                    variables,
                    tally,
                    sample: self.sample(&place),
                })
                .collect(),
            tail: self.tail(number),
            most_errors,
        }
    }

    fn matches(&self, searcher: &Searcher, line: &Line<'a>, place: &Place) -> Vec<HitKey<'a>> {
        let (body, lower) = (text(line.body), text(&self.lower[place.bytes.clone()]));
        let matched = searcher.watches.iter().filter_map(|watch| {
            let pattern = &self.interest.watches[*watch].pattern;
            Some((*watch, pattern.variables(&pattern.captures(&body, &lower)?), line.host))
        });
        matched.collect()
    }

    fn tail(&self, lines: usize) -> Vec<Sample> {
        let starts = memchr::memrchr_iter(b'\n', self.bytes).map(|newline| newline + 1).chain([0]);
        let mut end = self.bytes.len();
        let places = starts.zip((1..=lines).rev()).take(digest::TAIL_LINES).map(|(start, number)| Place {
            number,
            bytes: start..std::mem::replace(&mut end, start.saturating_sub(1)),
        });
        // The lines before the last one are its context already.
        let sample = |place: Place| if place.number == lines { self.sample(&place) } else { self.bare_sample(&place) };
        let mut tail: Vec<_> = places.map(sample).collect();
        tail.reverse();
        tail
    }

    fn bare_sample(&self, place: &Place) -> Sample {
        let line = Line::parse(&self.bytes[place.bytes.clone()]);
        let (host, text) = (text(line.host).into(), bounded(line.body, SAMPLE_BYTES).into());
        Sample { line: place.number, host, text, context: None }
    }

    fn sample(&self, place: &Place) -> Sample {
        let context = self.interest.context.then(|| {
            let Range { start, end } = place.bytes;
            let start = memchr::memrchr_iter(b'\n', &self.bytes[..start]).nth(CONTEXT_LINES).map_or(0, |at| at + 1);
            let end = memchr::memchr_iter(b'\n', &self.bytes[end..])
                .nth(CONTEXT_LINES)
                .map_or(self.bytes.len(), |at| end + at);
            let lines: Vec<_> = text(&self.bytes[start..end])
                .split('\n')
                .map(|line| bounded(line.as_bytes(), SAMPLE_BYTES / 8))
                .collect();
            Box::new(Excerpt { first_line: place.number.saturating_sub(CONTEXT_LINES).max(1), text: lines.join("\n") })
        });
        Sample { context, ..self.bare_sample(place) }
    }
}

fn text(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode_without_bom_handling(bytes).0
}

/// The two ends of a long line. It is cut between words, so that a credential stays whole and gets masked.
fn bounded(line: &[u8], most: usize) -> String {
    if line.len() <= most {
        return text(line).into_owned();
    }
    let (head, tail) = (&line[..most / 2], &line[line.len() - most / 2..]);
    let head = &head[..memchr::memrchr(b' ', head).unwrap_or(0)];
    // The first whole word may be a value whose key was cut off.
    let tail = tail.splitn(3, |byte| *byte == b' ').nth(2).unwrap_or_default();
    format!("{} … {}", text(head), text(tail))
}
