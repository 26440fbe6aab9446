//! Logs, reduced to a bounded digest as they stream by and judged once the collection time is known.

mod digest;
pub mod line;
mod search;
mod tally;

pub(super) use digest::LogReader;
pub use digest::{Digest, Hit, Recurrence, Sample};
pub(super) use search::Searchers;
pub use tally::Tally;

use std::sync::Arc;

pub struct Log {
    pub path: Arc<str>,
    pub source: Source,
    pub digest: Digest,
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
