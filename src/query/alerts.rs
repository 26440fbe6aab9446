//! Prometheus alerts, which `get` lists as if they were objects.

use crate::index::Object;

#[derive(Debug, Clone, Copy, clap::ValueEnum)]
pub enum State {
    Firing,
    Pending,
}

impl State {
    pub fn holds(self, object: &Object) -> bool {
        let word = match self {
            Self::Firing => "firing",
            Self::Pending => "pending",
        };
        &*object.kind != "Alert" || object.str("state") == word
    }
}
