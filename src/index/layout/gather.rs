//! What `oc adm must-gather` and `oc adm inspect` write, whichever image does the collecting.

use super::{Content, Found, Source, Writer};

pub fn classify(parts: &[&str]) -> Found {
    container_log(parts).or_else(|| resources(parts)).or_else(|| other(parts))
}

fn container_log(parts: &[&str]) -> Found {
    let (depth, namespace, pod, container, is_previous) = match parts {
        [.., "namespaces", namespace, "pods", pod, container, _, "logs", "rotated", _] => {
            (9, namespace, pod, container, false)
        }
        [.., "namespaces", namespace, "pods", pod, container, _, "logs", file] if file.ends_with(".log") => {
            (8, namespace, pod, container, file.starts_with("previous"))
        }
        _ => return None,
    };
    Some((depth, Content::container_log(namespace, pod, container, is_previous)))
}

fn resources(parts: &[&str]) -> Found {
    let stem = parts.last()?.strip_suffix(".yaml")?;
    let (depth, namespace) = match parts {
        // ODF saves the output of any command here.
        [.., "oc_output", _] => return None,
        [.., "cluster-scoped-resources", _, _] => (3, Some("")),
        [.., "cluster-scoped-resources", _, _, _] => (4, None),
        [.., "namespaces", namespace, _] if *namespace == stem => (3, None),
        [.., "namespaces", namespace, _, _] => (4, Some(*namespace)),
        [.., "namespaces", _, _, _, _] => (5, None),
        _ => return None,
    };
    let writer = match parts[parts.len() - depth..] {
        ["cluster-scoped-resources", "core" | "config.openshift.io", ..] => Writer::Inspect,
        ["namespaces", _, _] | ["namespaces", _, "pods", _, _] => Writer::Either,
        ["cluster-scoped-resources", group, ..] | ["namespaces", _, group, ..] if is_group(group) => Writer::Either,
        _ => Writer::PlugIn,
    };
    let list = namespace.map(|namespace| (namespace.to_owned(), stem.to_owned()));
    Some((depth, Content::Resources { list, writer }))
}

fn is_group(directory: &str) -> bool {
    directory.contains('.') || matches!(directory, "core" | "apps" | "autoscaling" | "batch" | "policy")
}

fn other(parts: &[&str]) -> Found {
    Some(match parts {
        [.., "timestamp"] => (1, Content::Timestamp),
        [.., "gather.logs" | "must-gather.logs"] => (1, Content::Log(Source::Collector)),
        [.., "host_service_logs", _, file] => (3, Content::journal(file.strip_suffix("_service.log")?)),
        [.., "nodes", _, file] if file.ends_with("_logs_kubelet") => (3, Content::journal("kubelet")),
        [.., "nodes", node, "dmesg"] => (3, Content::Log(Source::Kernel { node: node.to_string() })),
        [.., "static-pods", "kube-apiserver", file] => {
            let node = file.rsplit_once("-termination").or_else(|| file.rsplit_once("-startup"))?.0;
            (3, Content::Log(Source::ApiServerExit { node: node.to_owned() }))
        }
        [.., "etcd_info", file] if file.ends_with(".json") => (2, Content::Data(format!("etcd_info/{file}"))),
        [.., "monitoring", "prometheus", "rules.json"] => (3, Content::Alerts),
        [.., "monitoring", "alerts.json"] => (2, Content::Alerts),
        [.., "monitoring", "prometheus", _, "active-targets.json"] => (4, Content::ScrapeTargets),
        _ => return None,
    })
}
