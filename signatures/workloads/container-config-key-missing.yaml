title: Key {key} is missing from a secret or config map that pods in {namespace} need
severity: critical
role: cause
summary: >-
  Pod {name} refers to the key {key}. The secret or config map exists but does not have it, so the container
  cannot be created.
remedy: >-
  Add the key under exactly that name, or correct the reference.
commands:
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/kubelet_pods.go
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/volume/configmap/configmap.go
match:
  - failing: Pod
    regex: (?:couldn't find key|references non-existent (?:config|secret) key:) (?<key>[\w.-]+)
    where: >-
      !vars.key.endsWith('ca.crt') && vars.key != 'ca-bundle.crt' && (self.?status.phase.orValue('Pending')
      == 'Pending' || (self.?status.containerStatuses.orValue([]) + self.?status.initContainerStatuses.orValue([])).exists(c,
      c.?state.waiting.reason.orValue('') in ['CreateContainerConfigError', 'ContainerCreating']))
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
                  reason: CreateContainerConfigError
                  message: couldn't find key password in Secret shop/db-login
quiet:
  a bundle not yet injected:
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
      message: 'configmap references non-existent config key: service-ca.crt'
      count: 12
