title: The kubelet on {node} never started revision {revision} of {operand}
severity: critical
role: cause
summary: >-
  The installer wrote the new static pod's manifest and the old pod stopped, but the new one did not appear although the
  node is up. Revisions roll one node at a time, so the other nodes wait: a "Missing operand" there is a consequence,
  and errors from the stopped containers are only their last words.
remedy: >-
  Save the node's journal, then restart the kubelet on {node} so that it reads the manifest again. Until the pod is back,
  do not reboot or drain the other control-plane nodes.
commands:
  - {why: Confirm that no container is running, run: 'oc debug node/{node} -- chroot /host crictl ps -a --name {operand}'}
  - {why: Save the evidence first, run: 'oc adm node-logs {node} -u kubelet -u crio > {node}-journal.log'}
  - why: Restart the kubelet
    run: oc debug node/{node} -- chroot /host systemctl restart kubelet
    warning: Changes the node. Running containers stay up, but the debug connection may drop.
  - {why: Verify, run: 'oc wait clusteroperator/{name} --for=condition=Degraded=false --timeout=15m'}
references: ['https://github.com/openshift/release/pull/41309']
match:
  - failing: ClusterOperator
    regex: 'static pod: \\?"(?<operand>[\w-]+)\\?".* for revision: (?<revision>\d+) on node: \\?"(?<node>[\w.-]+)\\?" didn''t show up'
  - not: {failing: 'Node/{node}', condition: [Ready=False, Ready=Unknown]}
at_fault: Node/{node}
explains: ['ClusterOperator/{name}']
fires:
  node is ready:
    - &late
      object: ClusterOperator/kube-scheduler
      condition: Degraded=True
      message: |-
        GuardControllerDegraded: Missing operand on node cp-a
        MissingStaticPodControllerDegraded: static pod lifecycle failure - static pod: "openshift-kube-scheduler" in namespace: "openshift-kube-scheduler" for revision: 12 on node: "cp-b" didn't show up, waited: 3m0s
    - {object: Node/cp-b, condition: Ready=True}
  nodes were not collected: [*late]
quiet:
  that node is down: [*late, {object: Node/cp-b, condition: Ready=Unknown}, {object: Node/cp-a, condition: Ready=True}]
