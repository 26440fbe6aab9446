//! Label and field selectors, as they are typed.

use std::borrow::Cow;
use std::str::FromStr;
use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Value, json};

use crate::document::Node;
use crate::index::{Object, selects};

/// Labels that must hold, in the form that the API has for them.
#[derive(Debug, Clone)]
pub struct Labels(pub Value);

impl FromStr for Labels {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        static TERM: LazyLock<Regex> = LazyLock::new(|| {
            let (key, value) = ("[-A-Za-z0-9_./]+", "[-A-Za-z0-9_.]*");
            let test = format!(r"(?<sign>==|=|!=) *(?<value>{value})| +(?<set>in|notin) *\((?<values>[^()]*)\)");
            Regex::new(&format!("^ *(! *(?<absent>{key})|(?<key>{key}) *({test})?) *(,|$)"))
                .expect("the pattern is fixed")
        });
        let (mut terms, mut rest) = (Vec::new(), text.trim());
        while !rest.is_empty() {
            let term = TERM.captures(rest).ok_or(format!("expected KEY, !KEY, KEY=VALUE or KEY in (A,B) at {rest}"))?;
            let either = |a, b| term.name(a).or(term.name(b)).map(|part| part.as_str());
            let operator = match either("sign", "set") {
                Some("!=" | "notin") => "NotIn",
                Some(_) => "In",
                None if term.name("absent").is_some() => "DoesNotExist",
                None => "Exists",
            };
            let values: Vec<_> = either("value", "values").unwrap_or_default().split(',').map(str::trim).collect();
            terms.push(json!({"key": either("key", "absent"), "operator": operator, "values": values}));
            rest = &rest[term[0].len()..];
        }
        Ok(Self(json!({"matchExpressions": terms})))
    }
}

/// An alert has its labels at the top.
pub fn labels_of(object: &Object) -> Option<Node<'_>> {
    object.at("metadata.labels").or_else(|| object.at("labels"))
}

impl Labels {
    pub fn hold(&self, object: &Object) -> bool {
        selects(&self.0, &labels_of(object).map(Node::to_value).unwrap_or_default())
    }
}

#[derive(Debug, Clone)]
pub struct FieldTest {
    pub path: String,
    pub value: String,
    is_equal: bool,
}

impl FromStr for FieldTest {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (path, value) = text.split_once('=').ok_or("expected FIELD=VALUE or FIELD!=VALUE")?;
        let value = value.strip_prefix('=').unwrap_or(value).to_owned();
        Ok(Self { path: path.trim_matches(['!', ' ', '.']).to_owned(), value, is_equal: !path.ends_with('!') })
    }
}

impl FieldTest {
    pub fn read<'a>(&self, object: &'a Object) -> Option<Cow<'a, str>> {
        let paths: &[&str] = match (&*object.kind, &*self.path) {
            ("Event", "source") => &["source.component", "reportingComponent"],
            ("Job", "status.successful") => &["status.succeeded"],
            (_, path) => &[path],
        };
        paths.iter().find_map(|path| object.at(path)).map(Node::text)
    }

    /// The API leaves out a field that is empty, false or zero.
    pub fn holds(&self, object: &Object) -> bool {
        let is_equal = self.read(object).map_or(matches!(&*self.value, "" | "false" | "0"), |text| text == self.value);
        is_equal == self.is_equal
    }
}
