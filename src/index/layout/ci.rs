//! The gather-extra step of OpenShift's CI. Its lists of objects are loose JSON files.

use super::{Content, Found};

pub fn classify(parts: &[&str]) -> Found {
    match parts {
        // No Kubernetes name has an underscore.
        [.., "pods", file] => match file.strip_suffix(".log")?.split('_').collect::<Vec<_>>()[..] {
            [namespace, pod, container] => Some((2, Content::container_log(namespace, pod, container, false))),
            [namespace, pod, container, "previous"] => {
                Some((2, Content::container_log(namespace, pod, container, true)))
            }
            _ => None,
        },
        // Every unit is in it, and the kubelet has by far the most to say.
        [.., "nodes", _, "journal"] => Some((3, Content::journal("kubelet"))),
        _ => None,
    }
}
