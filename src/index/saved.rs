//! Takes away what a terminal session or a script leaves around `oc get` output. Lines keep their numbers.

use std::sync::LazyLock;

use regex::Regex;

const CLIENT: &str =
    r"(?:Warning: |[IWE][0-9]{4} [0-9]{2}:|Error from server|error: |No resources found|(?:\+ )?oc ).*";

/// Prompts, the client's warnings and errors, code fences and rules of dashes. None is indented, as all values are.
static CHATTER: LazyLock<Regex> = LazyLock::new(|| {
    let prompt = r"(?:[^\s:'\x22-](?:[^:\n]|:[^ \n])*)?[$#%>❯](?: *| ?(?:oc|kubectl|omc|cat|exit)\b.*)";
    Regex::new(&format!(r"(?m)^(?:{prompt}|{CLIENT}|```.*|-{{4,}} *|={{4,}}.*)$")).expect("it is a valid regex")
});

pub fn has_client_message(text: &str) -> bool {
    static MESSAGE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(&format!("(?m)^{CLIENT}")).expect("it is a valid regex"));
    MESSAGE.is_match(text)
}

pub struct Tidied {
    pub text: String,
    /// The first line taken away that may tell of something missing.
    pub remark: Option<String>,
}

/// `None` when there is nothing to take away. With `has_preamble`, any prose may stand above the first object.
pub fn tidy(text: &str, has_preamble: bool) -> Option<Tidied> {
    let is_content = |line: &&str| {
        let key = line.trim_start().split_once(':').map_or("", |(key, _)| key);
        let is_key =
            key.starts_with(|c: char| c.is_ascii_lowercase()) && key.bytes().all(|b| b.is_ascii_alphanumeric());
        let is_json = line.trim_start().starts_with(['{', '[', '"']);
        (is_key || is_json || line.trim_start().starts_with("- ")) && !CHATTER.is_match(line.trim_end())
    };
    let preamble = text.split_inclusive('\n').take_while(|line| has_preamble && !is_content(line));
    let (start, lines) = preamble.fold((0, 0), |(bytes, lines), line| (bytes + line.len(), lines + 1));
    let tidied = "\n".repeat(lines) + &CHATTER.replace_all(&text[start..], "");
    let is_error = |line: &&str| line.starts_with("Error from server") || line.starts_with("error: ");
    (tidied != text).then(|| Tidied { text: tidied, remark: text.lines().find(is_error).map(str::to_owned) })
}
