title: The memory limit of a container in {namespace} is too low to start it
severity: critical
role: cause
summary: >-
  CRI-O refuses pod {name} because its memory limit is {bytes} bytes. The unit is usually missing or wrong,
  such as 512m for 512Mi.
remedy: >-
  Write the limit in Mi or Gi.
commands:
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
references:
  - https://github.com/cri-o/cri-o/blob/main/internal/config/cgmgr/cgmgr_linux.go
match:
  - failing: Pod
    regex: set memory limit (?<bytes>\d+) too low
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
                  message: &message set memory limit 512 too low; should be at least 12582912 bytes
quiet:
  the pod has recovered:
    - object: Pod/web-0
      namespace: shop
      condition: Ready=True
      with: {status: {phase: Running}}
    - event: Failed
      about: Pod/web-0
      namespace: shop
      message: *message
      count: 12
