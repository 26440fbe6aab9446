//! The installer's own output, and the log bundle that it collects from a failed bootstrap.

use std::sync::LazyLock;

use regex::Regex;

use super::{Content, Found, Source};

pub fn classify(parts: &[&str]) -> Found {
    let (name, directories) = parts.split_last()?;
    let stem = name.strip_suffix(".log")?;
    let bootstrap = |unit: &str| Content::Log(Source::Bootstrap { unit: unit.to_owned() });
    // A container's file is `NAME-ID.log`.
    let container = stem.rsplit_once('-').map_or(stem, |(container, _)| container);
    Some(match (directories, stem) {
        (_, ".openshift_install" | "openshift_install") => (1, Content::Log(Source::Installer)),
        // It repeats the journals of the units.
        ([.., "journals"], "journal") => return None,
        ([.., "bootstrap", "journals"], unit) => (3, bootstrap(unit)),
        ([.., "bootstrap", "containers" | "pods"], _) => (3, bootstrap(container)),
        ([.., "control-plane", _, "journals"], unit) => (4, Content::journal(unit)),
        ([.., "control-plane", address, "containers"], _) => {
            (4, Content::container_log(namespace(container), &format!("{container}-{address}"), container, false))
        }
        ([.., "serial"], _) => (2, Content::Log(Source::Kernel { node: stem.trim_end_matches("-serial").to_owned() })),
        _ => return None,
    })
}

/// The `YYYYMMDDhhmmss` in the name of the log bundle that `path` lies in.
pub fn bundle_time(path: &str) -> Option<&str> {
    let mut times = path.split("log-bundle-").skip(1).filter_map(|name| name.get(..14));
    times.find(|time| time.bytes().all(|byte| byte.is_ascii_digit()))
}

/// The path gives none, and signatures ask for a log by it.
fn namespace(container: &str) -> &'static str {
    match container {
        "etcd" | "etcd-ensure-env-vars" => "openshift-etcd",
        "etcd-operator" => "openshift-etcd-operator",
        "kube-apiserver" => "openshift-kube-apiserver",
        "kube-apiserver-operator" => "openshift-kube-apiserver-operator",
        "kube-controller-manager" | "cluster-policy-controller" => "openshift-kube-controller-manager",
        "kube-scheduler" => "openshift-kube-scheduler",
        "cluster-version-operator" => "openshift-cluster-version",
        "network-operator" => "openshift-network-operator",
        "ovnkube-controller" | "ovnkube-node" | "ovnkube-master" | "ovn-controller" => "openshift-ovn-kubernetes",
        "kube-multus" => "openshift-multus",
        "cloud-controller-manager" => "openshift-cloud-controller-manager",
        "machine-controller" | "machine-api-operator" => "openshift-machine-api",
        "machine-config-daemon" | "machine-config-controller" | "machine-config-operator" | "machine-config-server" => {
            "openshift-machine-config-operator"
        }
        _ => "",
    }
}

/// Its output is often copied from a terminal, with colours, or from a web page, with no-break spaces.
pub fn unpasted(bytes: &[u8]) -> String {
    static COLOUR: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\x1b\[[0-9;]*m").expect("it is a valid regex"));
    let text = COLOUR.replace_all(&String::from_utf8_lossy(bytes), "").replace('\u{a0}', " ");
    if text.contains('\n') { text } else { text.replace('\r', "\n") }
}

/// Its log file under any name, or what it printed to a console or a CI job.
///
/// Many operators log in the same format, so the format alone is not enough.
pub fn is_its_output(name: &str, head: &str) -> bool {
    const LEVELS: [&str; 6] = ["level=", "INFO", "ERRO", "FATA", "WARN", "DEBUG"];
    const PHRASES: [&str; 20] = [
        "OpenShift Installer",
        "openshift-install",
        "Install Config",
        "install config",
        "Credentials loaded from",
        "Creating infrastructure resources",
        "for the Kubernetes API",
        "for Kubernetes API",
        "for bootstrapping to complete",
        "Bootstrap failed to complete",
        "Bootstrap gather logs",
        "from the bootstrap machine",
        "failed to initialize the cluster",
        "Cluster initialization failed",
        "failed to fetch Cluster",
        "failed to fetch Terraform",
        "failed to generate asset",
        "failed to create cluster",
        "Cluster operator ",
        "Install complete!",
    ];
    // The installer's console form has a level and no time; its file has both in logfmt.
    static LINE: LazyLock<Regex> = LazyLock::new(|| {
        let console = r"(?:DEBUG?|INFO|WARN(?:ING)?|ERROR?|FATAL?)[ \[]";
        Regex::new(&format!(
            r#"^[ \t>]*(?:[0-9TZ:.+-]+ +){{0,2}}(?:time="[^"]+" )?level=[a-z]+ msg=|^[ \t>]*{console}"#
        ))
        .expect("it is a valid regex")
    });
    let has = |text: &str, words: &[&str]| words.iter().any(|word| text.contains(word));
    let is_named =
        name.contains("openshift") && name.contains("install") || matches!(name, "install.log" | "installer.log");
    has(head, &LEVELS)
        && unpasted(head.as_bytes()).lines().any(|line| LINE.is_match(line) && (is_named || has(line, &PHRASES)))
}
