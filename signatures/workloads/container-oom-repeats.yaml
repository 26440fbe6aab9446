title: Container {container} in {namespace} keeps being OOMKilled and restarted
severity: warning
role: cause
summary: >-
  Container {container} of pod {name} is running now, but has restarted several times and ran out of memory
  within the last half hour.
remedy: >-
  Raise the memory limit where the workload is defined (for an OLM operator, in spec.config.resources
  of its Subscription), or find what makes it grow. If it has no limit, the node itself ran out of memory.
commands:
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
  - why: See the memory in use
    run: oc adm top pod -n {namespace} --containers
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/kuberuntime/kuberuntime_container.go
match:
  - object: Pod
    field: status.containerStatuses[].lastState.terminated.reason
    regex: OOMKilled
    where: >-
      (self.?status.containerStatuses.orValue([]) + self.?status.initContainerStatuses.orValue([])).exists(c,
      c.?ready.orValue(false) && c.?restartCount.orValue(0) >= 3 && c.?lastState.terminated.reason.orValue('')
      == 'OOMKilled' && c.lastState.terminated.?finishedAt.hasValue() && now - epoch(c.lastState.terminated.finishedAt)
      < 1800)
    bind:
      container: (self.?status.containerStatuses.orValue([]) + self.?status.initContainerStatuses.orValue([])).filter(c, c.?ready.orValue(false) && c.?restartCount.orValue(0) >= 3 && c.?lastState.terminated.reason.orValue('') == 'OOMKilled' && c.lastState.terminated.?finishedAt.hasValue() && now - epoch(c.lastState.terminated.finishedAt) < 1800)[0].name
fires:
  failing now:
    - object: Pod/web-0
      namespace: shop
      condition: Ready=True
      with:
        status:
          phase: Running
          containerStatuses:
            - name: app
              ready: true
              restartCount: 6
              state:
                running: {}
              lastState:
                terminated:
                  exitCode: 137
                  reason: OOMKilled
                  finishedAt: ago(5m)
quiet:
  days ago:
    - object: Pod/web-0
      namespace: shop
      condition: Ready=True
      with:
        status:
          phase: Running
          containerStatuses:
            - name: app
              ready: true
              restartCount: 6
              state:
                running: {}
              lastState:
                terminated:
                  exitCode: 137
                  reason: OOMKilled
                  finishedAt: ago(72h)
  once:
    - object: Pod/web-0
      namespace: shop
      condition: Ready=True
      with:
        status:
          phase: Running
          containerStatuses:
            - name: app
              ready: true
              restartCount: 1
              state:
                running: {}
              lastState:
                terminated:
                  exitCode: 137
                  reason: OOMKilled
                  finishedAt: ago(5m)
