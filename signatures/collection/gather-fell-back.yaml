title: The collection pod failed, so the client fell back to oc adm inspect
severity: info
role: risk
summary: >-
  The must-gather pod did not start or did not complete. The fallback holds the operators and their
  pod logs, but no node journals, etcd status or alerts.
remedy: >-
  Collect again on a healthy node, with --image pointing at a mirror if the image could not be
  pulled. Otherwise fetch the journals directly.
commands:
  - {why: Collect again without the pod network, run: oc adm must-gather --host-network}
  - why: Fetch the control-plane journals
    run: oc adm node-logs --role=master -u kubelet -u crio --since=-2h
references:
  - https://github.com/openshift/oc/blob/main/pkg/cli/admin/mustgather/mustgather.go
match:
  - {log: gather, regex: gather did not start|Falling back to .oc adm inspect}
fires:
  no image:
    - log: gather
      line: '[must-gather-abcde] OUT gather did not start: unable to pull image: ImagePullBackOff'
quiet:
  ordinary errors:
    - log: gather
      line: 'error: inspection completed with the errors occurred while gathering data'
