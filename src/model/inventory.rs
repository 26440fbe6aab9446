//! The state of a cluster's main objects, for the tables of a report and for comparing two reports.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Inventory {
    /// The prefix of the cluster's machines and cloud resources.
    pub infrastructure_name: Option<String>,
    /// The DNS domains of the cluster's API and routes.
    pub domains: Vec<String>,
    /// The namespaces whose pods were collected.
    pub namespaces: Vec<String>,
    pub nodes: Vec<NodeState>,
    pub operators: Vec<OperatorState>,
    pub pools: Vec<PoolState>,
    pub failing_pods: Vec<PodState>,
    pub configuration: Vec<Configuration>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct NodeState {
    pub name: String,
    pub healthy: bool,
    /// Such as `Ready, cordoned`.
    pub state: String,
    pub roles: Vec<String>,
    /// The kubelet's version.
    pub version: String,
    /// Its IP addresses and host names.
    pub addresses: Vec<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct OperatorState {
    pub name: String,
    pub healthy: bool,
    /// Such as `Available, Degraded`.
    pub state: String,
    pub version: String,
    /// When `state` last changed, in RFC 3339.
    pub since: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct PoolState {
    pub name: String,
    pub healthy: bool,
    /// Such as `Updating, paused`.
    pub state: String,
    pub machines: i64,
    pub updated: i64,
    /// The rendered machine config that the pool is to run.
    pub config: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct PodState {
    pub namespace: String,
    pub name: String,
    pub state: String,
    pub node: String,
    pub restarts: i64,
    /// When it began to fail, in RFC 3339.
    pub since: Option<String>,
}

/// The settings of one object.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Configuration {
    /// The kind with its API group, such as `Proxy.config.openshift.io`.
    pub kind: String,
    /// `NAME` or `NAMESPACE/NAME`.
    pub name: String,
    /// Counts the edits, so that a change to a masked value still shows.
    pub generation: Option<i64>,
    pub settings: Vec<Setting>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Setting {
    pub path: String,
    /// The masked value if it is short, or else `digest:` and a hash of it.
    pub value: String,
}
