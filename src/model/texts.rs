//! Reaches every free text of a report, for masking and anonymizing.

use super::*;

pub trait Texts {
    fn each_text(&mut self, visit: &mut impl FnMut(&mut String));
}

impl Texts for String {
    fn each_text(&mut self, visit: &mut impl FnMut(&mut String)) {
        visit(self);
    }
}

impl<T: Texts> Texts for Option<T> {
    fn each_text(&mut self, visit: &mut impl FnMut(&mut String)) {
        self.iter_mut().for_each(|item| item.each_text(visit));
    }
}

impl<T: Texts> Texts for Vec<T> {
    fn each_text(&mut self, visit: &mut impl FnMut(&mut String)) {
        self.iter_mut().for_each(|item| item.each_text(visit));
    }
}

/// Each type names its fields that hold text, then the others. A field that is in neither list does not compile.
macro_rules! texts {
    ($($type:ident { $($text:ident)* ; $($other:ident)* })*) => {$(
        impl Texts for $type {
            fn each_text(&mut self, visit: &mut impl FnMut(&mut String)) {
                let Self { $($text,)* $($other: _,)* } = self;
                $($text.each_text(visit);)*
            }
        }
    )*};
}

texts! {
    Report { cluster coverage findings inventory timeline; schema_version verdict }
    Cluster {
        id version platform collected_at network topology updating_from;
        collected_at_estimated installing nodes nodes_ready operators operators_healthy
    }
    Coverage { problems healthy not_collected; complete objects logs journals signatures ignored }
    Problem { path message; kind }
    Finding {
        id signature title summary subjects evidence caused_by link error_class since remedy commands changes against
        references more;
        severity role confidence
    }
    Link { reason; guess }
    Subject { kind namespace name; }
    Evidence { path text note focus context; line }
    Excerpt { text; first_line }
    Command { why run warning; }
    Inventory { infrastructure_name domains namespaces nodes operators pools failing_pods configuration; }
    NodeState { name state roles version addresses; healthy }
    OperatorState { name state version since; healthy }
    PoolState { name state config; healthy machines updated }
    PodState { namespace name state node since; restarts }
    Configuration { kind name settings; generation }
    Setting { path value; }
    Timeline { tracks; from to onset }
    Track { name lanes; }
    Lane { name marks; }
    Mark { label; from to tone }
}
