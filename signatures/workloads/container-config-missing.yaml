title: The {type} {namespace}/{object} does not exist, so pods that use it cannot start
severity: critical
role: cause
summary: >-
  Pod {name} mounts or reads the {type} {object}, which is missing from {namespace}. It was deleted, is
  misspelled, or was never created.
remedy: >-
  Create or restore the {type}, or correct the reference. If an operator should create it, read the log
  of that operator.
commands:
  - why: Look for it
    run: oc -n {namespace} get {type} {object}
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/kubelet_pods.go
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/volume/secret/secret.go
match:
  - failing: Pod
    regex: '(?:MountVolume\.SetUp failed for volume .*|^(?:\w+: )*)(?<type>secret|configmap)s? "(?<object>[^"]+)" not found'
    where: >-
      !cluster.installing && !['tls', 'cert', 'metrics'].exists(s, vars.object.contains(s)) && (self.?status.phase.orValue('Pending')
      == 'Pending' || (self.?status.containerStatuses.orValue([]) + self.?status.initContainerStatuses.orValue([])).exists(c,
      c.?state.waiting.reason.orValue('') in ['CreateContainerConfigError', 'ContainerCreating']))
fires:
  a volume:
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
                  reason: ContainerCreating
    - event: FailedMount
      about: Pod/web-0
      namespace: shop
      message: &message 'MountVolume.SetUp failed for volume "conf" : secret "db-login" not found'
      count: 12
  a variable:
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
                  reason: CreateContainerConfigError
                  message: configmap "settings" not found
quiet:
  the pod has recovered:
    - object: Pod/web-0
      namespace: shop
      condition: Ready=True
      with: {status: {phase: Running}}
    - event: FailedMount
      about: Pod/web-0
      namespace: shop
      message: *message
      count: 12
  a generated certificate:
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
                  reason: ContainerCreating
    - event: FailedMount
      about: Pod/web-0
      namespace: shop
      message: 'MountVolume.SetUp failed for volume "conf" : secret "web-tls" not found'
      count: 12
