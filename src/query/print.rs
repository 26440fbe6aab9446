//! The forms of `-o` that are the same for every kind.

use std::io::{self, Write};
use std::str::FromStr;

use rayon::prelude::*;
use serde::Serialize;

use super::jsonpath::{Item, Path, Template};
use super::table::{Table, or_none};
use super::{types, yaml};
use crate::document::Node;
use crate::index::Object;

/// Objects are rendered side by side, this many at a time, and printed in order.
const BATCH: usize = 128;

#[derive(Debug, Clone, Default)]
pub enum Format {
    #[default]
    Table,
    Wide,
    Yaml,
    Json,
    Name,
    /// `None` leaves the template to `--template`.
    JsonPath(Option<Template>),
    Columns(Vec<(String, Path)>),
}

impl FromStr for Format {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let column = |column: &str| {
            let (header, path) = column.split_once(':').ok_or(format!("expected HEADER:PATH, found {column:?}"))?;
            Ok::<_, String>((header.to_owned(), path.parse()?))
        };
        Ok(match text.split_once('=').unwrap_or((text, "")) {
            ("wide", "") => Self::Wide,
            ("yaml", "") => Self::Yaml,
            ("json", "") => Self::Json,
            ("name", "") => Self::Name,
            _ if text == "jsonpath" => Self::JsonPath(None),
            ("jsonpath", template) if !template.is_empty() => Self::JsonPath(Some(template.parse()?)),
            ("custom-columns", columns) => Self::Columns(columns.split(',').map(column).collect::<Result<_, _>>()?),
            _ => return Err("expected wide, yaml, json, name, jsonpath=TEMPLATE or custom-columns=SPEC".to_owned()),
        })
    }
}

#[derive(Debug, Clone, Default, clap::Args)]
pub struct Printing {
    /// wide, yaml, json, name, jsonpath=TEMPLATE or custom-columns=HEADER:PATH,...
    #[arg(short, long, value_name = "FORMAT")]
    pub output: Option<Format>,
    /// The template for -o jsonpath
    #[arg(long, requires = "output", required_if_eq("output", "jsonpath"))]
    template: Option<Template>,
    /// Leave out the header row
    #[arg(long)]
    pub no_headers: bool,
    /// Add a column with the file and line of each row
    #[arg(long)]
    pub show_source: bool,
    /// Keep metadata.managedFields in YAML; JSON always has them
    #[arg(long)]
    show_managed_fields: bool,
}

impl Printing {
    pub fn is_table(&self) -> bool {
        matches!(self.output, None | Some(Format::Wide))
    }

    pub fn is_wide(&self) -> bool {
        matches!(self.output, Some(Format::Wide))
    }

    /// `objects` has one for each row.
    pub fn write_table(&self, mut table: Table, objects: &[&Object], out: &mut dyn Write) -> io::Result<()> {
        if self.show_source {
            table.push("SOURCE FILE", objects.iter().map(|object| citation(object, object.root())));
        }
        if table.rows.is_empty() { Ok(()) } else { table.with_headers(!self.no_headers).write("", out) }
    }

    /// Any form but a kind's own table. One object that was asked for by name has no list around it.
    pub fn write(&self, objects: &[&Object], is_single: bool, out: &mut dyn Write) -> io::Result<()> {
        let roots: Vec<Node> = objects.iter().map(|object| object.root()).collect();
        let single = roots.first().copied().filter(|_| is_single && roots.len() == 1);
        match (self.output.as_ref(), single) {
            (Some(Format::JsonPath(template)), _) => {
                let template =
                    template.as_ref().or(self.template.as_ref()).expect("the parser requires one of the two");
                template.write(single.map_or(Item::List(&roots), Item::Node), out)
            }
            (Some(Format::Columns(columns)), _) => self.write_table(custom_columns(columns, &roots), objects, out),
            (Some(Format::Json), Some(root)) => writeln!(out, "{}", json(root)),
            (Some(Format::Yaml), Some(root)) => out.write_all(self.yaml(root, 0).as_bytes()),
            (Some(Format::Json), None) => {
                write!(out, "{{\n    \"apiVersion\": \"v1\",\n    \"items\": [")?;
                write_each(&roots, ",", |root| format!("\n{}", json(root)).replace('\n', "\n        "), out)?;
                let end = if roots.is_empty() { "]" } else { "\n    ]" };
                let metadata = "\"metadata\": {\n        \"resourceVersion\": \"\"\n    }";
                writeln!(out, "{end},\n    \"kind\": \"List\",\n    {metadata}\n}}")
            }
            (Some(Format::Yaml), None) => {
                writeln!(out, "apiVersion: v1\nitems:{}", if roots.is_empty() { " []" } else { "" })?;
                write_each(&roots, "", |root| format!("- {}", self.yaml(root, 2)), out)?;
                writeln!(out, "kind: List\nmetadata:\n  resourceVersion: \"\"")
            }
            _ => objects.iter().try_for_each(|object| writeln!(out, "{}", types::reference(object))),
        }
    }

    fn yaml(&self, root: Node, indent: usize) -> String {
        let (mut text, hidden) = (String::new(), root.at("metadata.managedFields"));
        yaml::write(root, indent, hidden.filter(|_| !self.show_managed_fields).as_slice(), &mut text);
        text
    }
}

pub fn citation(object: &Object, field: Node) -> String {
    format!("{}:{}", object.path, field.line())
}

fn write_each(
    roots: &[Node],
    between: &str,
    render: impl Fn(Node) -> String + Sync,
    out: &mut dyn Write,
) -> io::Result<()> {
    let texts = roots.chunks(BATCH).flat_map(|batch| batch.par_iter().map(|root| render(*root)).collect::<Vec<_>>());
    texts.enumerate().try_for_each(|(at, text)| write!(out, "{}{text}", if at > 0 { between } else { "" }))
}

fn json(root: Node) -> String {
    let formatter = serde_json::ser::PrettyFormatter::with_indent(b"    ");
    let mut writer = serde_json::Serializer::with_formatter(Vec::new(), formatter);
    Item::Node(root).serialize(&mut writer).expect("every key is a string, and memory takes every write");
    String::from_utf8(writer.into_inner()).expect("JSON is UTF-8")
}

fn custom_columns(columns: &[(String, Path)], roots: &[Node]) -> Table {
    let cell = |path: &Path, root: Node| match &*path.find(root) {
        [] => or_none(""),
        items => items.iter().map(|item| go_text(*item)).collect::<Vec<_>>().join(","),
    };
    Table {
        headers: columns.iter().map(|(header, _)| header.clone()).collect(),
        rows: roots.iter().map(|root| columns.iter().map(|(_, path)| cell(path, *root)).collect()).collect(),
    }
}

/// A custom column shows a map or a list as Go prints it.
fn go_text(item: Item) -> String {
    let joined = |node: Node, each: fn(Node) -> String| node.children().map(each).collect::<Vec<_>>().join(" ");
    match item {
        Item::Node(node) if node.is_null() => "<nil>".to_owned(),
        Item::Node(node) if node.is_list() => format!("[{}]", joined(node, |item| go_text(Item::Node(item)))),
        Item::Node(node) if node.is_map() => {
            format!("map[{}]", joined(node, |field| format!("{}:{}", field.key(), go_text(Item::Node(field)))))
        }
        _ => item.text().into_owned(),
    }
}
