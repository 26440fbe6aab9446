title: The command of a container in {namespace} does not exist in its image
severity: critical
role: cause
summary: >-
  The runtime cannot start pod {name}: the executable is not found. The command is wrong, the image is
  not the one that the workload was written for, or a volume is mounted over the binary.
remedy: >-
  Compare command and image in the pod spec and correct one of them. If the same image works on other
  nodes, remove it from this node and pull it again.
commands:
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
references:
  - https://github.com/opencontainers/runc/issues/4713
  - https://github.com/cri-o/cri-o/issues/8887
match:
  - failing: Pod
    regex: '(?:container create failed|container process).*(?:executable file.* not found|exec: .*no such file or directory)'
fires:
  failing now:
    - object: Pod/web-0
      namespace: shop
      condition: Ready=False
      with:
        status:
          phase: Pending
          containerStatuses:
            - name: app
              ready: false
              state:
                waiting:
                  reason: CreateContainerError
                  message: 'container create failed: exec: "serve": executable file not found in $PATH'
quiet:
  a helper is missing:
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
                  message: 'warning: exec: "git": executable file not found in $PATH'
