//! The mistakes in a signature that its types cannot rule out.

use std::collections::BTreeSet;

use super::{Clause, Item, Rule, template};
use crate::model::Release;

const SHORTEST_LOG_LITERAL: usize = 4;

pub struct Mistake {
    /// Text of the file at the place, by which its line is found.
    pub near: String,
    pub message: String,
}

type Checked<T = ()> = Result<T, Mistake>;
type Variables = BTreeSet<String>;

fn require(holds: bool, near: &str, message: impl ToString) -> Checked {
    if holds { Ok(()) } else { Err(Mistake { near: near.to_owned(), message: message.to_string() }) }
}

pub fn rule(rule: &Rule) -> Checked {
    let first = rule.clauses.first();
    require(
        first.is_some_and(|first| first.not.is_none() && !first.optional),
        "match:",
        "expected a first clause that is neither `not` nor optional",
    )?;
    let mut known = Variables::new();
    for one in &rule.clauses {
        let set = clause(one, &known)?;
        if !one.optional {
            known.extend(set);
        }
    }
    known.extend(["kind", "namespace", "name", "subjects"].map(str::to_owned));
    let commands =
        rule.commands.iter().flat_map(|command| [&command.why, &command.run].into_iter().chain(&command.warning));
    let mut texts = [&rule.title, &rule.summary, &rule.remedy]
        .into_iter()
        .chain(&rule.subject)
        .chain(&rule.at_fault)
        .chain(&rule.explains)
        .chain(commands);
    texts.try_for_each(|text| filled_from(text, &known))?;

    for subject in rule.subject.iter().chain(&rule.at_fault).chain(&rule.explains) {
        require(subject.contains('/'), subject, "expected Kind/NAME or Kind/NAMESPACE/NAME")?;
    }
    for release in &rule.fixed_in {
        require(Release::parse(release).is_some(), release, "expected a release such as 4.16.3")?;
    }
    if let Some(range) = &rule.versions {
        require(semver::VersionReq::parse(range).is_ok(), "versions:", "expected a range such as '>=4.16, <4.17'")?;
    }
    require(!rule.fires.is_empty(), "fires:", "expected at least one example that fires")?;
    require(!rule.quiet.is_empty(), "quiet:", "expected at least one near miss")?;
    rule.fires.iter().chain(&rule.quiet).try_for_each(|(name, items)| items.iter().try_for_each(|one| item(one, name)))
}

fn filled_from(text: &str, known: &Variables) -> Checked {
    template::variables(text).try_for_each(|(_, name)| {
        let names = known.iter().map(String::as_str).collect::<Vec<_>>().join(", ");
        require(
            known.contains(name),
            &format!("{{{name}}}"),
            format!("{{{name}}} is not always set here; expected one of: {names}"),
        )
    })
}

/// Gives the variables that the clause is sure to set.
fn clause(one: &Clause, known: &Variables) -> Checked<Variables> {
    let sources = [&one.object, &one.failing, &one.event, &one.log, &one.alert, &one.file];
    let near = sources.iter().find_map(|source| source.first()).map_or("match:", String::as_str);
    let count = sources.iter().filter(|source| !source.is_empty()).count()
        + usize::from(!one.any.is_empty())
        + usize::from(one.not.is_some());
    require(
        count == 1,
        near,
        "expected exactly one of object, failing, event, log, alert, file, any and not in a clause",
    )?;

    let [object, failing, event, log, alert, file] = sources.map(|source| !source.is_empty());
    let has_source = one.any.is_empty() && one.not.is_none();
    for (key, is_used, applies) in [
        ("namespace", !one.namespace.is_empty(), object || failing || event || alert),
        ("about", !one.about.is_empty(), event),
        ("condition", !one.condition.is_empty(), object || failing),
        ("reason", one.reason.is_some(), !one.condition.is_empty()),
        ("field", one.field.is_some(), (object || failing || alert || file || event) && one.condition.is_empty()),
        ("for", one.held_for.is_some(), object || failing || alert),
        ("within", one.within.is_some(), event || log),
        ("minutes", one.minutes.is_some(), log),
        ("as", one.alias.is_some(), has_source && !log),
        (
            "regex",
            one.regex.is_some(),
            has_source && !((object || file) && one.field.is_none() && one.condition.is_empty()),
        ),
        ("where", one.test.is_some(), has_source),
        ("bind", !one.bind.is_empty(), has_source),
        ("at_least", one.at_least.is_some(), has_source),
    ] {
        require(
            !is_used || applies,
            &format!("{key}:"),
            format!("`{key}` has nothing to read in this clause; see the filters in the guide"),
        )?;
    }
    one.selectors().try_for_each(|text| filled_from(text, known))?;
    for condition in one.condition.iter() {
        require(condition.contains('='), condition, "expected Type=Status, such as Degraded=True")?;
    }
    for source in one.log.iter() {
        let parts: Vec<_> = source.split('/').collect();
        let is_known = matches!(parts[..], ["pod", _, _] | ["journal", _] | ["dmesg" | "installer" | "gather"]);
        require(is_known, source, "expected pod/NAMESPACE/CONTAINER, journal/UNIT, dmesg, installer or gather")?;
    }
    for expression in one.expressions() {
        expression.check().map_err(|error| Mistake {
            near: expression.as_str().to_owned(),
            message: format!("expected a CEL expression: {error}"),
        })?;
    }

    let mut set: Variables = one.bind.keys().cloned().collect();
    for pattern in one.regex.as_deref().into_iter().chain(&one.reason) {
        let regex = pattern.regex().map_err(|error| Mistake {
            near: pattern.as_str().to_owned(),
            message: format!("expected a regex: {error}"),
        })?;
        set.extend(regex.capture_names().flatten().map(str::to_owned));
    }
    if log {
        let shortest = one.regex.iter().flat_map(|regex| regex.literals()).map(<[u8]>::len).min();
        let message = format!(
            "expected a regex in which every alternative has {SHORTEST_LOG_LITERAL} literal characters in a row"
        );
        require(
            shortest >= Some(SHORTEST_LOG_LITERAL),
            one.regex.as_ref().map_or(near, |regex| regex.as_str()),
            message,
        )?;
    }
    let is_plain = |inner: &Clause| inner.not.is_none() && !inner.optional;
    require(
        one.any.iter().chain(one.not.as_deref()).all(is_plain),
        "any:",
        "`not` and `optional` belong directly under `match`",
    )?;
    if let Some(absent) = &one.not {
        clause(absent, known)?;
    }
    let alternatives = one.any.iter().map(|alternative| clause(alternative, known)).collect::<Checked<Vec<_>>>()?;
    Ok(alternatives.into_iter().reduce(|a, b| &a & &b).unwrap_or(set))
}

fn item(item: &Item, example: &str) -> Checked {
    let kinds = [&item.object, &item.event, &item.log, &item.alert, &item.file, &item.version];
    require(
        kinds.into_iter().flatten().count() == 1,
        example,
        "expected exactly one of object, event, log, alert, file and version in an item",
    )?;
    require(item.log.is_some() == item.line.is_some(), example, "expected `log` and `line` together")?;
    item.object.iter().chain(&item.about).try_for_each(|name| require(name.contains('/'), name, "expected Kind/name"))
}
