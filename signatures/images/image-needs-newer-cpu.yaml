title: The CPU of a node lacks {level}, which the container image requires
severity: critical
role: cause
summary: >-
  Containers exit at once because the CPU does not support {level}. RHEL 9 images need x86-64-v2 and RHEL
  10 images x86-64-v3. A generic virtual CPU model or an old EVC baseline hides these instructions even
  on new hardware.
remedy: >-
  Give the virtual machines a newer CPU model or host passthrough, or raise the EVC level, and power-cycle
  them.
commands:
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
references:
  - https://github.com/truenas/truenas-csi/issues/11
  - https://github.com/pulp/pulp-oci-images/issues/772
match:
  - failing: '*'
    regex: CPU does not support (?<level>x86-64-v\d)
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
                  message: 'Fatal glibc error: CPU does not support x86-64-v2'
quiet:
  another glibc error:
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
                  message: 'Fatal glibc error: cannot get entropy'
