title: Port {port} is already in use, so a container in {namespace} cannot listen
severity: critical
role: cause
summary: >-
  Pod {name} exits with "bind: address already in use" on port {port}. On the host network, another pod,
  a host service or a leftover process of an earlier container holds the port.
remedy: >-
  Find the process that listens on the port on that node, and stop it or move it to another port.
commands:
  - why: Find the node
    run: oc -n {namespace} get pod {name} -o wide
  - why: Read the last run of the pod
    run: oc -n {namespace} logs {name} --all-containers --previous --tail=60
references:
  - https://github.com/prometheus-operator/prometheus-operator/issues/1612
match:
  - failing: Pod
    regex: ':(?<port>\d+): bind: address already in use'
    where: vars.port != '1936'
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
              restartCount: 9
              state:
                waiting:
                  reason: CrashLoopBackOff
              lastState:
                terminated:
                  exitCode: 1
                  reason: Error
                  message: 'listen tcp 0.0.0.0:9100: bind: address already in use'
quiet:
  not permitted:
    - object: Pod/web-0
      namespace: shop
      condition: Ready=False
      with:
        status:
          phase: Running
          containerStatuses:
            - name: app
              ready: false
              restartCount: 9
              state:
                waiting:
                  reason: CrashLoopBackOff
              lastState:
                terminated:
                  exitCode: 1
                  reason: Error
                  message: 'listen tcp 0.0.0.0:80: bind: permission denied'
