title: The machine config controller cannot complete its ControllerConfig
severity: critical
role: cause
summary: >-
  The controller fails to turn cluster settings into machine configs: {error}. The global pull
  secret, the proxy, a CA bundle or the Infrastructure object holds something that it cannot use, so
  no pool gets a new configuration.
remedy: Correct the object that the message names; the controller retries by itself.
commands:
  - why: Read its conditions
    run: oc get controllerconfig machine-config-controller -o jsonpath='{.status.conditions}'
  - why: Read the controller log
    run: oc logs -n openshift-machine-config-operator deployment/machine-config-controller -c machine-config-controller --tail=300
references:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/controller/template/status.go
match:
  - object: ControllerConfig
    condition: TemplateControllerFailing=True
    for: 5m
    regex: (?<error>.{1,200})
explains: [ClusterOperator/machine-config]
fires:
  failing:
    - object: ControllerConfig/machine-config-controller
      condition: TemplateControllerFailing=True
      message: 'failed to syncing towards (4) generation: expected secret type kubernetes.io/dockerconfigjson found Opaque'
quiet:
  complete:
    - object: ControllerConfig/machine-config-controller
      condition: TemplateControllerFailing=False
