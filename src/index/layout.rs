//! What a file is, told from the tail of its path. `namespaces` and `pods` are legal names above it too.

use super::logs::Source;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Content {
    /// Objects where `oc adm inspect` puts them. `list` is the namespace and plural of a typed list.
    Resources {
        list: Option<(String, String)>,
    },
    /// A file that may or may not hold objects.
    Loose,
    Log(Source),
    Timestamp,
    /// Prometheus rules, with their alerts.
    Alerts,
    ScrapeTargets,
    /// A JSON file that signatures read whole, by this name.
    Data(String),
}

/// The content of the file at `path`, and the directory of the collection that it belongs to.
pub fn classify(path: &str) -> Option<(&str, Content)> {
    let parts: Vec<&str> = path.strip_suffix(".gz").unwrap_or(path).split('/').collect();
    // macOS packs a binary twin beside each file.
    if parts.last()?.starts_with("._") {
        return None;
    }
    let (depth, content) = container_log(&parts).or_else(|| resources(&parts)).or_else(|| other(&parts))?;
    let root: usize = parts[..parts.len() - depth].iter().map(|part| part.len() + 1).sum();
    Some((&path[..root], content))
}

fn container_log(parts: &[&str]) -> Option<(usize, Content)> {
    let (depth, namespace, pod, container, is_previous) = match parts {
        [.., "namespaces", namespace, "pods", pod, container, _, "logs", "rotated", _] => {
            (9, namespace, pod, container, false)
        }
        [.., "namespaces", namespace, "pods", pod, container, _, "logs", file] if file.ends_with(".log") => {
            (8, namespace, pod, container, file.starts_with("previous"))
        }
        _ => return None,
    };
    let (namespace, pod, container) = (namespace.to_string(), pod.to_string(), container.to_string());
    Some((depth, Content::Log(Source::Container { namespace, pod, container, is_previous })))
}

fn resources(parts: &[&str]) -> Option<(usize, Content)> {
    let stem = parts.last()?.strip_suffix(".yaml")?;
    let (depth, namespace) = match parts {
        [.., "cluster-scoped-resources", _, _] => (3, Some("")),
        [.., "cluster-scoped-resources", _, _, _] => (4, None),
        [.., "namespaces", namespace, _] if *namespace == stem => (3, None),
        [.., "namespaces", namespace, _, _] => (4, Some(*namespace)),
        [.., "namespaces", _, _, _, _] => (5, None),
        _ => return None,
    };
    Some((depth, Content::Resources { list: namespace.map(|namespace| (namespace.to_owned(), stem.to_owned())) }))
}

fn other(parts: &[&str]) -> Option<(usize, Content)> {
    let journal = |unit: &str| Content::Log(Source::Journal { unit: unit.to_owned() });
    Some(match parts {
        [.., "timestamp"] => (1, Content::Timestamp),
        [.., "gather.logs" | "must-gather.logs"] => (1, Content::Log(Source::Collector)),
        [.., ".openshift_install.log"] => (1, Content::Log(Source::Installer)),
        [.., "host_service_logs", _, file] => (3, journal(file.strip_suffix("_service.log")?)),
        [.., "nodes", _, file] if file.ends_with("_logs_kubelet") => (3, journal("kubelet")),
        [.., "nodes", node, "dmesg"] => (3, Content::Log(Source::Kernel { node: node.to_string() })),
        [.., "static-pods", "kube-apiserver", file] => {
            let node = file.rsplit_once("-termination").or_else(|| file.rsplit_once("-startup"))?.0;
            (3, Content::Log(Source::ApiServerExit { node: node.to_owned() }))
        }
        [.., "bootstrap", "journals", file] => {
            (3, Content::Log(Source::Bootstrap { unit: file.strip_suffix(".log")?.to_owned() }))
        }
        [.., "etcd_info", file] if file.ends_with(".json") => (2, Content::Data(format!("etcd_info/{file}"))),
        [.., "monitoring", "prometheus", "rules.json"] => (3, Content::Alerts),
        [.., "monitoring", "alerts.json"] => (2, Content::Alerts),
        [.., "monitoring", "prometheus", _, "active-targets.json"] => (4, Content::ScrapeTargets),
        [.., file] if [".yaml", ".yml", ".json"].iter().any(|ending| file.ends_with(ending)) => (1, Content::Loose),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn directories_above_the_root_may_have_any_name() {
        let list = Some(("pods".to_owned(), "events".to_owned()));
        assert_eq!(
            classify("namespaces/x/namespaces/pods/core/events.yaml"),
            Some(("namespaces/x/", Content::Resources { list }))
        );
        assert_eq!(classify("namespaces/a/core/._events.yaml"), None);
    }
}
