//! Replaces what is known by its shape: domain names, IP addresses and MAC addresses.

use std::collections::BTreeSet;
use std::net::{Ipv4Addr, Ipv6Addr};
use std::ops::Range;

use super::stand_ins::StandIns;
use super::{Names, begins_word, splice};

/// Domains that say nothing of whose cluster it is: API groups, public registries and documentation.
const PUBLIC: &str = "openshift.io openshift.com k8s.io x-k8s.io kubernetes.io coreos.com cncf.io metal3.io ovn.org nmstate.io \
    operatorframework.io kubevirt.io rook.io ceph.com etcd.io cri-o.io coredns.io prometheus.io okd.io cert-manager.io \
    quay.io docker.io gcr.io ghcr.io redhat.io access.redhat.com docs.redhat.com bugzilla.redhat.com issues.redhat.com \
    cloud.redhat.com console.redhat.com sso.redhat.com connect.redhat.com github.com golang.org go.dev gopkg.in uber.org \
    csi.aws.com csi.azure.com storage.gke.io vsphere.vmware.com helm.sh karpenter.sh keda.sh cluster.local svc";
/// Labels that say what a host is for.
const GENERIC: &str = "api api-int apps oauth-openshift console-openshift-console downloads-openshift-console \
    canary-openshift-ingress-canary default-route-openshift-image-registry registry mirror proxy ldap vcenter www";
/// Endings that make a domain wherever they stand, as in `router-example.com-tls`.
const UNMISTAKABLE: &str = "com org edu gov";
/// Other endings of three or more letters. Any two letters count too, but for [`NOT_COUNTRIES`].
const TOP_LEVEL: &str = "net mil int biz info cloud dev app tech xyz online site bank aero systems \
    local localdomain lan corp internal intra intranet home private lab test testing example arpa";
const NOT_COUNTRIES: &str = "go sh py rs md so js ts gz xz db rb cc ko id ip ok ci rc ec fc el to is in on of or no up \
    os fs ns tx rx";
/// Those of them that are countries too, which a path after them shows.
const ALSO_COUNTRIES: &str = "sh py rs md so cc id ci ec";
/// The first words of field paths and file names.
const NOT_HOSTS: &str = "spec status metadata data self tls items net kernel";

pub fn has(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word))
}

pub fn is_public(host: &str) -> bool {
    std::iter::successors(Some(host), |rest| Some(rest.split_once('.')?.1)).any(|suffix| has(PUBLIC, suffix))
}

pub fn replace(text: &str, domains: &BTreeSet<String>, names: &Names, stand_ins: &mut StandIns) -> String {
    let text = rewrite(text, ":", char::is_ascii_hexdigit, |text, run| colon_address(text, run, stand_ins));
    let text = rewrite(&text, ".-", char::is_ascii_alphanumeric, |text, run| other_mac(text, run, stand_ins));
    let text = rewrite(&text, ".", char::is_ascii_digit, |text, run| ipv4(text, run, stand_ins));
    let text = rewrite(&text, ".-", char::is_ascii_alphanumeric, |text, run| {
        iscsi_name(run_of(text, run), stand_ins)
            .or_else(|| domain(text, run, domains, names, stand_ins))
            .or_else(|| dashed_address(run_of(text, run), names, stand_ins))
    });
    rewrite(&text, "=", char::is_ascii_alphanumeric, |text, run| {
        let (key, value) = text[run.clone()].split_once('=')?;
        has("dc ou", key).then(|| format!("{key}={}", stand_ins.name("domain", value)))
    })
}

fn run_of<'t>(text: &'t str, run: &Range<usize>) -> &'t str {
    &text[run.clone()]
}

/// Offers `edit` each longest run of `marks` and of characters that pass `is_part`, if it holds a mark.
fn rewrite(
    text: &str,
    marks: &str,
    is_part: fn(&char) -> bool,
    mut edit: impl FnMut(&str, &Range<usize>) -> Option<String>,
) -> String {
    let is_mark = |c: char| marks.contains(c);
    let runs = text.split(|c: char| !is_part(&c) && !is_mark(c)).filter(|run| run.contains(is_mark));
    let edits = runs.filter_map(|run| {
        let start = run.as_ptr().addr() - text.as_ptr().addr();
        let escape = match text.as_bytes()[..start].last() {
            Some(b'%') if run.as_bytes().get(..2).is_some_and(|code| code.iter().all(u8::is_ascii_hexdigit)) => 2,
            Some(b'\\') if run.starts_with(['n', 't']) => 1,
            _ => 0,
        };
        let range = start + escape..start + run.len();
        edit(text, &range).map(|edited| (range, edited))
    });
    splice(text, edits)
}

/// An IPv6 or a MAC address. The run may begin with the end of a label, as in `addr:fd00::1`, and end in a colon.
fn colon_address(text: &str, run: &Range<usize>, stand_ins: &mut StandIns) -> Option<String> {
    let whole = run_of(text, run);
    let is_bare = begins_word(text, run.start) && (!whole.starts_with(':') || whole.starts_with("::"));
    let start = if is_bare { 0 } else { whole.find(':')? + 1 };
    let rest = &whole[start..];
    let without_port = rest.rsplit_once(':').map_or(rest, |(address, _)| address);
    [rest, without_port].into_iter().find_map(|real| {
        let is_mac = real.len() == 17 && real.split(':').all(|pair| pair.len() == 2);
        let is_whole = !text[run.start + start + real.len()..].starts_with(char::is_alphanumeric);
        let stand_in = if is_mac {
            stand_ins.mac(real)
        } else {
            let address = real.parse::<Ipv6Addr>().ok().filter(|address| is_whole && address.segments()[0] > 0xff)?;
            stand_ins.ipv6(address).to_string()
        };
        Some([&whole[..start], &stand_in, &rest[real.len()..]].concat())
    })
}

/// A MAC address as Windows and PXE write it, `00-50-56-AB-CD-EF`, or as switches do, `0050.56ab.cdef`.
fn other_mac(text: &str, run: &Range<usize>, stand_ins: &mut StandIns) -> Option<String> {
    let word = run_of(text, run);
    let real = [('-', 2), ('.', 4)].into_iter().find_map(|(mark, width)| {
        let groups: Vec<_> = word.trim_end_matches('.').split(mark).collect();
        let is_hex = |group: &&str| group.len() == width && group.bytes().all(|byte| byte.is_ascii_hexdigit());
        Some(groups.windows(12 / width).rfind(|groups| groups.iter().all(is_hex))?.join(&mark.to_string()))
    })?;
    // Digits alone may be a date and a time, but no month or year is 00.
    let digits = real.replace(['-', '.'], "");
    (digits.starts_with("00") || digits.contains(char::is_alphabetic)).then(|| {
        let pairs: Vec<_> = (0..6).map(|at| &digits[2 * at..][..2]).collect();
        word.replacen(&real, &stand_ins.mac(&pairs.join(":")), 1)
    })
}

/// `iqn.2020-01.com.example` holds a domain backwards.
fn iscsi_name(word: &str, stand_ins: &mut StandIns) -> Option<String> {
    let (_, domain) = word.split_once("iqn.")?.1.split_once('.')?;
    Some(format!("{}example.{}", &word[..word.len() - domain.len()], stand_ins.name("name", domain)))
}

fn ipv4(text: &str, run: &Range<usize>, stand_ins: &mut StandIns) -> Option<String> {
    let whole = run_of(text, run);
    let numbers: Vec<_> = whole.trim_matches('.').split('.').collect();
    // A fifth number is a port, as tcpdump writes it. More are an OID, and a `v` makes a version.
    let real = numbers.get(..4).filter(|_| numbers.len() <= 5 && !text[..run.start].ends_with('v'))?.join(".");
    let is_everyones = |address: &Ipv4Addr| {
        address.is_loopback() || address.is_link_local() || matches!(address.octets()[0], 0 | 224..)
    };
    let address = real.parse().ok().filter(|address| !is_everyones(address))?;
    Some(whole.replacen(&real, &stand_ins.ipv4(address).to_string(), 1))
}

/// An AWS host name such as `ip-10-0-1-2`, of a host that is not a known node.
fn dashed_address(word: &str, names: &Names, stand_ins: &mut StandIns) -> Option<String> {
    let numbers = word.split_once("ip-")?.1.split(['-', '.']).take(4).collect::<Vec<_>>();
    numbers.join(".").parse::<Ipv4Addr>().ok().filter(|_| names.find(word).next().is_none())?;
    let real = format!("ip-{}", numbers.join("-"));
    Some(word.replacen(&real, &stand_ins.name("host", &real), 1))
}

/// Replaces a host name label by label, so that names under one domain still are.
fn domain(
    text: &str,
    run: &Range<usize>,
    domains: &BTreeSet<String>,
    names: &Names,
    stand_ins: &mut StandIns,
) -> Option<String> {
    let word = run_of(text, run);
    let host = host_in(word, &text[..run.start], &text[run.end..], domains).filter(|host| !is_public(host))?;
    let mut hidden = String::new();
    let mut rest = host;
    while let Some((label, parent)) = rest.split_once('.') {
        // A node's name gets its own stand-in, as it does without its domain.
        let is_known = names.find(label).any(|(range, _)| hidden.is_empty() || range.len() == label.len());
        let is_kept = label.is_empty() || has(GENERIC, label) || is_known;
        hidden += &if is_kept { label.to_owned() } else { stand_ins.name("name", rest) };
        hidden.push('.');
        rest = parent;
    }
    Some(hidden + "example" + &word[host.len()..])
}

/// The host name that `word` begins with. What follows it may be a file's ending, or the rest of a pod's name.
fn host_in<'w>(word: &'w str, before: &str, after: &str, domains: &BTreeSet<String>) -> Option<&'w str> {
    let trimmed = word.trim_end_matches(['.', '-']);
    let (first, _) = trimmed.split_once('.')?;
    let is_top_level = |label: &str| {
        let is_one_case =
            label.bytes().all(|byte| byte.is_ascii_lowercase()) || label.bytes().all(|byte| byte.is_ascii_uppercase());
        is_one_case && (has(TOP_LEVEL, label) || (label.len() == 2 && !has(NOT_COUNTRIES, label)))
    };
    let ends = trimmed.match_indices(['.', '-']).map(|(at, _)| at).chain([trimmed.len()]);
    let by_ending = ends.rev().map(|end| &trimmed[..end]).find(|host| {
        let Some((name, last)) = host.rsplit_once('.') else { return false };
        let mut suffixes = std::iter::successors(Some(*host), |rest| Some(rest.split_once(['.', '-'])?.1));
        let goes_on = trimmed[host.len()..].starts_with('-') || (host.len() == word.len() && after.starts_with('_'));
        suffixes.any(|suffix| domains.contains(&suffix.to_ascii_lowercase()))
            || has(UNMISTAKABLE, last)
            || (!goes_on && is_top_level(last) && name.contains(char::is_alphabetic) && !has(NOT_HOSTS, first))
    });
    let last = trimmed.rsplit('.').next().unwrap_or_default();
    let has_port = after.strip_prefix(':').is_some_and(|port| port.starts_with(|c: char| c.is_ascii_digit()));
    let is_registry = has(ALSO_COUNTRIES, last)
        || ["pull ", "image ", "image: "].iter().any(|mark| before.trim_end_matches(['\\', '"']).ends_with(mark));
    // `file.go:12` has a line number, not a port.
    let is_placed_as_host = ["://", "lookup ", "]@"].iter().any(|mark| before.ends_with(mark))
        || (after.starts_with('/') && !before.ends_with('/') && is_registry)
        || (has_port
            && !before.ends_with('/')
            && !has(NOT_COUNTRIES, last)
            && !has("c h s cpp java yaml json log conf", last));
    let is_name = last.bytes().all(|byte| byte.is_ascii_alphabetic());
    if is_placed_as_host && is_name { Some(trimmed) } else { by_ending.filter(|_| !is_public(trimmed)) }
}
