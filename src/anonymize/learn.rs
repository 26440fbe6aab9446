//! Collects the names that have no telling shape, from the inventory and from the words around them.

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;
use std::sync::LazyLock;

use regex::Regex;

use super::network::{has, is_public};
use super::stand_ins::{self, StandIns};
use crate::model::{Report, Texts};

/// Names that every cluster has, and words that follow "user" or "host" in a sentence.
const COMMON: &str = "localhost master worker node nodes cluster bootstrap openshift kubernetes default api apps ocp okd \
    root core admin kubeadmin system kube user users unknown anonymous none null nil true false not name test etcd \
    host proxy registry console git the tcp http https docker image path file unix source target destination";

/// In each, the first group that takes part is the name.
const HOSTS: &str = r#"(?xm)
    (?i: \b(?:node|host|machine|baremetalhost)(?:s|name|_name)? ) (?: \\*"?[=:/] \x20? | \x20 ) \\*"? ([a-zA-Z][\w-]*\d[\w-]*)
  | (?i: \bhostname ) \\*"? [=:] \x20? \\*"? ([a-zA-Z][\w-]+)
  | (?: \blookup\x20 | :// (?:[^\s/@]+@)? ) ([a-zA-Z][\w-]+) (?: :\d | :\x20 | / | \x20on\x20 | \\*" | $ )
  | (?: ^ | [\s"'=] ) ([a-zA-Z][\w-]+) :\d{2,5} / (?: [a-z0-9._-]{5,} | [a-z0-9]+ [/:@] )
  | (?: ^ | [\s"'=] ) ([a-z][\w-]*\d[\w-]*) :/ [a-zA-Z]
  | \b (?:mount|mounting|nfs4?) \x20 (?: -[to] \x20 \S+ \x20 )* ([a-z][\w-]+) :/ [a-zA-Z]
  | (?: \bdial\x20(?:tcp|udp) \x20 ([a-zA-Z][\w-]+) :\d | \bwanted\x20to\x20match\x20 ([a-zA-Z][\w-]+) (?: [^\w.-] | $ ) )
  | ^ [A-Z][a-z]{2} \x20+ \d+ \x20 [\d:.]{8,} \x20 ([\w-]+) \S* \x20 \S+:"#;
const USERS: &str = r#"(?x)
    (?i: \b(?:user|username|account|login) ) [=:\x20\\"']+ ( [A-Z][A-Z0-9-]+ \\+ [a-zA-Z][\w.-]*\w )
  | \b ( [A-Z][A-Z0-9-]+ \\+ [a-zA-Z&&[^nrtux]] [\w.-]*\w )
  | : (?: user/ (?:[\w.-]+/)* | assumed-role/[\w.-]+/ | federated-user/ ) ([\w.+@-]*\w)
  | (?i: \b(?:users?|username|user_name|login|identity|requester|bindDN) ) \\*"? (?: [=:]\x20? | \x20 ) \\*["'] ([^"'\\\n]+) \\*["']
  | (?i: (?:\b|_)(?:user|username) = | \b(?:username|requester):\x20? ) ([\w.@\\-]*\w)
  | (?i: \b(?:uid|cn|sAMAccountName) = ) ([a-zA-Z][\w.\x20-]*\w) (?: \) | ,\x20?(?i:ou|cn|dc)= )
  | :// ([\w.%@-]+?) (?: :\[masked\] )? @
  | /(?:home|Users)/ ([\w.-]+)
  | ([\w.+-]+) @ [\w-]+ (?: \.[\w-]+ )* \.[a-zA-Z]{2,} \b"#;
/// The names that a certificate holds, and the one that it lacks.
const CERTIFIED: &str = r"\bvalid for ((?:[\w.*:-]+,\s+)+(?:not\s+[\w.-]+)?)";
/// Hosts whose place shows what they are, whatever they end in.
const DOTTED_HOSTS: &str = r"(?:\blookup |://(?:[^\s/@]+@)?|\bdial (?:tcp|udp) )((?:[\w-]+\.)+[a-zA-Z]+)\b";
/// A certificate's owner, and the parts of Azure, Google and vSphere paths that a customer names.
const OWNERS: &str = r#"(?x)
    \b (?:O|CN) = ( [A-Z][\w.&-]* (?: \x20[A-Z][\w.&-]* )* )
  | (?i: /subscriptions/ ) ([0-9a-f-]{36}) | (?i: /resourceGroups/ ) ([\w.-]*\w)
  | \b projects/ ([a-z][a-z0-9-]+) / (?:zones|regions|global|serviceAccounts)
  | [\x20"'] / ([\w.-]+) / (?:host|vm|datastore|network) /"#;
const AWS_ACCOUNTS: &str = r"\barn:[\w-]+:[\w-]+:[\w-]*:(\d{12})\b";
const CLUSTER_IDS: &str = r#"(?i:cluster[_ -]?id)[\\"=: ]+([0-9a-f]{8}-[0-9a-f-]{27})"#;

#[derive(Default)]
pub struct Known {
    /// Each real name, in lower case, with its stand-in.
    pub names: BTreeMap<String, String>,
    /// Domains that may end in anything.
    pub domains: BTreeSet<String>,
}

pub fn names(reports: &mut Vec<Report>, stand_ins: &mut StandIns) -> Known {
    let mut learner = Learner { known: Known::default(), stand_ins };
    reports.iter().for_each(|report| learner.read_inventory(report));
    static PATTERNS: LazyLock<[Regex; 7]> = LazyLock::new(|| {
        let ascii =
            |source: &str| source.replace(r"\w", "[:word:]").replace(r"\d", "[0-9]").replace(r"\b", r"(?-u:\b)");
        [HOSTS, USERS, CLUSTER_IDS, CERTIFIED, AWS_ACCOUNTS, DOTTED_HOSTS, OWNERS].map(|source| {
            Regex::new(&ascii(source).replace("[:word:]", "[[:word:]]")).expect("the tests run every pattern")
        })
    });
    let mut found: [BTreeSet<String>; 7] = Default::default();
    reports.each_text(&mut |text| {
        for (pattern, found) in PATTERNS.iter().zip(&mut found) {
            let groups = pattern.captures_iter(text).filter_map(|captures| captures.iter().skip(1).flatten().next());
            found.extend(groups.map(|group| group.as_str().to_owned()));
        }
    });
    let [hosts, users, ids, certified, accounts, dotted, owners] = found;
    dotted.iter().for_each(|host| learner.domain_of(host));
    owners.iter().for_each(|owner| learner.add("value", owner));
    for account in accounts {
        let stand_in = learner.stand_ins.name("account", &account);
        learner.known.names.insert(account, stand_in);
    }
    let certified =
        certified.iter().flat_map(|list| list.split([',', ' ', '\n'])).map(|name| name.trim_end_matches('.'));
    for name in certified.filter(|name| !name.contains(':')) {
        if name.contains('.') { learner.domain_of(name) } else { learner.host("host", name) }
    }
    ids.iter().for_each(|id| learner.cluster_id(id));
    hosts.iter().for_each(|host| learner.host("host", host));
    users.iter().for_each(|user| learner.user(user));
    learner.known
}

struct Learner<'s> {
    known: Known,
    stand_ins: &'s mut StandIns,
}

impl Learner<'_> {
    fn read_inventory(&mut self, report: &Report) {
        let inventory = &report.inventory;
        report.cluster.id.iter().for_each(|id| self.cluster_id(id));
        for node in &inventory.nodes {
            let is_master = node.roles.iter().any(|role| has("master control-plane", role));
            let sort = if is_master { "master" } else { "node" };
            node.addresses.iter().chain([&node.name]).for_each(|name| self.host(sort, name));
        }
        inventory.failing_pods.iter().for_each(|pod| self.host("node", &pod.node));
        for subject in report.findings.iter().flat_map(|finding| &finding.subjects) {
            match subject.kind.as_str() {
                "Node" => self.host("node", &subject.name),
                "Machine" | "BareMetalHost" => self.host("host", &subject.name),
                "Host" | "Registry" | "Proxy" => self.domain_of(subject.name.split(':').next().unwrap_or_default()),
                "User" | "Identity" => self.user(&subject.name),
                _ => {}
            }
        }
        if let Some(name) = &inventory.infrastructure_name {
            self.add("cluster", name);
            // The installer makes it from the cluster's name and five random characters.
            name.rsplit_once('-').iter().for_each(|(cluster, _)| self.add("cluster", cluster));
        }
        for domain in &inventory.domains {
            let base = domain.strip_prefix("api.").or_else(|| domain.strip_prefix("apps.")).unwrap_or(domain);
            self.domain(base);
            base.split_once('.').iter().for_each(|(_, parent)| self.domain(parent));
        }
    }

    fn add(&mut self, sort: &'static str, name: &str) {
        if name.len() >= 3 && !has(COMMON, name) && name.contains(char::is_alphabetic) {
            self.known.names.entry(name.to_ascii_lowercase()).or_insert_with(|| self.stand_ins.name(sort, name));
        }
    }

    fn cluster_id(&mut self, id: &str) {
        if !id.is_empty() {
            self.known.names.insert(id.to_ascii_lowercase(), stand_ins::cluster_id(id));
        }
    }

    fn host(&mut self, sort: &'static str, name: &str) {
        if name.parse::<IpAddr>().is_err() {
            let (short, domain) = name.split_once('.').unwrap_or((name, ""));
            self.add(sort, short);
            self.domain(domain);
        }
    }

    /// The last two labels, so that the host's neighbours are known too.
    fn domain_of(&mut self, host: &str) {
        let start = host.rmatch_indices('.').nth(1).map_or(0, |(dot, _)| dot + 1);
        if host.contains('.') && host.parse::<IpAddr>().is_err() && !is_public(host) {
            self.known.domains.insert(host[start..].to_ascii_lowercase());
        }
    }

    fn domain(&mut self, domain: &str) {
        if !domain.is_empty() && domain != "localdomain" && !is_public(domain) {
            self.known.domains.insert(domain.to_ascii_lowercase());
            // Directories, buckets and Secrets spell a domain with dashes.
            if domain.contains('.') {
                self.add("domain", &domain.replace('.', "-"));
            }
        }
    }

    fn user(&mut self, name: &str) {
        if !name.starts_with("system:") && !name.starts_with("kube:") && name != crate::redact::MASK {
            let (domain, name) = name.rsplit_once('\\').unwrap_or(("", name));
            self.add("domain", domain.trim_end_matches('\\'));
            // The domain of an address is replaced as a domain.
            self.add("user", name.split('@').next().unwrap_or(name));
        }
    }
}
