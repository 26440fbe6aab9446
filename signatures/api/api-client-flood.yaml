title: '{user} floods the API server with requests for {name}'
severity: warning
role: cause
summary: >-
  In the current hour this client has sent one API server over 300,000 requests for {name}, more
  than half of all it got for that resource, and the control plane shows strain. A controller in a
  hot loop slows the API and etcd for everyone.
remedy: >-
  Find the workload behind that user and scale it down or mend it. A FlowSchema with a low priority
  limits it meanwhile.
commands:
  - why: See its verbs and user agent
    run: oc get apirequestcount {name} -o jsonpath='{.status.currentHour}'
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-kube-apiserver-operator/KubeAPIErrorBudgetBurn.md
match:
  - object: APIRequestCount
    field: status.currentHour.requestCount
    where: >-
      self.status.currentHour.requestCount > 300000 && self.status.currentHour.?byNode.orValue([]).exists(n,
        n.?byUser.orValue([]).exists(u, u.requestCount > 300000 && u.requestCount * 2 > n.?requestCount.orValue(0)))
    bind:
      user: >-
        self.status.currentHour.byNode.map(n, n.?byUser.orValue([]).filter(u, u.requestCount > 300000))
          .filter(l, size(l) > 0)[0][0].username
  - any:
      - {alert: [KubeAPIErrorBudgetBurn, KubeAPITerminatedRequests, '*ControlPlaneCPU', '*ControlPlaneMemory', 'etcdGRPC*']}
      - {failing: '*', regex: 'Too many requests, please try again later|has received too many requests'}
explains: [Alert/KubeAPIErrorBudgetBurn, Alert/KubeAPITerminatedRequests, 'Alert/*ControlPlaneCPU', 'Alert/*ControlPlaneMemory', 'Alert/etcdGRPC*']
fires:
  hot loop:
    - &count
      object: APIRequestCount.apiserver.openshift.io/secrets.v1
      with: {status: {currentHour: {requestCount: 950000, byNode: [{requestCount: 950000, byUser: [{username: 'system:serviceaccount:shop:sync', requestCount: 900000}]}]}}}
    - {alert: KubeAPIErrorBudgetBurn}
quiet:
  coping:
    - *count
