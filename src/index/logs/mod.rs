//! Logs, reduced to a bounded digest as they stream by and judged once the collection time is known.

mod digest;
pub mod line;
mod search;
mod sequel;
mod tally;

pub(super) use digest::LogReader;
pub use digest::{Digest, Hit, Recurrence, Sample};
pub(super) use search::Searchers;
pub use search::TROUBLE;
pub use tally::Tally;

use std::sync::Arc;

pub struct Log {
    pub path: Arc<str>,
    pub source: Source,
    pub digest: Digest,
}

impl Log {
    /// Whether it is the journal of a bootstrap unit that ended in success.
    pub fn has_finished(&self) -> bool {
        let is_success = |line: &Sample| {
            line.text.starts_with("Finished ")
                || line.text.ends_with(": Succeeded.")
                || line.text.ends_with("Deactivated successfully.")
        };
        matches!(self.source, Source::Bootstrap { .. }) && self.digest.tail.last().is_some_and(is_success)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    Container {
        namespace: String,
        pod: String,
        container: String,
        is_previous: bool,
    },
    /// Each line names its host.
    Journal {
        unit: String,
    },
    /// A journal from the installer's log bundle.
    Bootstrap {
        unit: String,
    },
    Kernel {
        node: String,
    },
    /// What kube-apiserver logs while it shuts down.
    ApiServerExit {
        node: String,
    },
    Installer,
    /// The output of must-gather itself.
    Collector,
}

impl Source {
    /// The name by which a signature asks for it.
    pub fn name(&self) -> String {
        match self {
            Self::Container { namespace, container, .. } => format!("pod/{namespace}/{container}"),
            Self::Journal { unit } | Self::Bootstrap { unit } => format!("journal/{unit}"),
            Self::Kernel { .. } => "dmesg".to_owned(),
            Self::ApiServerExit { .. } => "pod/openshift-kube-apiserver/kube-apiserver".to_owned(),
            Self::Installer => "installer".to_owned(),
            Self::Collector => "gather".to_owned(),
        }
    }

    /// Its times, if it has any, cannot be set against the collection time.
    pub fn is_timeless(&self) -> bool {
        matches!(self, Self::Bootstrap { .. } | Self::Kernel { .. } | Self::Installer | Self::Collector)
    }

    pub fn is_of_the_install(&self) -> bool {
        matches!(self, Self::Bootstrap { .. } | Self::Installer)
    }
}
