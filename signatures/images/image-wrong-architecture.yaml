title: 'A container in {namespace} fails with exec format error: its image does not fit the node architecture'
severity: critical
role: cause
summary: >-
  The kernel cannot execute the entry point of pod {name}. The image was built for another CPU architecture.
  Less often, a script has no #! line, or the binary was truncated in the image store of the node.
remedy: >-
  Compare the architecture of the image with that of the node, and use a multi-architecture image or a
  kubernetes.io/arch node selector. If they agree and only one node fails, remove the image there and
  pull it again.
commands:
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
  - why: Show node architectures
    run: oc get nodes -L kubernetes.io/arch
references:
  - https://github.com/golang/sys/blob/master/unix/zerrors_linux_amd64.go
match:
  - failing: Pod
    regex: exec format error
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
                  message: 'exec /usr/bin/web: exec format error'
quiet:
  another exit:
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
                  message: 'exec /usr/bin/web: operation not permitted'
