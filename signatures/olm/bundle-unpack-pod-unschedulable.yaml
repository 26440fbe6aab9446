title: The bundle unpack Job for {name} ran out of time because its pod could not be scheduled
severity: critical
role: cause
summary: >-
  No node would take the unpack pod before the Job's deadline, as happens when a Subscription is created while the
  workers are still joining or tainted. OLM does not retry a failed unpack Job, so the install stays failed even once the nodes are Ready.
remedy: >-
  Check that a worker is Ready and untainted. Then delete the failed Job with its ConfigMap, the InstallPlan and the
  Subscription, and subscribe again.
commands:
  - {why: Check the workers, run: 'oc get nodes -l node-role.kubernetes.io/worker'}
  - {why: Keep a copy of the Subscription, run: 'oc get subscriptions.operators.coreos.com -n {namespace} {name} -o yaml > {name}-subscription.yaml'}
  - {why: Remove the failed unpack, run: 'oc delete -n {catalog} job/{job} configmap/{job}', warning: Deletes the Job and the record of its failure.}
  - why: Remove the Subscription with its InstallPlan, then create it again from the copy
    run: oc delete subscriptions.operators.coreos.com -n {namespace} {name}
    warning: The operator gets no updates until the Subscription is created again.
references: ['https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/bundle/bundle_unpacker.go']
match:
  - failing: Subscription
    regex: 'bundle unpacking failed.*DeadlineExceeded'
    bind: {catalog: "self.?spec.sourceNamespace.orValue('openshift-marketplace')"}
  # The Job is named by a hash, and its pod by the first 58 characters of that. The pod is gone, but not its events.
  - event: FailedScheduling
    namespace: '{catalog}'
    within: 24h
    where: self.?involvedObject.name.orValue('').size() == 63
    bind: {stem: 'self.involvedObject.name.substring(0, 58)'}
  - object: Job
    namespace: '{catalog}'
    condition: Failed=True
    reason: DeadlineExceeded
    where: self.metadata.name.size() >= 58
    bind: {stem: 'self.metadata.name.substring(0, 58)', job: self.metadata.name}
explains: ['Subscription/{namespace}/{name}', 'InstallPlan/{namespace}/*', 'Job/{catalog}/{job}']
fires:
  no worker yet:
    - &subscription {object: Subscription/widgets, namespace: shop, condition: BundleUnpackFailed=True, message: 'bundle unpacking failed. Reason: DeadlineExceeded, and Message: Job was active longer than specified deadline'}
    - &job {object: Job/0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcde, namespace: openshift-marketplace, condition: Failed=True, reason: DeadlineExceeded}
    - {event: FailedScheduling, about: Pod/0123456789abcdef0123456789abcdef0123456789abcdef0123456789x7k2p, namespace: openshift-marketplace, age: 70m, message: '0/3 nodes are available: 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }.'}
quiet:
  only the catalog's pod waited:
    - *subscription
    - *job
    - {event: FailedScheduling, about: Pod/redhat-operators-x7k2p, namespace: openshift-marketplace, message: '0/3 nodes are available'}
