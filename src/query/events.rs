//! `events`: the newest last, as `oc events` lists them.

use std::io::Write;

use super::columns::event_table;
use super::print::Printing;
use super::selection::Selection;
use super::table::or_none;
use super::types::{Type, TypeName};
use super::window::Window;
use super::{Error, Query, Question, Result, names};
use crate::index::{Event, Object};

#[derive(clap::Args)]
pub struct Events {
    /// Look in every namespace, even after -n
    #[arg(short = 'A', long)]
    all_namespaces: bool,
    /// Only events of these types
    #[arg(long, value_delimiter = ',', ignore_case = true, value_parser = ["Normal", "Warning"])]
    types: Vec<String>,
    /// Only the events about one object
    #[arg(long = "for", value_name = "TYPE/NAME")]
    about: Option<String>,
    #[command(flatten)]
    window: Window,
    #[command(flatten)]
    printing: Printing,
}

impl Question for Events {
    fn answer(&self, query: &Query, out: &mut dyn Write) -> Result {
        let usage = || Error::Usage("--for takes TYPE/NAME".to_owned());
        let about = self.about.as_ref().map(|about| about.split_once('/').ok_or_else(usage)).transpose()?;
        let words = vec!["events".to_owned()];
        let selection = Selection { words, all_namespaces: self.all_namespaces, ..Selection::default() };
        let focus = selection.focus(query, about.map(|(kind, _)| kind).as_slice())?;
        let index = query.index(&if self.printing.is_table() { focus } else { focus.with_bulk() })?;

        let period = self.window.resolve(&index)?;
        let resolve =
            |(kind, name)| Ok::<_, Error>((TypeName::parse(kind).resolve(&Type::all(&index), query)?.kind, name));
        let about = about.map(resolve).transpose()?;
        let is_about = |event: &Event, (kind, name): &(String, &str)| {
            event.about.kind == *kind
                && (event.about.name == *name || (kind == "Node" && names::could_be_node(name, &event.about.name)))
        };
        let selected = selection.select(query, &index, |object| {
            let event = Event::of(object);
            (self.types.is_empty() || self.types.iter().any(|kind| kind.eq_ignore_ascii_case(&object.str("type"))))
                && period.holds(event.as_ref().map(|event| event.last))
                && about.as_ref().is_none_or(|about| event.is_some_and(|event| is_about(&event, about)))
        })?;
        let mut events: Vec<&Object> = selected.groups.into_iter().flat_map(|group| group.objects).collect();
        events.sort_by_cached_key(|object| Event::of(object).map(|event| event.last));
        if !self.printing.is_table() {
            return Ok(self.printing.write(&events, false, out)?);
        }
        let mut table = event_table(&events, index.now);
        if selection.namespace(query).is_none() {
            table.insert(0, "NAMESPACE", events.iter().map(|event| or_none(&event.namespace)));
        }
        Ok(self.printing.write_table(table, &events, out)?)
    }
}
