title: Clients still call {name}, which Kubernetes {release} removes
severity: info
role: risk
summary: >-
  In the last day, clients other than the platform's own used this API version. They will fail once
  the cluster is updated to a release with Kubernetes {release}.
remedy: >-
  Find the callers by user name and user agent, and move them to the current API version before that
  update.
commands:
  - why: See who calls it
    run: oc get apirequestcount {name} -o jsonpath='{..username}' | tr ' ' '\n' | sort -u
references:
  - https://github.com/openshift/cluster-kube-apiserver-operator/blob/main/bindata/assets/alerts/api-usage.yaml
match:
  - object: APIRequestCount
    field: status.removedInRelease
    regex: '^(?<release>\d.*)$'
    where: >-
      self.?status.last24h.orValue([]).exists(h, h.?byNode.orValue([]).exists(n, n.?byUser.orValue([]).exists(u,
        !u.?username.orValue('').matches('^system:(admin$|apiserver$|kube-|serviceaccount:(kube-system|openshift-(kube-|cluster-version|infra|must-gather)))'))))
fires:
  a pipeline:
    - object: &count APIRequestCount.apiserver.openshift.io/cronjobs.v1beta1.batch
      with: {status: {removedInRelease: '1.25', last24h: [{byNode: [{byUser: [{username: 'system:serviceaccount:ci:deployer'}]}]}]}}
quiet:
  the garbage collector:
    - object: *count
      with: {status: {removedInRelease: '1.25', last24h: [{byNode: [{byUser: [{username: 'system:serviceaccount:kube-system:generic-garbage-collector'}]}]}]}}
