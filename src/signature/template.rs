//! Texts with `{variables}`.

use std::borrow::Cow;

/// Each `{word}` in `text`, with where it begins.
pub fn variables(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.match_indices('{').filter_map(|(start, _)| {
        let rest = &text[start + 1..];
        let name = &rest[..rest.find(|c: char| !(c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_'))?];
        let is_variable = name.starts_with(|c: char| c.is_ascii_lowercase()) && rest[name.len()..].starts_with('}');
        // `{end}` closes a JSONPath range, and `%{word}` and `${word}` are curl's and the shell's.
        (is_variable && name != "end" && !text[..start].ends_with(['%', '$'])).then_some((start, name))
    })
}

/// `value` gets each variable's name, and all that is written before it.
fn fill_with<'a>(text: &'a str, value: impl Fn(&str, &str) -> String) -> Cow<'a, str> {
    let (mut filled, mut copied) = (String::new(), 0);
    for (start, name) in variables(text) {
        filled.push_str(&text[copied..start]);
        filled.push_str(&value(name, &filled));
        copied = start + name.len() + 2;
    }
    if copied == 0 { text.into() } else { (filled + &text[copied..]).into() }
}

pub fn fill<'a, 'v>(text: &'a str, value: impl Fn(&str) -> &'v str) -> Cow<'a, str> {
    fill_with(text, |name, _| value(name).to_owned())
}

/// Fills a shell command so that each value stays one piece of text, inside quotes too.
pub fn fill_command<'v>(command: &str, value: impl Fn(&str) -> &'v str) -> String {
    let filled = fill_with(command, |name, before| {
        // A value may reach a second shell, as in `sh -c '...'`, which no quoting here would stop.
        let is_inert = |c: char| c.is_alphanumeric() || " _-./:@,=+%*[]".contains(c);
        let text: String = value(name).chars().map(|c| if is_inert(c) { c } else { '_' }).collect();
        let is_inside_quotes = shlex::split(before).is_none();
        let is_plain = !text.is_empty() && !text.contains([' ', '*', '[', ']']);
        if is_plain || is_inside_quotes { text } else { format!("'{text}'") }
    });
    filled.into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn jsonpath_braces_are_not_variables() {
        assert_eq!(fill("{range .items[*]}{name}{end} %{http_code}", |_| "x"), "{range .items[*]}x{end} %{http_code}");
    }

    #[test]
    fn values_cannot_leave_their_word() {
        assert_eq!(fill_command("oc get pod {name}", |_| "a; rm $(b)"), "oc get pod 'a_ rm __b_'");
        assert_eq!(fill_command("sh -c 'ls {name}'", |_| "a'`b`"), "sh -c 'ls a__b_'");
    }
}
