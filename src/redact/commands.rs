//! Credentials that are known by the program that they are passed to: `-P` is a password only to `ipmitool`.

use std::ops::Range;
use std::sync::LazyLock;

use aho_corasick::AhoCorasick;

#[derive(Clone, Copy)]
enum Takes {
    /// `-P X` or `-PX`, for any of these flags.
    Value(&'static str),
    /// `-pX` only; the word after a bare `-p` is something else.
    Attached(&'static str),
    /// `-u user:X`, with this mark between the two.
    Pair(&'static str, char),
    /// `-b FILE USER X`.
    Htpasswd,
}

const PROGRAMS: [(&str, Takes); 10] = [
    ("curl", Takes::Pair("-u -U --user --proxy-user", ':')),
    ("smbclient", Takes::Pair("-U --user", '%')),
    ("ipmitool", Takes::Value("-P -k -y")),
    ("mysql mysqladmin mysqldump mariadb", Takes::Attached("-p")),
    ("mongosh mongodump", Takes::Value("-p")),
    ("redis-cli", Takes::Value("-a")),
    ("ldapsearch ldapwhoami ldapadd ldapmodify ldapdelete ldappasswd", Takes::Value("-w")),
    ("rbd rbd-nbd ceph rados", Takes::Value("--key")),
    (".password .password_in", Takes::Value("-v")),
    ("htpasswd", Takes::Htpasswd),
];
const MOST_ARGUMENTS: usize = 32;
const LONGEST_COMMAND: usize = 2000;

pub fn find(text: &str, spans: &mut Vec<Range<usize>>) {
    static SEARCH: LazyLock<(AhoCorasick, Vec<Takes>)> = LazyLock::new(|| {
        let programs = PROGRAMS.iter().flat_map(|(names, takes)| names.split(' ').map(|name| (name, *takes)));
        let (names, takes): (Vec<_>, _) = programs.unzip();
        (super::shapes::any_of(names), takes)
    });
    for hit in SEARCH.0.find_overlapping_iter(text) {
        let after = text[hit.end()..text.floor_char_boundary(hit.end() + LONGEST_COMMAND)].trim_start_matches('\\');
        if !after.starts_with([' ', '\n', '"', '\'', ',']) {
            continue;
        }
        let words = arguments(after.trim_start_matches(['"', '\'']));
        let values = (0..words.len()).filter_map(|at| credential(SEARCH.1[hit.pattern()], &words[at..]));
        for value in values.filter(|value| !value.starts_with(['$', '<', '-', '*']) && *value != "\\") {
            let start = value.as_ptr().addr() - text.as_ptr().addr();
            spans.push(start..start + value.len());
        }
    }
}

/// The words of a shell command or of a list of arguments, without their quotes. An indented line continues it.
fn arguments(mut rest: &str) -> Vec<&str> {
    let mut words = Vec::new();
    while words.len() < MOST_ARGUMENTS {
        rest = rest.trim_start_matches([' ', '\t', '\r', ',']);
        if rest.starts_with("\n ") || rest.starts_with("\n- ") {
            rest = rest.trim_start().trim_start_matches("- ");
        }
        let quote = rest.find(|c| c != '\\').filter(|at| rest[*at..].starts_with(['"', '\'']));
        let length = match quote.map(|at| rest.split_at(at + 1)) {
            Some((quote, inner)) => {
                let Some((word, after)) = inner.split_once(quote).filter(|(word, _)| !word.contains('\n')) else {
                    break;
                };
                words.push(word);
                rest = after;
                continue;
            }
            None => rest.find(char::is_whitespace).unwrap_or(rest.len()),
        };
        if matches!(&rest[..length], "" | "|" | "||" | "&&" | ";") {
            break;
        }
        words.push(rest[..length].trim_end_matches(['"', '\'', '\\', ',', ';', ':']));
        rest = &rest[length..];
    }
    words
}

/// The credential that the first of `words` is the flag for.
fn credential<'t>(takes: Takes, words: &[&'t str]) -> Option<&'t str> {
    let unquoted = |value: &'t str| value.trim_start_matches(['=', '\\', '"', '\'']);
    let letters = words[0].strip_prefix('-')?;
    let is_cluster = letters.len() <= 5 && letters.bytes().all(|byte| byte.is_ascii_alphabetic());
    let value = |flags: &str| {
        flags.split(' ').find_map(|flag| match words[0].strip_prefix(flag) {
            Some("") => words.get(1).copied(),
            Some(attached) => (flag.len() == 2 || attached.starts_with('=')).then(|| unquoted(attached)),
            None => words.get(1).copied().filter(|_| is_cluster && flag.len() == 2 && letters.ends_with(&flag[1..])),
        })
    };
    match takes {
        Takes::Value(flags) => value(flags),
        Takes::Attached(flag) => words[0].strip_prefix(flag).map(unquoted),
        Takes::Pair(flags, mark) => Some(unquoted(value(flags)?.split_once(mark)?.1)),
        Takes::Htpasswd if is_cluster && letters.contains('b') => {
            let is_cost = |word: &str| word.len() <= 2 && word.parse::<u8>().is_ok();
            let has_file = !letters.contains('n') && !words.contains(&"-n");
            words.iter().copied().filter(|word| !word.starts_with('-') && !is_cost(word)).nth(1 + usize::from(has_file))
        }
        Takes::Htpasswd => None,
    }
}
