//! `kubectl`'s JSONPath over documents, reading only the fields that it visits.

mod parse;

use std::borrow::Cow;
use std::cmp::Ordering;
use std::io::{self, Write};
use std::str::FromStr;

use serde::ser::{Serialize, Serializer};

use crate::document::{Node, Scalar};

#[derive(Debug, Clone)]
enum Step {
    Field(String),
    Children,
    Descend,
    Slice(Option<i64>, Option<i64>, usize),
    Union(Vec<Step>),
    /// With no operator, the left side need only exist.
    Filter(Vec<Step>, Option<(&'static str, Vec<Step>)>),
    Literal(String),
}

#[derive(Debug, Clone)]
enum Part {
    Text(String),
    Path(Vec<Step>),
    Range(Vec<Step>, Vec<Part>),
}

/// A field of an object, or a part of the `List` that `get` puts around objects.
#[derive(Clone, Copy)]
pub enum Item<'a> {
    Node(Node<'a>),
    List(&'a [Node<'a>]),
    Items(&'a [Node<'a>]),
    Text(&'a str),
}

impl<'a> Item<'a> {
    fn field(self, name: &str) -> Option<Self> {
        match (self, name) {
            (Self::Node(node), _) => {
                let null = || node.children().find(|child| node.is_map() && child.is_null() && child.key() == name);
                node.get(name).or_else(null).map(Self::Node)
            }
            (Self::List(items), "items") => Some(Self::Items(items)),
            (Self::List(_), "kind") => Some(Self::Text("List")),
            (Self::List(_), "apiVersion") => Some(Self::Text("v1")),
            _ => None,
        }
    }

    fn children(self) -> Vec<Self> {
        match self {
            Self::Node(node) => node.children().map(Self::Node).collect(),
            Self::List(_) => ["apiVersion", "items", "kind"].iter().filter_map(|name| self.field(name)).collect(),
            Self::Items(items) => items.iter().copied().map(Self::Node).collect(),
            Self::Text(_) => Vec::new(),
        }
    }

    fn elements(self) -> Vec<Self> {
        let is_list = matches!(self, Self::Items(_)) || matches!(self, Self::Node(node) if node.is_list());
        if is_list { self.children() } else { Vec::new() }
    }

    /// A scalar as it is; anything else as JSON.
    pub fn text(self) -> Cow<'a, str> {
        match self {
            Self::Text(text) => text.into(),
            Self::Node(node) if !node.is_map() && !node.is_list() && !node.is_null() => node.text(),
            _ => serde_json::to_string(&self).unwrap_or_default().into(),
        }
    }
}

impl Serialize for Item<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Text(text) => out.serialize_str(text),
            Self::Items(items) => out.collect_seq(items.iter().copied().map(Self::Node)),
            Self::List(_) => out.collect_map(["apiVersion", "items", "kind"].into_iter().zip(self.children())),
            Self::Node(node) => match node.scalar() {
                Some(Scalar::Null) => out.serialize_unit(),
                Some(Scalar::Bool(value)) => out.serialize_bool(value),
                Some(Scalar::Number(number)) => number.serialize(out),
                Some(Scalar::Text(text)) => out.serialize_str(&text),
                None if node.is_list() => out.collect_seq(node.children().map(Self::Node)),
                None => out.collect_map(node.children().map(|field| (field.key(), Self::Node(field)))),
            },
        }
    }
}

fn find<'a>(steps: &'a [Step], start: Item<'a>) -> Vec<Item<'a>> {
    steps.iter().fold(vec![start], |items, step| apply(step, &items))
}

fn apply<'a>(step: &'a Step, items: &[Item<'a>]) -> Vec<Item<'a>> {
    let each = items.iter().copied();
    match step {
        Step::Field(name) => each.filter_map(|item| item.field(name)).collect(),
        Step::Children => each.flat_map(Item::children).collect(),
        Step::Descend => each.flat_map(|item| [vec![item], apply(step, &item.children())].concat()).collect(),
        Step::Union(choices) => choices.iter().flat_map(|choice| apply(choice, items)).collect(),
        Step::Literal(text) => vec![Item::Text(text)],
        Step::Slice(start, end, stride) => {
            let slice = |all: Vec<Item<'a>>| {
                let length = all.len() as i64;
                let place = |at: i64| if at < 0 { (length + at).max(0) } else { at } as usize;
                all.into_iter().take(place(end.unwrap_or(length))).skip(place(start.unwrap_or(0))).step_by(*stride)
            };
            each.map(Item::elements).flat_map(slice).collect()
        }
        Step::Filter(left, test) => {
            let passes = |item: &Item<'a>| match (find(left, *item).first(), test) {
                (Some(left), Some((operator, right))) => {
                    find(right, *item).first().is_some_and(|right| holds(*left, operator, *right))
                }
                (left, _) => left.is_some(),
            };
            each.flat_map(Item::elements).filter(passes).collect()
        }
    }
}

fn holds(left: Item, operator: &str, right: Item) -> bool {
    let is_number = |item| matches!(item, Item::Node(node) if matches!(node.scalar(), Some(Scalar::Number(_))));
    let numbers = || left.text().parse::<f64>().ok()?.partial_cmp(&right.text().parse().ok()?);
    let order = (is_number(left) || is_number(right)).then(numbers).flatten();
    match order.unwrap_or_else(|| left.text().cmp(&right.text())) {
        Ordering::Less => matches!(operator, "<" | "<=" | "!="),
        Ordering::Equal => matches!(operator, "==" | "<=" | ">="),
        Ordering::Greater => matches!(operator, ">" | ">=" | "!="),
    }
}

/// Text with `{...}` in it, for `-o jsonpath`.
#[derive(Debug, Clone)]
pub struct Template(Vec<Part>);

impl FromStr for Template {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        parse::Parser { rest: text }.parts(0).map(Self).map_err(|why| format!("invalid JSONPath: {why}"))
    }
}

impl Template {
    pub fn write(&self, root: Item, out: &mut dyn Write) -> io::Result<()> {
        write_parts(&self.0, root, out)
    }
}

fn write_parts(parts: &[Part], item: Item, out: &mut dyn Write) -> io::Result<()> {
    parts.iter().try_for_each(|part| match part {
        Part::Text(text) => out.write_all(text.as_bytes()),
        Part::Range(steps, body) => find(steps, item).into_iter().try_for_each(|item| write_parts(body, item, out)),
        Part::Path(steps) => {
            let mut found = find(steps, item).into_iter().enumerate();
            found.try_for_each(|(at, item)| write!(out, "{}{}", if at > 0 { " " } else { "" }, item.text()))
        }
    })
}

/// One path, for a column or a sort. The braces and the first dot may be left out.
#[derive(Debug, Clone)]
pub struct Path(Vec<Step>);

impl FromStr for Path {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let bare = text.strip_prefix('{').and_then(|text| text.strip_suffix('}')).unwrap_or(text);
        let dot = if bare.starts_with(['.', '$', '[']) { "" } else { "." };
        match &*format!("{{{dot}{bare}}}").parse::<Template>()?.0 {
            [_, Part::Path(steps), _] => Ok(Self(steps.clone())),
            _ => Err(format!("expected one path such as .metadata.name, found {text}")),
        }
    }
}

impl Path {
    pub fn find<'a>(&'a self, root: Node<'a>) -> Vec<Item<'a>> {
        find(&self.0, Item::Node(root))
    }
}
