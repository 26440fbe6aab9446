//! Credentials that are known by the key before them: `password=x`, `"token": "x"`, `--secret x`, an env entry.

use std::ops::Range;
use std::sync::LazyLock;

use aho_corasick::AhoCorasick;

/// Every key that [`names_a_credential`] accepts holds one of these.
const STEMS: [&str; 10] = ["psk", "pass", "pwd", "token", "secret", "key", "auth", "cred", "cookie", "dockerc"];
const CHOSEN_BY_PEOPLE: &str = "password passwd passphrase pwd";
const GENERATED: &str = "psk token secret apikey accesskey secretkey privatekey credential credentials creds cookie dockerconfigjson dockercfg";
/// A bare `key` is a label's or a taint's.
const KINDS_OF_KEY: &str = "api access account private secret routing service client license encryption signing master \
    shared session app auth subscription integration storage activation";
/// What may follow the telling word in a key, as in `passwordHash` and `SECRET_KEY_BASE`.
const SUFFIXES: &str = "hash data value base id in b64 base64 string";
/// An environment variable that ends in one of these says where a credential is, or how it is used.
const POINTERS: &str =
    "file path dir name namespace url uri endpoint image type mode method enabled ttl host port user username";

/// Words by which `secret=a-b` names a Secret.
const IN_SECRET_NAMES: &str =
    "openshift kube credentials creds tls cert certs pull dockercfg config client serving signer etcd ca";

/// What follows `password:` in an error is often the next link of its chain.
const PROSE: &str = "unauthorized unable error failed invalid cannot could not no unexpected open read get post context \
    timed missing must secret secrets configmap serviceaccount serviceaccounts the required forbidden illegal unknown \
    token authentication rpc dial x509 tls oauth2 square/go-jose permission incorrect expired access denied bad empty \
    operation internal etcdserver ldap crypto/bcrypt eof http i/o nocredentialproviders bearer basic";
/// Values that stand for no value, and the names that usage texts give one.
const BLANKS: &str = "true false null nil none *** redacted password token secret";

fn has(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word))
}

fn is_in_key(c: char) -> bool {
    c.is_ascii_alphanumeric() || "_-.".contains(c)
}

/// The words of `bindPassword`, `DB_PASSWORD` or `client-secret`.
fn words(key: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for part in key.split(|c: char| !c.is_ascii_alphanumeric()).filter(|part| !part.is_empty()) {
        let humps = part.as_bytes().windows(2).enumerate();
        let humps = humps.filter(|(_, pair)| !pair[0].is_ascii_uppercase() && pair[1].is_ascii_uppercase());
        let mut start = 0;
        for end in humps.map(|(at, _)| at + 1).chain([part.len()]) {
            words.push(&part[start..end]);
            start = end;
        }
    }
    words
}

fn ends_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|end| word.len() >= end.len() && word[word.len() - end.len()..].eq_ignore_ascii_case(end))
}

/// Whether the value of a field, flag or variable called `key` is a credential.
pub fn names_a_credential(key: &str) -> bool {
    let words = words(key);
    let is_variable = !key.contains(|c: char| c.is_ascii_lowercase());
    let tells = |at: usize| {
        let word = words[at].trim_end_matches(|c: char| c.is_ascii_digit());
        ends_in(CHOSEN_BY_PEOPLE, word)
            || ends_in(GENERATED, word)
            || (ends_in("key", word) && has(KINDS_OF_KEY, &word[..word.len() - 3]))
            || (has("auth", word) && (words.len() == 1 || is_variable))
            || (has("pass", word) && (at > 0 || !is_variable))
            || (has("key", word) && at > 0 && (is_variable || has(KINDS_OF_KEY, words[at - 1])))
    };
    let is_suffix = |word: &&str| has(SUFFIXES, word) || word.bytes().all(|byte| byte.is_ascii_digit());
    match words.iter().rposition(|word| !is_suffix(word)) {
        Some(last) if is_variable => !has(POINTERS, words[last]) && (0..=last).any(tells),
        Some(last) => tells(last),
        None => false,
    }
}

pub fn find(text: &str, spans: &mut Vec<Range<usize>>) {
    static SEARCH: LazyLock<AhoCorasick> = LazyLock::new(|| super::shapes::any_of(STEMS));
    let mut done = 0;
    for hit in SEARCH.find_iter(text) {
        if hit.start() < done {
            continue;
        }
        let start = text[..hit.start()].trim_end_matches(is_in_key).len();
        done = text.len() - text[hit.end()..].trim_start_matches(is_in_key).len();
        // An escaped line break leaves its letter on the key.
        let start = start + usize::from(text[..start].ends_with('\\') && text[start..].starts_with(['n', 't']));
        let (before, key, after) = (&text[..start], &text[start..done], &text[done..]);
        let Some((rest, form)) = separator(before, key, after).filter(|_| names_a_credential(key)) else { continue };
        if let Some(value) = value(key, rest, form) {
            let start = value.as_ptr().addr() - text.as_ptr().addr();
            spans.push(start..start + value.len());
            done = start + value.len();
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// `key=value`, `--key value`, `"key":value`.
    Assigned,
    /// `key: value` inside a line, which may be a sentence.
    Inline,
    /// `key: value` as a line of its own, so the value runs to its end.
    Line,
}

/// What follows the mark that gives `key` a value; `None` when there is no such mark.
fn separator<'t>(before: &str, key: &str, after: &'t str) -> Option<(&'t str, Form)> {
    let closed = after.trim_start_matches(['\\', '"', '\'']);
    let is_quoted = closed.len() < after.len();
    let next = closed.trim_start_matches([' ', '\t']);
    let label = before.trim_end_matches(['\\', '"', '\'', ' ']);
    if ["name:", "name\":", "name\\\":", "Name:"].iter().any(|name| label.ends_with(name)) {
        // In a log, the next line begins with a time.
        let is_between = |c: char| c.is_ascii_digit() || ", \r\n\\\"-:.TZ".contains(c);
        let entry = after.trim_start_matches("\\n").trim_start_matches(is_between);
        let rest = entry.strip_prefix("value").or_else(|| entry.strip_prefix("Value"))?;
        let form = if closed.starts_with(['\r', '\n']) { Form::Line } else { Form::Assigned };
        return Some((rest.trim_start_matches(['\\', '"']).strip_prefix(':')?, form));
    }
    if let Some(rest) = next.strip_prefix("=>").or_else(|| next.strip_prefix(":=")).or_else(|| next.strip_prefix('=')) {
        // In `password= user=a` the value is empty.
        return (next.len() < closed.len() || !rest.starts_with(' ')).then_some((rest, Form::Assigned));
    }
    if let Some(rest) = next.strip_prefix(':') {
        let indent = before.trim_end_matches([' ', '-']);
        let form = match rest.starts_with(char::is_whitespace) {
            // `secret "a-token": not found` quotes a name, where JSON quotes a key.
            true if is_quoted && label.ends_with(char::is_alphanumeric) => return None,
            true if !is_quoted && (indent.is_empty() || indent.ends_with('\n')) => Form::Line,
            true => Form::Inline,
            false => Form::Assigned,
        };
        // `system:serviceaccount:a-token:b` and `registry/a-secret:v1` are names.
        return (form != Form::Assigned || is_quoted || !before.ends_with([':', '/'])).then_some((rest, form));
    }
    if before.ends_with('<') {
        return Some((after.lines().next()?.strip_prefix('>')?.split_once("</")?.0, Form::Line));
    }
    if key.starts_with("--") {
        // The next word, or the next item of a list of arguments.
        let item = closed.trim_start_matches([',', ' ', '\n']);
        let rest = if closed.starts_with('\n') { item.strip_prefix("- ").unwrap_or(item) } else { item };
        let is_value = rest.len() < closed.len() && !rest.trim_start_matches(['\\', '"']).starts_with('-');
        return is_value.then_some((rest, if is_quoted { Form::Assigned } else { Form::Inline }));
    }
    // Go prints an EnvVar as `{NAME value nil}`.
    if before.ends_with('{') && key.contains('_') {
        return Some((after.split_inclusive('}').next()?.strip_prefix(' ')?.strip_suffix(" nil}")?, Form::Line));
    }
    let rest = after.strip_prefix(" is ").or_else(|| after.strip_prefix(' '))?;
    (has(CHOSEN_BY_PEOPLE, key) && rest.trim_start_matches('\\').starts_with(['"', '\'']))
        .then_some((rest, Form::Assigned))
}

/// The credential at the start of `rest`, if that is what stands there.
fn value<'t>(key: &str, rest: &'t str, mut form: Form) -> Option<&'t str> {
    let mut rest = rest.trim_start_matches([' ', '\t']);
    let breaks =
        std::iter::successors(after_break(rest.trim_start_matches(['|', '>', '-', '+'])), |rest| after_break(rest));
    if let Some(below) = breaks.last() {
        // YAML folds a long text at any space; but what is indented below a key may also be its fields.
        rest = below
            .strip_prefix([' ', '\t'])
            .or_else(|| below.strip_prefix("\\t"))?
            .trim_start()
            .trim_start_matches("\\ ");
        form = if form == Form::Assigned { Form::Inline } else { form };
        let is_field =
            |word: &str| word.strip_suffix(':').is_some_and(|key| !key.contains(|c: char| c.is_ascii_digit()));
        rest.split_whitespace().next()?.split("\\n").next().filter(|word| !is_field(word) && *word != "-")?;
    }
    if rest.starts_with(super::MASK) {
        return None;
    }
    // Go wraps a value in its type when it prints a list or a difference.
    let listed = ["[]string{", "[", "string("].iter().find_map(|wrap| rest.strip_prefix(wrap)).unwrap_or(rest);
    let escapes = listed.len() - listed.trim_start_matches('\\').len();
    if listed[escapes..].starts_with(['"', '\'']) {
        let (quote, inner) = listed.split_at(escapes + 1);
        let value = quoted(inner, quote);
        return (!is_reference(key, value, Form::Assigned)).then_some(value);
    }
    let line = listed.split(['\n', '\r']).next().unwrap_or_default();
    let word = line.split([' ', '\t', '"']).next().unwrap_or_default();
    let word = word.split("\\n").next().unwrap_or_default().split(",ValueFrom:").next().unwrap_or_default();
    let word = word.trim_end_matches([',', ';', ')', '}', ']', '\\', '\'']);
    let is_innocent = word.starts_with(['{', '&'])
        || word.starts_with("map[")
        || (has("cookie", key) && word.starts_with("0x"))
        || is_reference(key, word, form)
        || (form != Form::Assigned && is_prose(key, word, &line[word.len()..]));
    (!is_innocent).then(|| {
        if form == Form::Line || (form == Form::Inline && ends_in("cookie", key)) { line.trim_end() } else { word }
    })
}

/// What follows a line break, plain or escaped, at the start of `text`.
fn after_break(text: &str) -> Option<&str> {
    let bare = text.trim_start_matches(['\\', '\r']);
    bare.strip_prefix('\n').or_else(|| bare.strip_prefix('n').filter(|_| text.starts_with('\\')))
}

/// Up to the closing quote, which has as many backslashes before it as the opening one.
fn quoted<'t>(inner: &'t str, quote: &str) -> &'t str {
    let is_closing = |at: &usize| (at - inner[..*at].trim_end_matches('\\').len()).is_multiple_of(2 * quote.len());
    let end = inner.match_indices(quote).map(|(at, _)| at).find(is_closing);
    &inner[..end.or_else(|| inner.find('\n')).unwrap_or(inner.len())]
}

/// A placeholder, a file or the name of a Secret, which only says where the credential is.
fn is_reference(key: &str, value: &str, form: Form) -> bool {
    let is_name =
        value.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || b"-./_".contains(&byte));
    let is_variable = value.strip_prefix('$').is_some_and(|name| {
        name.starts_with(['(', '{']) || name.bytes().all(|byte| byte.is_ascii_uppercase() || byte == b'_')
    });
    let is_file =
        value.starts_with(['/', '.']) || [".json", ".pem", ".key", ".txt"].iter().any(|end| value.ends_with(end));
    let names_a_secret = (has("secret", key) || ends_in("pullsecret pull-secret tlssecret certsecret", key))
        && (value.split(['-', '/']).any(|word| has(IN_SECRET_NAMES, word))
            || (form != Form::Assigned && !value.contains(|c: char| c.is_ascii_digit())))
        && value.contains(['-', '/'])
        && !value.contains('_');
    has(BLANKS, value)
        || is_variable
        || [".spec.", ".status.", ".data.", ".metadata."].iter().any(|json_path| value.starts_with(json_path))
        || (value.starts_with('<')
            && (value.ends_with('>') || value[1..].bytes().all(|byte| byte.is_ascii_alphabetic())))
        || (is_name && (is_file || names_a_secret))
}

/// Whether `word` goes on with a sentence. A token is never a plain word; a password may be.
fn is_prose(key: &str, word: &str, rest_of_line: &str) -> bool {
    let bare = word.trim_end_matches([':', '.']);
    let is_password = words(key).iter().any(|word| ends_in(CHOSEN_BY_PEOPLE, word) || has("pass", word));
    let is_plain = bare.len() <= 15 && bare.bytes().skip(1).all(|byte| byte.is_ascii_lowercase() || byte == b'\'');
    let is_error_code = word.ends_with(':') && bare.bytes().all(|byte| byte.is_ascii_alphabetic());
    let is_status = bare.len() == 3 && bare.bytes().all(|byte| byte.is_ascii_digit());
    has(PROSE, bare) || (!is_password && (is_error_code || is_status || (is_plain && !rest_of_line.is_empty())))
}
