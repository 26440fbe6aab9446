//! Services and what lies behind them.

use std::collections::BTreeSet;

use super::{Layout, View, first_three};
use crate::document::Node;
use crate::query::table::{cells, or, or_none};

pub const LAYOUTS: &[Layout] = &[
    ("Service", "NAME|TYPE|CLUSTER-IP|EXTERNAL-IP|PORT(S)|AGE|+SELECTOR", service),
    ("Endpoints", "NAME|ENDPOINTS|AGE", endpoints),
    ("EndpointSlice", "NAME|ADDRESSTYPE|PORTS|ENDPOINTS|AGE", |v| {
        let [ports, addresses] =
            ["ports[].port", "endpoints[].addresses[]"].map(|path| or(first_three(&v.all(path)), "<unset>"));
        cells![v.name(), v.str("addressType"), ports, addresses, v.age()]
    }),
    ("NetworkPolicy.networking.k8s.io", "NAME|POD-SELECTOR|AGE", |v| {
        cells![v.name(), v.selector("spec.podSelector"), v.age()]
    }),
    ("Ingress.networking.k8s.io", "NAME|CLASS|HOSTS|ADDRESS|PORTS|AGE", |v| {
        let (class, hosts) =
            (or_none(v.str("spec.ingressClassName")), or(first_three(&v.all("spec.rules[].host")), "*"));
        let ports = if v.count("spec.tls") > 0 { "80, 443" } else { "80" };
        cells![v.name(), class, hosts, balancers(v).join(","), ports, v.age()]
    }),
];

fn balancers(v: View) -> Vec<String> {
    let addresses = v.items("status.loadBalancer.ingress").map(|entry| or(entry.str("ip"), &entry.str("hostname")));
    addresses.collect::<BTreeSet<_>>().into_iter().collect()
}

fn service(v: View) -> Vec<String> {
    let (kind, given) = (v.or("spec.type", "ClusterIP"), v.joined("spec.externalIPs[]"));
    let external = match &*kind {
        "ExternalName" => v.str("spec.externalName").into_owned(),
        "LoadBalancer" => or(format!("{},{given}", balancers(v).join(",")).trim_matches(','), "<pending>"),
        _ => or_none(given),
    };
    let port = |port: Node| {
        let on_node = port.get("nodePort").map(|number| format!(":{}", number.text())).unwrap_or_default();
        format!("{}{on_node}/{}", port.str("port"), or(port.str("protocol"), "TCP"))
    };
    let ports = or_none(v.items("spec.ports").map(port).collect::<Vec<_>>().join(","));
    cells![v.name(), kind, or_none(v.str("spec.clusterIP")), external, ports, v.age(), v.labels("spec.selector")]
}

fn endpoints(v: View) -> Vec<String> {
    let mut all = Vec::new();
    for subset in v.items("subsets") {
        let addresses = || subset.items("addresses").map(|address| address.str("ip"));
        for port in subset.items("ports").map(|port| port.str("port")) {
            all.extend(
                addresses().map(|ip| if ip.contains(':') { format!("[{ip}]:{port}") } else { format!("{ip}:{port}") }),
            );
        }
        if subset.items("ports").next().is_none() {
            all.extend(addresses().map(String::from));
        }
    }
    cells![v.name(), if v.count("subsets") == 0 { or_none("") } else { first_three(&all) }, v.age()]
}
