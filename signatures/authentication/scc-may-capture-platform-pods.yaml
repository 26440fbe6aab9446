title: SCCs with a priority and a grant to everyone can capture platform pods
severity: info
role: risk
summary: >-
  These SecurityContextConstraints have a priority and may be used by every service account.
  Platform pods are admitted under them when next recreated, as in an update, and may then fail to
  start.
remedy: >-
  Grant them only to the service accounts that need them, or remove the priority.
commands:
  - {why: List the SCCs and their priorities, run: oc get scc}
references:
  - https://github.com/okd-project/okd/issues/810
  - https://github.com/openshift/apiserver-library-go/blob/master/pkg/securitycontextconstraints/sccadmission/admission.go
match:
  - object: SecurityContextConstraints
    where: >-
      self.?priority.orValue(0) > 0 && self.?groups.orValue([]).exists(g, g in
      ['system:authenticated', 'system:serviceaccounts'])
fires:
  broad:
    - object: SecurityContextConstraints.security.openshift.io/vendor-agent
      with: {priority: 20, groups: ['system:authenticated']}
quiet:
  narrow:
    - object: SecurityContextConstraints.security.openshift.io/vendor-agent
      with: {priority: 20, groups: ['system:serviceaccounts:vendor']}
