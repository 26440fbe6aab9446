title: The machine approver has stopped approving because too many CSRs are pending
severity: critical
role: cause
summary: >-
  With over 100 more recent pending requests than there are machines, the approver ignores all of
  them as a safety measure. No new node can join and no serving certificate is renewed until the
  backlog shrinks.
remedy: >-
  Find the nodes that keep sending requests and why those are not approved. Approve the valid ones
  and delete the rest; the approver then resumes.
commands:
  - why: See who sends them
    run: oc get csr --sort-by=.spec.username
references:
  - https://github.com/openshift/cluster-machine-approver/blob/main/pkg/controller/controller.go
match:
  - any:
      - {log: &log pod/openshift-cluster-machine-approver/machine-approver-controller, regex: 'too many recent pending CSRs seen', within: 20m, minutes: 2}
      - {alert: MachineApproverMaxPendingCSRsReached}
explains: ['CertificateSigningRequest/*', Alert/MachineApproverMaxPendingCSRsReached]
fires:
  halted:
    - {log: *log, line: &line 'csr-a: Pending CSRs: 140; Max pending allowed: 106. Ignoring all CSRs as too many recent pending CSRs seen', count: 6}
quiet:
  cleared:
    - {log: *log, line: *line, count: 6, age: 2h}
