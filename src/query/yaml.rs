//! YAML quoted as `oc` quotes it. The library writes YAML 1.2, whose bare `on` and dates change type in other tools.

use std::sync::LazyLock;

use regex::Regex;

use crate::document::{Node, Scalar};

/// Appends the fields or items of `node`, less those in `without`. The caller has indented the first line.
pub fn write(node: Node, indent: usize, without: &[Node], text: &mut String) {
    let is_left_out = |child: Node| without.iter().any(|other| other.holds(child));
    for (at, child) in node.children().filter(|child| !is_left_out(*child)).enumerate() {
        if at > 0 {
            pad(indent, text);
        }
        text.push_str(&if node.is_list() { "-".to_owned() } else { quoted(&child.key()) + ":" });
        let inner = if node.is_map() && child.is_list() { indent } else { indent + 2 };
        match child.scalar() {
            Some(scalar) => write_scalar(scalar, inner, text),
            None if child.children().all(is_left_out) => text.push_str(if child.is_list() { " []\n" } else { " {}\n" }),
            None => {
                text.push(if node.is_list() { ' ' } else { '\n' });
                pad(if node.is_list() { 0 } else { inner }, text);
                write(child, inner, without, text);
            }
        }
    }
}

fn pad(indent: usize, text: &mut String) {
    text.extend(std::iter::repeat_n(' ', indent));
}

fn write_scalar(scalar: Scalar, indent: usize, text: &mut String) {
    let word = match scalar {
        Scalar::Null => "null".to_owned(),
        Scalar::Bool(value) => value.to_string(),
        Scalar::Number(number) => number.to_string(),
        Scalar::Text(block) if fits_a_block(&block) => {
            text.push_str(if block.ends_with('\n') { " |\n" } else { " |-\n" });
            for line in block.lines() {
                pad(if line.is_empty() { 0 } else { indent }, text);
                text.extend([line, "\n"]);
            }
            return;
        }
        Scalar::Text(value) => quoted(&value),
    };
    text.extend([" ", &word, "\n"]);
}

fn needs_escape(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

fn fits_a_block(text: &str) -> bool {
    text.contains('\n')
        && !text.starts_with(char::is_whitespace)
        && !text.ends_with("\n\n")
        && !text.contains(|c| needs_escape(c) && c != '\n' && c != '\t')
}

fn quoted(text: &str) -> String {
    static OTHER_TYPE: LazyLock<Regex> = LazyLock::new(|| {
        let words = r"(?i-u:|~|=|<<|null|true|false|y|n|yes|no|on|off|[-+]?\.(inf|nan))";
        let numbers = r"[-+]?(0[xob][0-9a-fA-F_]+|([0-9][0-9_]*(:[0-5]?[0-9])*\.?|\.[0-9])[0-9_]*([eE][-+]?[0-9]+)?)";
        let dates = r"[0-9]{4}-[0-9]{1,2}-[0-9]{1,2}([Tt ].*)?";
        Regex::new(&format!("^({words}|{numbers}|{dates})$")).expect("the pattern is fixed")
    });
    let is_structure = text.starts_with(|c| " #&*!|>'\"%@`[]{},".contains(c))
        || ["- ", "? ", "---", "..."].iter().any(|start| text.starts_with(start))
        || matches!(text, "-" | "?")
        || text.ends_with([' ', ':'])
        || text.contains(": ")
        || text.contains(" #");
    if text.contains(needs_escape) || OTHER_TYPE.is_match(text) {
        let escape = |c: char| if needs_escape(c) { format!("\\u{:04x}", u32::from(c)) } else { c.to_string() };
        serde_json::Value::from(text).to_string().chars().map(escape).collect()
    } else if is_structure {
        format!("'{}'", text.replace('\'', "''"))
    } else {
        text.to_owned()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use crate::document::{Document, parse_with_library};

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 1000, ..ProptestConfig::default() })]
        #[test]
        fn any_text_reads_back_the_same(text in "[-a01ex.:?#'\"\\\\|{ \n\t\u{85}é]{0,6}|True|null|0x1f|1e3") {
            let value = serde_json::json!({"a": [{&text: text, "b": [[text], []]}, text], "c": {}, "d": text});
            let mut yaml = String::new();
            super::write(Document::from_value(&value).root(), 0, &[], &mut yaml);
            prop_assert_eq!(parse_with_library(&yaml), Ok(value), "{}", yaml);
        }
    }
}
