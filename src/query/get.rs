//! `get`: objects as a table or as data.

use std::cell::Cell;
use std::cmp::Ordering;
use std::io::Write;

use super::columns::{self, View};
use super::filters::labels_of;
use super::focus::Focus;
use super::jsonpath::Path;
use super::print::Printing;
use super::selection::{Group, Selection};
use super::table::{Table, or_none};
use super::{Error, Query, Question, Result, alerts, types, units};
use crate::engine::{self, Unwell};
use crate::index::{Index, Object};
use crate::model::counted;

#[derive(clap::Args)]
pub struct Get {
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    printing: Printing,
    /// Only the objects that the report counts as unhealthy
    #[arg(long)]
    unhealthy: bool,
    /// Only the alerts in this state
    #[arg(long, value_enum)]
    state: Option<alerts::State>,
    /// Sort by a JSONPath, such as .metadata.creationTimestamp
    #[arg(long, value_name = "PATH")]
    sort_by: Option<Path>,
    /// Add a column with all labels
    #[arg(long)]
    show_labels: bool,
    /// Add a column for each of these labels
    #[arg(short = 'L', long, value_name = "KEYS", value_delimiter = ',')]
    label_columns: Vec<String>,
    /// Also list the ClusterServiceVersions that OLM copied from another namespace
    #[arg(long)]
    show_copies: bool,
    /// A name that is not there is no error
    #[arg(long)]
    ignore_not_found: bool,
}

impl Question for Get {
    fn answer(&self, query: &Query, out: &mut dyn Write) -> Result {
        let index = query.index(&self.focus(query)?)?;
        let unwell = self.unhealthy.then(|| engine::unwell(&index));
        let requests = self.selection.requests()?;
        let names: usize = requests.iter().map(|(_, names)| names.len()).sum();
        let (hides_copies, copies) = (self.printing.is_table() && names == 0 && !self.show_copies, Cell::new(0));
        let mut selected = self.selection.select(query, &index, |object| {
            let is_hidden = hides_copies && object.is_copy();
            copies.set(copies.get() + usize::from(is_hidden));
            !is_hidden
                && self.state.is_none_or(|state| state.holds(object))
                && unwell.as_ref().is_none_or(|unwell| unwell.of(object).is_some())
        })?;
        if copies.get() > 0 {
            query.note(format!(
                "{} hidden; --show-copies lists them",
                counted(copies.get(), "copied ClusterServiceVersion")
            ));
        }
        if let Some(path) = &self.sort_by {
            selected.groups.iter_mut().try_for_each(|group| sort(&mut group.objects, path))?;
        }

        let objects: Vec<_> = selected.groups.iter().flat_map(|group| group.objects.iter().copied()).collect();
        if !self.printing.is_table() {
            if !objects.is_empty() || selected.missing.is_empty() {
                self.printing.write(&objects, names == 1, out)?;
            }
        } else if types::is_revisions(&self.selection.words[0]) {
            let (table, objects) = columns::revisions(&objects);
            self.printing.write_table(table, &objects, out)?;
        } else {
            let has_prefix = requests.iter().any(|(name, _)| *name != requests[0].0);
            for (at, group) in selected.groups.iter().enumerate() {
                let mut table = self.table(&index, group, has_prefix, unwell.as_ref());
                if self.selection.namespace(query).is_none() && group.of.is_namespaced() {
                    table.insert(0, "NAMESPACE", group.objects.iter().map(|object| or_none(&object.namespace)));
                }
                write!(out, "{}", if at > 0 && !self.printing.no_headers { "\n" } else { "" })?;
                self.printing.write_table(table, &group.objects, out)?;
            }
        }
        if self.ignore_not_found { Ok(()) } else { selected.outcome() }
    }
}

impl Get {
    fn focus(&self, query: &Query) -> Result<Focus> {
        let mut focus = self.selection.focus(query, &[])?;
        if self.state.is_some() && !focus.asks_for("Alert") {
            return Err(Error::Usage("--state is for alerts".to_owned()));
        }
        focus.interest.pending_alerts = !self.unhealthy;
        if self.unhealthy {
            focus = focus.with_every_kind();
        }
        Ok(if self.printing.is_table() { focus } else { focus.with_bulk() })
    }

    fn table(&self, index: &Index, group: &Group, has_prefix: bool, unwell: Option<&Unwell>) -> Table {
        let objects = || group.objects.iter().copied();
        let mut table = columns::table(index, &group.of, &group.objects, self.printing.is_wide());
        if has_prefix && table.headers[0] == "NAME" {
            table.rows.iter_mut().zip(objects()).for_each(|(row, object)| row[0] = types::reference(object));
        }
        if let Some(unwell) = unwell {
            let words = |(state, since): (&str, Option<_>)| match since {
                Some(_) => format!("{state} for {}", units::age(since, index.now)),
                None => state.to_owned(),
            };
            table.insert(1, "PROBLEM", objects().map(|object| unwell.of(object).map(words).unwrap_or_default()));
        }
        for key in &self.label_columns {
            let value = |object| labels_of(object).and_then(|labels| labels.get(key)).map(|value| value.text().into());
            let header = key.rsplit('/').next().unwrap_or(key).to_uppercase();
            table.push(&header, objects().map(|object| value(object).unwrap_or_default()));
        }
        if self.show_labels {
            table.push("LABELS", objects().map(|object| or_none(View::pairs(labels_of(object)).join(","))));
        }
        table
    }
}

/// What has no value comes first. Numbers and quantities go by size, and text by its bytes.
fn sort(objects: &mut Vec<&Object>, path: &Path) -> Result {
    let value = |object: &Object| {
        path.find(object.root()).first().map(|item| item.text().into_owned()).filter(|text| text != "null")
    };
    let mut keyed: Vec<_> = objects.iter().map(|object| (value(object), *object)).collect();
    if keyed.iter().all(|(value, _)| value.is_none()) {
        return Err(Error::Usage(format!("no {} here has the field of --sort-by", objects[0].kind)));
    }
    let size = |value: &Option<String>| value.as_deref().map_or(Some(f64::NEG_INFINITY), units::quantity);
    if keyed.iter().all(|(value, _)| size(value).is_some()) {
        keyed.sort_by(|(a, _), (b, _)| size(a).partial_cmp(&size(b)).unwrap_or(Ordering::Equal));
    } else {
        keyed.sort_by(|(a, _), (b, _)| a.cmp(b));
    }
    *objects = keyed.into_iter().map(|(_, object)| object).collect();
    Ok(())
}
