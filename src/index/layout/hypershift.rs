//! What `hypershift dump cluster` adds to the layout of a gather.

use super::{Content, Found};

pub fn classify(parts: &[&str]) -> Found {
    let [.., "namespaces", namespace, "core", "pods", "logs", file] = parts else { return None };
    let name = file.strip_suffix(".log")?;
    let previous = name.strip_suffix("-previous");
    let (pod, container) = split_pod(previous.unwrap_or(name))?;
    Some((6, Content::container_log(namespace, pod, container, previous.is_some())))
}

/// `POD-CONTAINER`, where both have dashes. A pod's name ends in five generated characters or an ordinal.
fn split_pod(name: &str) -> Option<(&str, &str)> {
    let ends_pod = |dash: &usize| {
        let word = name[..*dash].rsplit('-').next().unwrap_or_default();
        let is_generated = word.len() == 5 && word.bytes().all(|byte| b"bcdfghjklmnpqrstvwxz2456789".contains(&byte));
        is_generated || word.parse::<u16>().is_ok()
    };
    let dash = name.rmatch_indices('-').map(|(at, _)| at).find(ends_pod).or_else(|| name.rfind('-'))?;
    Some((&name[..dash], &name[dash + 1..]))
}

/// The directory of the hosted cluster that `root` lies in. It is a second cluster, with the same object names.
pub fn hosted_cluster(root: &str) -> Option<&str> {
    root.rsplit('/').find(|name| name.starts_with("hostedcluster-"))
}
