//! What a file is, told from the tail of its path. `namespaces` and `pods` are legal names above it too.
//!
//! Each kind of input has a module that maps its paths to the same contents.

mod ci;
mod gather;
mod hypershift;
mod insights;
mod installer;
mod loose;

pub(super) use hypershift::hosted_cluster;
pub(super) use installer::{bundle_time, unpasted};
pub(super) use loose::describe;

use super::logs::Source;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Content {
    /// Objects where `oc adm inspect` puts them. `list` is the namespace and plural of a typed list.
    Resources {
        list: Option<(String, String)>,
        writer: Writer,
    },
    /// A file that may or may not hold objects.
    Loose,
    /// Objects of an Insights archive, which may leave their group and kind to the path.
    Untyped {
        group: &'static str,
        kind: &'static str,
    },
    Log(Source),
    Timestamp,
    /// Prometheus rules with their alerts, or Alertmanager's list of them.
    Alerts,
    ScrapeTargets,
    /// A JSON file that signatures read whole, by this name.
    Data(String),
}

/// What may have written a file of objects, which tells whether one without any has been lost.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Writer {
    /// `oc adm inspect` writes an object or a list, or no file at all.
    Inspect,
    /// A plug-in may also redirect `oc get` to such a path, with its errors.
    Either,
    /// The directory is not named for an API group.
    PlugIn,
}

impl Content {
    /// Whether a file that holds `text` and no object has been lost, rather than left by a request that failed.
    pub(super) fn is_lost(&self, text: &str) -> bool {
        match self {
            Self::Resources { writer: Writer::Inspect, .. } => true,
            Self::Resources { writer: Writer::Either, .. } => !super::saved::has_client_message(text),
            _ => false,
        }
    }

    fn container_log(namespace: &str, pod: &str, container: &str, is_previous: bool) -> Self {
        let (namespace, pod, container) = (namespace.to_owned(), pod.to_owned(), container.to_owned());
        Self::Log(Source::Container { namespace, pod, container, is_previous })
    }

    fn journal(unit: &str) -> Self {
        Self::Log(Source::Journal { unit: unit.to_owned() })
    }
}

/// How many parts of the path lie below the root directory, and what the file holds.
type Found = Option<(usize, Content)>;

/// The content of the file at `path`, and the directory of the collection that it belongs to.
pub fn classify(path: &str) -> Option<(&str, Content)> {
    const LAYOUTS: [fn(&[&str]) -> Found; 6] = [
        gather::classify,
        hypershift::classify,
        installer::classify,
        insights::classify,
        ci::classify,
        loose::classify,
    ];
    let parts = parts(path)?;
    Some(with_root(path, &parts, LAYOUTS.iter().find_map(|layout| layout(&parts))?))
}

/// The same for a file that [`classify`] does not know, from its first bytes.
pub fn classify_by_content<'a>(path: &'a str, head: &[u8]) -> Option<(&'a str, Content)> {
    let (parts, text) = (parts(path)?, encoding_rs::UTF_8.decode(head).0);
    let content = match parts.last()? {
        name if installer::is_its_output(name, &text) => Content::Log(Source::Installer),
        _ if loose::begins_with_objects(&text) => Content::Loose,
        _ => return None,
    };
    Some(with_root(path, &parts, (1, content)))
}

/// `None` for a file that must not be read as the present state of the cluster.
fn parts(path: &str) -> Option<Vec<&str>> {
    let plain = [".gz", ".xz", ".zst", ".bz2"].iter().find_map(|ending| path.strip_suffix(ending));
    let parts: Vec<_> = plain.unwrap_or(path).split('/').collect();
    let (name, directories) = parts.split_last()?;
    // A namespace or a pod may have any of these names.
    let mut above = directories.iter().take_while(|name| **name != "namespaces");
    let is_other_state = above.any(|name| {
        matches!(*name, "insights-data" | "rendered-assets" | "machine_config_ondisk" | "audit_logs")
            || name.starts_with("sosreport-")
    });
    // macOS packs a binary twin beside each file; `nodes/debug` is the collector's own pod.
    (!is_other_state && !name.starts_with("._") && !parts.ends_with(&["nodes", "debug"])).then_some(parts)
}

fn with_root<'a>(path: &'a str, parts: &[&str], (depth, content): (usize, Content)) -> (&'a str, Content) {
    let root: usize = parts[..parts.len() - depth].iter().map(|part| part.len() + 1).sum();
    (&path[..root], content)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn directories_above_the_root_may_have_any_name() {
        let list = Some(("pods".to_owned(), "events".to_owned()));
        assert_eq!(
            classify("namespaces/x/namespaces/pods/core/events.yaml"),
            Some(("namespaces/x/", Content::Resources { list, writer: Writer::Either }))
        );
        assert_eq!(classify("namespaces/a/core/._events.yaml"), None);
    }

    #[test]
    fn each_layout_names_its_container_logs() {
        for (path, pod, container, is_previous) in [
            ("top/pods/ns_dns-x2b4c_dns_previous.log.gz", "dns-x2b4c", "dns", true),
            ("top/config/pod/ns/logs/dns-x2b4c/dns_current.log", "dns-x2b4c", "dns", false),
            ("top/namespaces/ns/core/pods/logs/etcd-0-etcd-metrics-previous.log", "etcd-0", "etcd-metrics", true),
            (
                "top/namespaces/ns/core/pods/logs/a-7d9f8c6b5d-x2b4c-audit-logs.log",
                "a-7d9f8c6b5d-x2b4c",
                "audit-logs",
                false,
            ),
        ] {
            assert_eq!(classify(path), Some(("top/", Content::container_log("ns", pod, container, is_previous))));
        }
    }
}
