title: 'A container in {namespace} crashes with a Go panic: {error}'
severity: critical
role: cause
summary: >-
  The program in pod {name} dies of a runtime error ({error}). This is a bug in the program, usually set
  off by one object or setting that it does not expect.
remedy: >-
  Read the first frames of the stack trace to see what it was handling, and correct or remove that input.
  Look for a release that fixes the panic.
commands:
  - why: Read the last run of the pod
    run: oc -n {namespace} logs {name} --all-containers --previous --tail=60
references:
  - https://github.com/golang/go/blob/master/src/runtime/panic.go
  - https://github.com/golang/go/blob/master/src/runtime/error.go
match:
  - failing: Pod
    regex: '(?:panic: (?:runtime error: )?|fatal error: )(?<error>invalid memory address or nil pointer dereference|index out of range|slice bounds out of range|integer divide by zero|assignment to entry in nil map|interface conversion|concurrent map [a-z ]+|stack overflow|close of closed channel|send on closed channel)'
    where: >-
      (self.?status.containerStatuses.orValue([]) + self.?status.initContainerStatuses.orValue([])).exists(c,
      c.?restartCount.orValue(0) > 0 || c.?state.terminated.hasValue() || c.?state.waiting.hasValue())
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
                  message: 'panic: runtime error: invalid memory address or nil pointer dereference'
quiet:
  it gave up on a dependency:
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
                  message: 'panic: dial tcp 192.0.2.1:443: connect: connection refused'
