title: An API server cannot write its audit log
severity: warning
role: cause
summary: >-
  Audit events are being lost because writing them fails. The filesystem under /var/log on a
  control-plane node is usually full or read-only, which soon hurts etcd on the same disk as well.
remedy: >-
  Free space under /var/log on the node, and check the permissions of the audit directory. A lighter
  audit profile writes less.
commands:
  - why: Check the disks
    run: for n in $(oc get nodes -l node-role.kubernetes.io/master -o name); do oc debug $n -- chroot /host df -h /var/log; done
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-kube-apiserver-operator/AuditLogError.md
  - https://github.com/kubernetes/apiserver/blob/master/pkg/audit/metrics.go
match:
  - any:
      - {log: &log pod/openshift-kube-apiserver/kube-apiserver, regex: "Error in audit plugin 'log' affecting", minutes: 3}
      - {alert: AuditLogError}
explains: [Alert/AuditLogError]
fires:
  full:
    - {log: *log, line: &line "Error in audit plugin 'log' affecting 1 audit events: write /var/log/kube-apiserver/audit.log: no space left on device", count: 8}
quiet:
  once:
    - {log: *log, line: *line}
