//! Volumes, claims and their classes.

use super::{Layout, View};
use crate::query::table::cells;

pub const LAYOUTS: &[Layout] = &[
    (
        "PersistentVolume",
        "NAME|CAPACITY|ACCESS MODES|RECLAIM POLICY|STATUS|CLAIM|STORAGECLASS|VOLUMEATTRIBUTESCLASS|REASON|AGE|+VOLUMEMODE",
        volume,
    ),
    (
        "PersistentVolumeClaim",
        "NAME|STATUS|VOLUME|CAPACITY|ACCESS MODES|STORAGECLASS|VOLUMEATTRIBUTESCLASS|AGE|+VOLUMEMODE",
        claim,
    ),
    ("StorageClass", "NAME|PROVISIONER|RECLAIMPOLICY|VOLUMEBINDINGMODE|ALLOWVOLUMEEXPANSION|AGE", class),
    ("VolumeAttachment", "NAME|ATTACHER|PV|NODE|ATTACHED|AGE", |v| {
        let (volume, attached) = (v.str("spec.source.persistentVolumeName"), v.or("status.attached", "false"));
        cells![v.name(), v.str("spec.attacher"), volume, v.str("spec.nodeName"), attached, v.age()]
    }),
    ("CSINode", "NAME|DRIVERS|AGE", |v| cells![v.name(), v.count("spec.drivers"), v.age()]),
];

fn volume(v: View) -> Vec<String> {
    let claim = v.object.at("spec.claimRef").map(|claim| format!("{}/{}", claim.str("namespace"), claim.str("name")));
    let (capacity, policy) = (v.str("spec.capacity.storage"), v.str("spec.persistentVolumeReclaimPolicy"));
    let own = cells![v.name(), capacity, modes(v, "spec"), policy, phase(v), claim.unwrap_or_default()];
    [own, classes(v), cells![v.str("status.reason"), v.age(), v.or("spec.volumeMode", "<unset>")]].concat()
}

fn claim(v: View) -> Vec<String> {
    let own =
        cells![v.name(), phase(v), v.str("spec.volumeName"), v.str("status.capacity.storage"), modes(v, "status")];
    [own, classes(v), cells![v.age(), v.or("spec.volumeMode", "<unset>")]].concat()
}

fn class(v: View) -> Vec<String> {
    let marks = ["storageclass.kubernetes.io/is-default-class", "storageclass.beta.kubernetes.io/is-default-class"];
    let is_default = marks.iter().filter_map(|mark| v.object.annotation(mark)).any(|mark| mark.text() == "true");
    let name = format!("{}{}", v.name(), if is_default { " (default)" } else { "" });
    let (policy, mode) = (v.or("reclaimPolicy", "Delete"), v.or("volumeBindingMode", "Immediate"));
    cells![name, v.str("provisioner"), policy, mode, v.or("allowVolumeExpansion", "false"), v.age()]
}

fn phase(v: View) -> String {
    if v.is_deleted() { "Terminating".to_owned() } else { v.str("status.phase").into_owned() }
}

fn classes(v: View) -> Vec<String> {
    let annotated = v.object.annotation("volume.beta.kubernetes.io/storage-class").map(|class| class.text());
    cells![
        annotated.unwrap_or_else(|| v.str("spec.storageClassName")),
        v.or("spec.volumeAttributesClassName", "<unset>")
    ]
}

fn modes(v: View, part: &str) -> String {
    let modes = v.all(&format!("{part}.accessModes[]"));
    let known =
        [("ReadWriteOnce", "RWO"), ("ReadOnlyMany", "ROX"), ("ReadWriteMany", "RWX"), ("ReadWriteOncePod", "RWOP")];
    let held = known.into_iter().filter(|(long, _)| modes.iter().any(|mode| mode == long));
    held.map(|(_, short)| short).collect::<Vec<_>>().join(",")
}
