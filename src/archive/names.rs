//! The names of entries. They only ever label bytes: none is opened or written on this machine.

/// `name` under `directory`, with no empty, `.` or `..` parts. It cannot climb out of `directory`.
pub fn inside(directory: &str, name: &str) -> String {
    let mut path = String::with_capacity(directory.len() + name.len() + 1);
    path.push_str(directory);
    for part in name.split('/') {
        match part {
            "" | "." => {}
            ".." => path.truncate(path.rfind('/').unwrap_or(0).max(directory.len())),
            _ => path.extend([if path.is_empty() { "" } else { "/" }, part]),
        }
    }
    path
}

/// The name that the symbolic link `name` points to, unless it leads out of their archive.
pub fn link_target(name: &str, target: &str) -> Option<String> {
    let name = inside("", name);
    let mut parts: Vec<_> = name.split('/').collect();
    parts.pop();
    for part in target.split('/') {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            _ => parts.push(part),
        }
    }
    (!target.starts_with('/')).then(|| parts.join("/"))
}

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// macOS packs a binary twin beside each file.
pub fn is_litter(path: &str) -> bool {
    file_name(path).starts_with("._") || file_name(path) == ".DS_Store"
}

/// Only a hint: what an entry is, is told by its content.
pub fn suggests_archive(path: &str) -> bool {
    [".tar", ".tar.gz", ".tgz", ".tar.xz", ".tar.zst", ".tar.bz2", ".zip"].iter().any(|ending| path.ends_with(ending))
}

/// An archive that comes with a gather and is not one: hardware details, OVN databases, Insights
/// archives from hours before, the sosreport of a node.
pub fn is_sealed(path: &str) -> bool {
    suggests_archive(path) && {
        let parts: Vec<_> = path.split('/').collect();
        matches!(parts[..], [.., "sysinfo.tgz"] | [.., "network_logs", _] | [.., "insights-data", _, _])
            || matches!(parts[..], [.., "insights-data", _])
            || file_name(path).starts_with("sosreport-")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_inside_its_archive() {
        assert_eq!(inside("", "/../.././a//b/../c"), "a/c");
        assert_eq!(inside("x/in.tar", "../../a"), "x/in.tar/a");
        assert_eq!(link_target("./a/b/c", "../d").as_deref(), Some("a/d"));
        assert_eq!([link_target("a/b", "../../d"), link_target("a/b", "/a/d")], [None, None]);
    }
}
