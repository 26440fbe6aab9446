title: The etcd signer CA is approaching its expiry
severity: warning
role: risk
summary: >-
  The CA that signs the etcd peer, serving and client certificates has under two years left, or
  under one if the alert is critical. If it runs out, etcd and the API stop.
remedy: >-
  Plan the documented rotation of the etcd signer, and take a backup first. It restarts etcd and the
  API servers several times.
commands:
  - why: See when it ends
    run: oc -n openshift-etcd get secret etcd-signer -o jsonpath='{.metadata.annotations}'
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-etcd-operator/etcdSignerCAExpirationCritical.md
match:
  - alert: [etcdSignerCAExpirationWarning, etcdSignerCAExpirationCritical]
fires:
  a year left:
    - {alert: etcdSignerCAExpirationCritical}
quiet:
  another alert:
    - {alert: etcdMembersDown}
