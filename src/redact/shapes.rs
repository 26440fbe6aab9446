//! Credentials that are known by their own shape, or by their place in a URL or a command.

use std::ops::Range;
use std::sync::{LazyLock, OnceLock};

use aho_corasick::{AhoCorasick, AhoCorasickKind};
use regex::bytes::{Regex, RegexBuilder};

struct Rule {
    /// Every match holds one of these, so most regexes are never compiled. They are split at `|`.
    triggers: &'static str,
    /// The first group that takes part is the credential.
    regex: &'static str,
    /// Narrows the group to the credential, given the text after it. `None` when it is something else.
    narrow: for<'t> fn(&'t str, &str) -> Option<&'t str>,
}

const fn rule(triggers: &'static str, regex: &'static str) -> Rule {
    Rule { triggers, regex, narrow: |value, _| Some(value) }
}

const RULES: [Rule; 19] = [
    Rule {
        narrow: url_password,
        ..rule(
            "@",
            r#""\w+://[^\s/:"\[]*:([^"@/]*\s[^"@/]*)@[\w.:-]+/?\\*"|://[^\s/:"\[]*:(\S*)@[\w\[]|://([\w-]{20,})@"#,
        )
    },
    Rule {
        narrow: url_password,
        ..rule("@", r#"proxy\w*[\\"']*[=:] ?[\\"']*[\w.%-]+:([^\s/]+)@|\w:([^\s/:"]+)@(?:tcp\(|[\w.-]+:\d)"#)
    },
    // A proxy setting ends with its line, so its password may hold spaces.
    rule("@", r#"(?m)https?_?proxy[=:] ?'?\w+://[^\s/:"\[]*:(\d*[^\d\s,/@"][^\n@/"]*)@[\w.:-]+/?'?\r?$"#),
    // A token in the place of the user, as Git hosts take it.
    Rule {
        narrow: |value, _| {
            let has = |class: fn(&u8) -> bool| value.as_bytes()[1..].iter().any(class);
            (has(u8::is_ascii_digit) || (has(u8::is_ascii_uppercase) && has(u8::is_ascii_lowercase))).then_some(value)
        },
        ..rule("@", r"https?://([\w%~+=-]{8,})(?::|:x-oauth-basic)?@")
    },
    rule("jdbc:oracle|sqlplus", r"(?:jdbc:oracle:\w+:|sqlplus (?:-\w+ )*)[\w$#]+/(\S+)@"),
    // A bare `key` is a credential when its value is base64, as Ceph's are.
    rule("==", r#"\bkey[\\"']* ?[=: ] ?[\\"']*([\w+/]{8,}==)|(?-i)\b(AQ[A-D][\w+/]{35}==)"#),
    // Go cuts a URL at a `#` or `/` in its password, and then takes the first part for a port.
    rule("invalid port", r#"://[^\s/:"]+:([^\s"@\\]+)\\*": invalid port|invalid port \\*":([^"\\]*[^"\\\d][^"\\]*)"#),
    rule("private key", r"(?s)BEGIN[A-Z ]* PRIVATE KEY(?: BLOCK)?-----\s*(.+?)(?:\s*-----END|$)"),
    rule("private key", r"([\w+/=]+)\s*-----END[A-Z ]* PRIVATE KEY"),
    Rule {
        narrow: |value, _| {
            value.bytes().skip(1).any(|byte| !byte.is_ascii_lowercase() && byte != b'.').then_some(value)
        },
        ..rule("bearer", r"bearer[\s\\]+([\w.~+/=-]{8,})")
    },
    rule(
        "authorization",
        r#"authorization[\\"']*[:=][\s\\"'\[]*(?:(?:basic|bearer|token|negotiate|apikey)[\s\\]+([\w.~+/=-]{6,})|([a-z]*\d[\w.~+/=-]{15,}))"#,
    ),
    rule(
        "eyJ|sha256~|ghp_|gho_|ghu_|ghs_|ghr_|github_pat_|glpat-|xox|hvs.|AKIA|ASIA|AIza|ya29.",
        r"(?-i)(eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*)|sha256~([\w-]{16,})|\b((?:gh[pousr]_|github_pat_|glpat-|xox[abps]-|hvs\.|AIza|ya29\.)[\w-]{16,})|\b((?:AKIA|ASIA)[0-9A-Z]{16})\b",
    ),
    rule(
        "signature=|sig=|token__=|auth_=|key=",
        r#"(?:[?&]|&amp;|u0026)(?:(?:x-amz-|x-goog-|akamai_)?signature|sig|__token__|_auth_|key)=([^\s&"'\\]+)"#,
    ),
    rule(
        "hooks.slack|/api/webhooks|webhook.office",
        r"(?:hooks\.slack\.com/(?:services|workflows)|discord\.com/api/webhooks|webhook\.office\.com/webhookb2)/([\w/@-]+)",
    ),
    rule(
        "-user|login |sshpass|bindpw",
        r#"-user[ =]["']?[^\s:]+:([^\s"':]+)(?:[\s"']|$)|(?:\b(?:oc|az|podman|docker|skopeo|buildah) login [^\n]*?|sshpass )-p[ =]?["']?([^\s"'$<]+)|\bbindpw[ =:]+["']?([^\s"'$<]+)"#,
    ),
    // The files of an Ignition config.
    rule("data:", r#"\bdata:[\w/;=+-]*,([^\s"]{12,})"#),
    // A pull secret or a PEM block, encoded.
    rule(
        "%22auths|eyJhdXRocy|YXV0aH|dXRocy|F1dGhz|LS0tLS1CRUdJTi",
        r#"(?-i)(%22auths%22[^\s"]+|eyJhdXRocy[\w+/=]+|ew[o0][\w+/]{1,12}(?:YXV0aH|dXRocy|F1dGhz)[\w+/=]+|LS0tLS1CRUdJTi[\w+/=]+)"#,
    ),
    // Password hashes, as in an htpasswd file.
    rule("$2a$|$2b$|$2y$|$apr1$|$5$|$6$|$y$|{SHA}", r"((?:\$(?:2[aby]|apr1|[56y])\$|\{SHA\})[\w./$+=]{12,})"),
    // An env entry whose name comes second.
    rule(
        "\"value\"|\"value\\|- value:",
        r#"value\\*"?: ?\\*"?([^\n"\\]+)\\*"?[,\s]+\\*"?name\\*"?: ?\\*"?\w*(?:password|token|secret|_key)\b"#,
    ),
];

/// An AWS secret key has 40 characters, and a line of a PEM block 64.
const SHORTEST_RANDOM: usize = 40;

pub(super) fn any_of<'w>(words: impl IntoIterator<Item = &'w str>) -> AhoCorasick {
    let mut builder = AhoCorasick::builder();
    builder.ascii_case_insensitive(true).kind(Some(AhoCorasickKind::DFA));
    builder.build(words).expect("a few short words are within its limits")
}

pub fn find(text: &str, spans: &mut Vec<Range<usize>>) {
    static REGEXES: [OnceLock<Regex>; RULES.len()] = [const { OnceLock::new() }; RULES.len()];
    static TRIGGERS: LazyLock<(AhoCorasick, Vec<usize>)> = LazyLock::new(|| {
        let triggers =
            RULES.iter().enumerate().flat_map(|(at, rule)| rule.triggers.split('|').map(move |word| (word, at)));
        let (words, rules): (Vec<_>, _) = triggers.unzip();
        (any_of(words), rules)
    });
    let mut is_triggered = [false; RULES.len()];
    // Images by digest are everywhere, and hold no credential.
    let hits = TRIGGERS.0.find_overlapping_iter(text).filter(|hit| !text[hit.start()..].starts_with("@sha256:"));
    hits.for_each(|hit| is_triggered[TRIGGERS.1[hit.pattern()]] = true);

    for (at, rule) in RULES.iter().enumerate().filter(|(at, _)| is_triggered[*at]) {
        let build = || RegexBuilder::new(rule.regex).unicode(false).case_insensitive(true).build();
        let regex = REGEXES[at].get_or_init(|| build().expect("the tests run every rule"));
        let mut from = 0;
        while let Some(group) =
            regex.captures_at(text.as_bytes(), from).and_then(|found| found.iter().skip(1).flatten().next())
        {
            let value = (rule.narrow)(&text[group.range()], &text[group.end()..]).unwrap_or_default();
            spans.push(group.start()..group.start() + value.len());
            // What was let go may hold the next match.
            from = (group.start() + value.len()).max(from + 1);
        }
    }
    spans.extend(random_runs(text));
}

/// `value` runs from the first colon of a URL to the last `@` before a space.
fn url_password<'t>(value: &'t str, after: &str) -> Option<&'t str> {
    let after_digits = value.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_port = after_digits.len() < value.len() && after_digits.starts_with(['/', '"', '\\', ',', '\'']);
    match ["://", "\",", "\":"].iter().filter_map(|next_field| value.find(next_field)).min() {
        _ if is_port || value.starts_with("${") => None,
        None if !after.starts_with("@sha256:") => Some(value),
        end => Some(value[..end.unwrap_or(value.len())].rsplit_once('@')?.0),
    }
}

/// Long runs of base64, which no name, digest or word looks like: keys, and the lines of a PEM block.
fn random_runs(text: &str) -> impl Iterator<Item = Range<usize>> {
    let runs = text.as_bytes().split(|byte| !(byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'/')));
    let is_random = |run: &&[u8]| {
        let count = |is_of_class: fn(&u8) -> bool| run.iter().filter(|byte| is_of_class(byte)).count();
        run.len() >= SHORTEST_RANDOM
            && count(u8::is_ascii_uppercase) * 5 >= run.len()
            && count(u8::is_ascii_lowercase) * 5 >= run.len()
            && count(u8::is_ascii_digit) > 0
            // The words of a path or a CamelCase name are longer.
            && run.chunk_by(|a, b| a.is_ascii_lowercase() == b.is_ascii_lowercase()).count() * 10 >= run.len() * 3
            && run.split(u8::is_ascii_uppercase).filter(|word| word.len() >= 6 && word.iter().all(u8::is_ascii_lowercase)).count() < 3
    };
    runs.filter(is_random).map(move |run| {
        let start = run.as_ptr().addr() - text.as_ptr().addr();
        start..start + run.len()
    })
}
