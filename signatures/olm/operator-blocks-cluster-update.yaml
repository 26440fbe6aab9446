title: An installed operator blocks the next minor cluster update (olm.maxOpenShiftVersion)
severity: info
role: risk
summary: >-
  An operator declares a maximum OpenShift version that the next minor release exceeds, so OLM reports
  Upgradeable=False. Patch updates are not affected.
remedy: >-
  Update the operators that the message names, changing channel if needed, or uninstall them.
commands:
  - why: See which operators
    run: oc get clusteroperator operator-lifecycle-manager -o yaml
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/openshift/helpers.go
match:
  - object:
      - ClusterOperator/operator-lifecycle-manager
      - ClusterOperator/olm
    condition: Upgradeable=False
    reason: Incompatible
fires:
  failing now:
    - object: ClusterOperator/operator-lifecycle-manager
      condition: Upgradeable=False
      reason: IncompatibleOperatorsInstalled
      message: maximum supported OCP version for shop/widgets.v1.0.0 is 4.16
quiet:
  upgradeable:
    - object: ClusterOperator/operator-lifecycle-manager
      condition: Upgradeable=True
