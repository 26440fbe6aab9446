title: 'Container {container} in {namespace} is OOMKilled: it runs out of memory'
severity: critical
role: cause
summary: >-
  The kernel kills container {container} of pod {name} for want of memory, and the pod does not stay up.
  It has reached its memory limit or, if it has none, the node has run out.
remedy: >-
  Raise the memory limit where the workload is defined (for an OLM operator, in spec.config.resources
  of its Subscription), or find what makes it grow.  With no limit, give the node more memory.
commands:
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
  - why: See the memory in use
    run: oc adm top pod -n {namespace} --containers
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/kuberuntime/kuberuntime_container.go
match:
  - failing: Pod
    where: >-
      (self.?status.containerStatuses.orValue([]) + self.?status.initContainerStatuses.orValue([])).exists(c,
      (c.?state.terminated.reason.orValue('') == 'OOMKilled' || !c.?ready.orValue(false) && c.?lastState.terminated.reason.orValue('')
      == 'OOMKilled'))
    bind:
      container: (self.?status.containerStatuses.orValue([]) + self.?status.initContainerStatuses.orValue([])).filter(c, (c.?state.terminated.reason.orValue('') == 'OOMKilled' || !c.?ready.orValue(false) && c.?lastState.terminated.reason.orValue('') == 'OOMKilled'))[0].name
fires:
  failing now:
    - object: Pod/web-0
      namespace: shop
      condition: Ready=False
      with:
        status:
          phase: Running
          containerStatuses:
            - name: app
              ready: false
              restartCount: 6
              state:
                waiting:
                  reason: CrashLoopBackOff
              lastState:
                terminated:
                  exitCode: 137
                  reason: OOMKilled
                  finishedAt: ago(5m)
quiet:
  killed by a probe:
    - object: Pod/web-0
      namespace: shop
      condition: Ready=False
      with:
        status:
          phase: Running
          containerStatuses:
            - name: app
              ready: false
              restartCount: 6
              state:
                waiting:
                  reason: CrashLoopBackOff
              lastState:
                terminated:
                  exitCode: 137
                  reason: Error
                  finishedAt: ago(5m)
  running again:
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
