title: The API server rejects the credentials of Multus, so pods get no network
severity: critical
role: cause
summary: >-
  Multus gets Unauthorized when it reads a pod. The token or certificate in its kubeconfig on the
  node is stale, as after a long shutdown, a key rotation or a clock jump.
remedy: >-
  Delete the multus pod on the affected node so that it writes new credentials. Approve pending
  certificate requests and check the clock if that does not help.
commands:
  - {why: Read the events of the pod, run: 'oc -n {namespace} describe pod {name}'}
  - why: Find the Multus pods
    run: oc -n openshift-multus get pods -l app=multus -o wide
references: ['https://github.com/openshift/multus-cni/blob/main/pkg/multus/multus.go']
match:
  - any:
      - {failing: Pod, regex: 'Multus: .*error (?:getting|waiting for) pod[^:]*: Unauthorized'}
      - event: FailedCreatePodSandBox
        regex: 'Multus: .*error (?:getting|waiting for) pod[^:]*: Unauthorized'
        at_least: 5
        within: 5m
fires:
  stale token:
    - object: Pod/web-0
      namespace: shop
      condition: Ready=False
      with: {spec: {nodeName: worker-0}}
    - event: FailedCreatePodSandBox
      about: Pod/web-0
      namespace: shop
      message: 'Failed to create pod sandbox: Multus: [shop/web-0/1234]: error waiting for pod: Unauthorized'
quiet:
  the pod started on a retry:
    - object: Pod/web-0
      namespace: shop
      condition: Ready=True
      with: {spec: {nodeName: worker-0}}
    - event: FailedCreatePodSandBox
      about: Pod/web-0
      namespace: shop
      message: 'Failed to create pod sandbox: Multus: [shop/web-0/1234]: error waiting for pod: Unauthorized'
