title: CRI-O on {node} times out creating containers (name is reserved)
severity: warning
role: symptom
summary: >-
  CRI-O on {node} is still working on a request when the kubelet gives up and retries, so the retry
  finds the name reserved. The stage in the message says what is slow: storage creation means the
  disk, volume configuration means SELinux relabelling, and network means the CNI plug-in.
remedy: >-
  Read the stage, then check disk latency and load on the node or the network pods. Deleting the
  pods only adds to the queue.
commands:
  - {why: Read the CRI-O journal, run: 'oc adm node-logs {node} -u crio --tail=200'}
  - {why: See the load, run: 'oc adm top node {node}'}
references:
  - https://github.com/cri-o/cri-o/blob/main/server/utils.go
match:
  - failing: Pod
    regex: name is reserved|requests that are timing out in CRI-O
    bind: {node: "self.?spec.nodeName.orValue('NODE')"}
fires:
  retrying:
    - object: Pod/app-1
      namespace: openshift-example
      with:
        spec: {nodeName: worker-0}
        status:
          phase: Pending
          containerStatuses:
            - name: app
              state:
                waiting:
                  reason: CreateContainerError
                  message: 'error reserving ctr name k8s_app_app-1 for id 1a2b: name is reserved'
quiet:
  other error:
    - object: Pod/app-1
      namespace: openshift-example
      with:
        spec: {nodeName: worker-0}
        status:
          phase: Pending
          containerStatuses:
            - name: app
              state:
                waiting: {reason: CreateContainerError, message: executable file not found in $PATH}
