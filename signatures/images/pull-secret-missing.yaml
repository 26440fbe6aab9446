title: Image pull secret {secret} does not exist in {namespace}
severity: critical
role: cause
summary: >-
  Pod {name} names the pull secret {secret}, which the kubelet cannot find, and its image pull fails.
remedy: >-
  Create the secret in {namespace} or correct its name. If it is a generated dockercfg secret that has
  been replaced, recreate the pod.
commands:
  - why: List the pull secrets
    run: oc -n {namespace} get secrets --field-selector type=kubernetes.io/dockerconfigjson
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/kubelet_pods.go
match:
  - failing: Pod
    regex: Unable to retrieve some image pull secrets \((?<secret>[^)]+)\)
    bind: {pod: self.metadata.name, ns: 'self.?metadata.namespace.orValue('''')'}
  - failing: Pod/{pod}
    namespace: '{ns}'
    regex: unauthorized|authentication required|invalid username/password|denied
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
                  reason: ImagePullBackOff
    - event: Failed
      about: Pod/web-0
      namespace: shop
      message: 'Failed to pull image "registry.example.com/shop/web:2": rpc error: code = Unknown desc = reading manifest 2 in registry.example.com/shop/web: unauthorized'
      count: 12
    - event: FailedToRetrieveImagePullSecret
      about: Pod/web-0
      namespace: shop
      message: &message Unable to retrieve some image pull secrets (shop-pull); attempting to pull the image may not succeed.
      count: 12
quiet:
  the pod fails for another reason:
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
                  message: bad flag
    - event: FailedToRetrieveImagePullSecret
      about: Pod/web-0
      namespace: shop
      message: *message
      count: 12
