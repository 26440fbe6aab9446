title: Proxy injection into {workload} names a container that does not exist, {container}
severity: critical
role: cause
summary: >-
  With a cluster proxy set, the cluster-version operator injects the proxy variables into the containers that a
  manifest's inject-proxy annotation lists. This manifest lists one that it does not have, so it is never applied
  and the install or update stops there.
remedy: >-
  The release's manifest is wrong, and no setting works around it while a proxy is configured. Use a release in which
  it is corrected; for the CSI snapshot operator that is any 4.6 build after 2020-09-14.
commands:
  - {why: Confirm that it still fails, run: "oc logs -n openshift-cluster-version deploy/cluster-version-operator --tail=2000 | grep 'non-existent container'"}
references: ['https://bugzilla.redhat.com/show_bug.cgi?id=1878030']
match:
  - log: pod/openshift-cluster-version/cluster-version-operator
    regex: '\w+ \\?"(?<workload>[\w./-]+)\\?".* injection for non-existent container: \\?"(?<container>[\w-]+)'
    within: 30m
explains: [ClusterVersion/version, Installer/*]
fires:
  still failing:
    - log: &cvo pod/openshift-cluster-version/cluster-version-operator
      line: &line 'error running apply for daemonset "openshift-example/agent" (12 of 600): requested injection for non-existent container: "main"'
quiet:
  long ago: [{log: *cvo, line: *line, age: 3h}]
  another pod: [{log: pod/default/app, line: *line}]
