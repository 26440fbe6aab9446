title: 'A clock is wrong: certificates are rejected as not yet valid'
severity: critical
role: cause
summary: >-
  A client whose clock read {time} refused a certificate that starts at {start}. Either that node's
  clock is behind, or the certificate was issued by a machine whose clock was ahead. Time
  synchronisation (NTP) is not working on one of them.
remedy: >-
  Compare the clocks of the nodes, the hypervisors and the installer's host, and mend chrony where
  it is off. Certificates issued under a wrong clock work only from their start date.
commands:
  - why: Compare the clocks
    run: for n in $(oc get nodes -o name); do oc debug $n -- chroot /host chronyc tracking; done
references:
  - https://github.com/golang/go/blob/master/src/crypto/x509/verify.go
match:
  - any:
      - failing: '*'
        regex: 'is not yet valid: current time (?<time>\S+) is before (?<start>[0-9TZ:-]+)'
      - log: journal/kubelet
        regex: 'is not yet valid: current time (?<time>\d{4}-\d\d-\d\d)\S+ is before (?<start>[0-9TZ:-]+)'
        minutes: 3
fires:
  behind:
    - {object: ClusterOperator/console, condition: Available=False, message: 'x509: certificate has expired or is not yet valid: current time 2025-01-15T11:58:00Z is before 2025-01-15T15:00:00Z'}
quiet:
  expired:
    - {object: ClusterOperator/console, condition: Available=False, message: 'x509: certificate has expired or is not yet valid: current time 2025-01-15T11:58:00Z is after 2025-01-10T00:00:00Z'}
