//! Events, as `oc get events` and as `oc events` show them.

use rayon::prelude::*;

use super::{Layout, View};
use crate::index::{Event, Object};
use crate::model::time::Seconds;
use crate::query::table::{Table, cells};
use crate::query::units::age;

pub const LAYOUTS: &[Layout] =
    &[("Event", "LAST SEEN|TYPE|REASON|OBJECT|+SUBOBJECT|+SOURCE|MESSAGE|+FIRST SEEN|+COUNT|+NAME", row)];

fn row(v: View) -> Vec<String> {
    let event = Event::of(v.object);
    let (first, last) = (event.as_ref().map(Event::first), event.as_ref().map(|event| event.last));
    let source =
        [v.or("source.component", &v.str("reportingComponent")), v.or("source.host", &v.str("reportingInstance"))];
    cells![
        age(last, v.index.now),
        v.str("type"),
        v.str("reason"),
        about(v.object, &v.str("involvedObject.kind").to_lowercase()),
        v.str("involvedObject.fieldPath"),
        source.join(", ").trim_end_matches(", "),
        v.str("message").trim(),
        age(first, v.index.now),
        event.map_or(1, |event| event.count()),
        v.name(),
    ]
}

fn about(event: &Object, kind: &str) -> String {
    format!("{kind}/{}", event.str("involvedObject.name")).trim_end_matches('/').to_owned()
}

pub fn event_table(events: &[&Object], now: Seconds) -> Table {
    let row = |object: &&Object| {
        let seen = match Event::of(object) {
            Some(event) if event.count() > 1 => {
                format!("{} (x{} over {})", age(Some(event.last), now), event.count(), age(Some(event.first()), now))
            }
            event => age(event.map(|event| event.last), now),
        };
        let about = about(object, &object.str("involvedObject.kind"));
        cells![seen, object.str("type"), object.str("reason"), about, object.str("message").trim()]
    };
    Table::new("LAST SEEN|TYPE|REASON|OBJECT|MESSAGE", events.par_iter().map(row).collect::<Vec<_>>())
}
