#!/usr/bin/env python3
"""Compares `mgsift get` with the real `oc get` on the objects of an unpacked gather. Needs PyYAML and oc.

    scripts/with-apiserver.sh scripts/compare-with-oc.py target/release/mgsift GATHER

The objects are written straight to the throwaway server's etcd, so they keep their status and their times.
Ages are masked, since oc counts them from today. Nothing is loaded that would make the server call another.
"""

import base64
import difflib
import http.client
import json
import os
import re
import shlex
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit

import gather_objects
from gather_objects import Object

BUILT_IN = """Pod Node Namespace Event Service Endpoints EndpointSlice ConfigMap Secret ServiceAccount Deployment
    ReplicaSet DaemonSet StatefulSet Job CronJob PodDisruptionBudget PersistentVolume PersistentVolumeClaim
    StorageClass VolumeAttachment CSINode NetworkPolicy ResourceQuota Role RoleBinding CustomResourceDefinition"""
ETCD_DIRECTORIES = {
    "Node": "minions",
    "Service": "services/specs",
    "Endpoints": "services/endpoints",
    "StorageClass": "storageclasses",
    "NetworkPolicy": "networkpolicies",
    "CustomResourceDefinition": "apiextensions.k8s.io/customresourcedefinitions",
}
# Kinds to which mgsift adds columns after those of the CRD; see docs/queries.md.
LONGER_ROWS = "ClusterOperator ClusterVersion MachineConfigPool Subscription InstallPlan CatalogSource"
QUESTIONS = r"""
pods -n openshift-etcd --show-labels
pods -n openshift-dns -L controller-revision-hash --no-headers
deploy,ds,svc -n openshift-dns
deploy/console svc/console -n openshift-console -o name
pods -A -l app=etcd
pods -A -l 'app in (etcd, guard),!nothing'
pods -A -l 'app,app notin (installer,pruner),k8s-app!=etcd' -o name
nodes -l node-role.kubernetes.io/master=
pods -A --field-selector status.phase!=Running,spec.restartPolicy==Never
nodes --field-selector spec.unschedulable=false
events -A --field-selector type=Warning,involvedObject.kind=Pod,source=kubelet -o name
pods -n openshift-kube-apiserver --sort-by .metadata.name
nodes --sort-by .status.allocatable.memory -o custom-columns=M:.status.allocatable.memory
pods -A --sort-by '{.status.containerStatuses[0].restartCount}' -o 'custom-columns=R:.status.containerStatuses[0].restartCount'
pods -A --sort-by metadata.creationTimestamp -o custom-columns=C:.metadata.creationTimestamp
pods -A -o 'custom-columns=N:.metadata.name,C:.spec.containers[*].name,X:.spec.nothing,S:spec.nodeSelector,I:.status.podIPs'
nodes -o 'jsonpath={.items[*].metadata.name}'
nodes -o 'jsonpath={.kind} {.items[0].metadata.labels.kubernetes\.io/hostname} {.items[-1].status.addresses}'
nodes -o "jsonpath={.items[1:3].metadata.name}|{.items[::2].metadata.name}|{.items[0,2].metadata['name','uid']}"
nodes -o 'jsonpath={range .items[*]}{.metadata.name}{"\t"}{.status.conditions[?(@.type=="Ready")].status}{"\n"}{end}'
pods -A -o 'jsonpath={range .items[*]}{range .status.containerStatuses[?(@.restartCount>1)]}{.name}={.restartCount} {end}{end}'
pods -A -o 'jsonpath={.items[?(@.spec.hostNetwork==true)].metadata.name} {.items[?(@.spec.initContainers)].metadata.name}'
pods -n openshift-dns -o 'jsonpath={.items[*].spec.containers..containerPort}'
co etcd -o 'jsonpath={.status.conditions[?(@.status!="True")].message} {.status.versions}'
"""
AGE = re.compile(r"(?<![^\s(])(\d+[smhdy]){1,2}(?!\S)|<unknown>")


def run(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout


def store(etcd: http.client.HTTPConnection, directory: str, item: Object) -> None:
    key = "/".join(filter(None, ["/registry", directory, *gather_objects.name_of(item)]))
    item["metadata"].pop("resourceVersion", None)
    if item["kind"] == "CustomResourceDefinition":
        item["spec"].pop("conversion", None)
    pair = {
        name: base64.b64encode(text.encode()).decode() for name, text in [("key", key), ("value", json.dumps(item))]
    }
    etcd.request("POST", "/v3/kv/put", json.dumps(pair))
    response = etcd.getresponse()
    body = response.read()
    if response.status != 200:
        sys.exit(f"etcd refused {key}: {body!r}")


def load(gather: Path) -> list[tuple[str, str]]:
    """The kind and the qualified name of each type that was loaded."""
    etcd = http.client.HTTPConnection(urlsplit(os.environ["THROWAWAY_ETCD"]).netloc)
    kinds = gather_objects.read(gather)
    specs = [copies[0]["spec"] for copies in kinds["apiextensions.k8s.io", "CustomResourceDefinition"].values()]
    custom = {(spec["group"], spec["names"]["kind"]): f"{spec['group']}/{spec['names']['plural']}" for spec in specs}
    loaded = []
    for (group, kind), objects in kinds.items():
        is_built_in = kind in BUILT_IN.split() and "openshift" not in group
        directory = ETCD_DIRECTORIES.get(kind, f"{kind.lower()}s") if is_built_in else custom.get((group, kind))
        if directory:
            for copies in objects.values():
                store(etcd, directory, copies[0])
            loaded.append((kind, f"{kind.lower()}.{group}".rstrip(".")))
    return loaded


def rows(text: str, own: set[str], is_table: bool) -> list[str]:
    """Without the rows of the objects that the server made itself."""
    if not is_table:
        return [line.rstrip() for line in text.splitlines()]
    # The server objects to the gather's service network with events of its own.
    lines = [AGE.sub("AGE", line).split() for line in text.splitlines() if "ClusterIPOutOfRange" not in line]
    return [" ".join(words) for words in lines if not own & {" ".join(words[:1]), " ".join(words[:2])}]


def main() -> int:
    if len(sys.argv) != 3 or "THROWAWAY_ETCD" not in os.environ:
        sys.exit(__doc__)
    mgsift, gather = sys.argv[1:]
    columns = "custom-columns=S:.metadata.namespace,N:.metadata.name"
    before = run("oc", "get", "ns,svc,cm,role,rolebinding", "-A", "--no-headers", "-o", columns)
    own = {" ".join(line.split()).removeprefix("<none> ") for line in before.splitlines()}
    loaded = load(Path(gather))
    # The server notices new CRDs by itself, and oc must then forget what it has discovered.
    time.sleep(15)
    run("oc", "api-resources")

    questions = [(kind, [name, "-A", "-o", "wide"]) for kind, name in loaded]
    questions += [("", [name, "-A"]) for kind, name in loaded if kind in ("Pod", "Event", "Node", "ClusterVersion")]
    questions += [("", shlex.split(line)) for line in QUESTIONS.strip().splitlines()]
    different = 0
    for kind, words in questions:
        is_table = not any(word.startswith(("jsonpath", "custom-columns")) for word in words)
        theirs = rows(run("oc", "get", *words), own, is_table)
        ours = rows(run(mgsift, gather, "get", *words, "--show-copies"), own, is_table)
        if kind in LONGER_ROWS.split() and len(ours) == len(theirs):
            ours = [row[: len(other)] for row, other in zip(ours, theirs)]
        if ours != theirs or not theirs:
            different += 1
            changes = list(difflib.unified_diff(theirs, ours, "oc", "mgsift", n=0, lineterm=""))[2:]
            shown = [line[:250] for sign in "-+" for line in [line for line in changes if line[0] == sign][:2]]
            print(f"get {shlex.join(words)}", *(shown or ["no output"]), sep="\n  ")
    print(f"{len(questions) - different} of {len(questions)} answers agree")
    return 1 if different else 0


if __name__ == "__main__":
    sys.exit(main())
