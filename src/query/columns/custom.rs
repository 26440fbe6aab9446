//! The columns that a CRD declares.

use super::{View, openshift};
use crate::document::Node;
use crate::model::time;
use crate::query::jsonpath::Path;
use crate::query::table::Table;
use crate::query::types::Type;
use crate::query::units;

struct Column {
    header: String,
    /// `None` when the CRD's path does not parse; the column is then empty.
    path: Option<Path>,
    is_date: bool,
    is_text: bool,
}

impl Column {
    fn cell(&self, view: View) -> String {
        let found = self.path.iter().flat_map(|path| path.find(view.object.root())).next();
        match found.map(|item| item.text()) {
            Some(text) if text == "null" => if self.is_text { "<no value>" } else { "" }.to_owned(),
            Some(text) if self.is_date => units::age(time::parse(&text), view.index.now),
            text => text.unwrap_or_default().into_owned(),
        }
    }
}

pub fn table(of: &Type, views: &[View]) -> Table {
    let api = views.first().map(|view| view.str("apiVersion")).unwrap_or_default();
    let mut columns = of.definition.map(|crd| declared(crd.root(), &api)).unwrap_or_default();
    if columns.is_empty() {
        let usual = openshift::USUAL_COLUMNS.iter().find(|(kind, _)| of.is(kind));
        columns =
            usual.map_or("AGE @.metadata.creationTimestamp", |(_, usual)| usual).split('|').map(spelled).collect();
    }
    let headers = std::iter::once("NAME".to_owned()).chain(columns.iter().map(|column| column.header.clone()));
    let row = |view: &View| [view.name().to_owned()].into_iter().chain(columns.iter().map(|c| c.cell(*view))).collect();
    let mut table = Table { headers: headers.collect(), rows: views.iter().map(row).collect() };
    for (_, header, cell) in openshift::FURTHER_COLUMNS.iter().filter(|(kind, ..)| of.is(kind)) {
        table.push(header, views.iter().map(|view| cell(*view)));
    }
    table
}

fn declared(crd: Node, api: &str) -> Vec<Column> {
    let versions = || crd.items("spec.versions");
    let version = versions().find(|version| api.rsplit('/').next() == Some(&version.str("name")));
    let columns = version.or_else(|| versions().next()).and_then(|version| version.get("additionalPrinterColumns"));
    let column = |column: Node| {
        let mark = if column.int("priority") > Some(0) { "+" } else { "" };
        let path = column.get("jsonPath").or_else(|| column.get("JSONPath"));
        Column {
            header: format!("{mark}{}", column.str("name").to_uppercase()),
            path: path.and_then(|path| path.text().parse().ok()),
            is_date: column.str("type") == "date",
            is_text: column.str("type") == "string",
        }
    };
    columns
        .or_else(|| crd.at("spec.additionalPrinterColumns"))
        .into_iter()
        .flat_map(Node::children)
        .map(column)
        .collect()
}

/// `HEADER PATH`, where `@` marks a date and `?Type` stands for the condition of that type.
fn spelled(text: &str) -> Column {
    let (header, path) = text.trim().split_once(' ').unwrap_or_default();
    let bare = path.trim_start_matches('@');
    let full = match bare.strip_prefix('?').and_then(|rest| rest.split_once('.')) {
        Some((kind, field)) => format!(".status.conditions[?(@.type=='{kind}')].{field}"),
        None => bare.to_owned(),
    };
    Column { header: header.to_owned(), path: full.parse().ok(), is_date: bare != path, is_text: bare == path }
}
