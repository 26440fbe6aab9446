title: Cloud credentials must be prepared before the next minor update
severity: info
role: risk
summary: >-
  The cloud credential operator holds back minor updates. In manual mode it waits for the
  upgradeable-to annotation; in mint mode it needs the root secret back. Patch updates are not
  affected.
remedy: >-
  In manual mode, update the credentials for the requests of the new release, then set
  cloudcredential.openshift.io/upgradeable-to on the CloudCredential. In mint mode, restore the root
  secret.
commands:
  - why: See the credentials mode
    run: oc get cloudcredential cluster -o jsonpath='{.spec.credentialsMode}'
references:
  - https://github.com/openshift/cloud-credential-operator/blob/master/pkg/operator/utils/utils.go
match:
  - object: ClusterOperator/cloud-credential
    condition: Upgradeable=False
    reason: MissingUpgradeableAnnotation|MissingRootCredential
fires:
  manual mode:
    - object: ClusterOperator/cloud-credential
      condition: Upgradeable=False
      reason: MissingUpgradeableAnnotation
quiet:
  ready:
    - {object: ClusterOperator/cloud-credential, condition: Upgradeable=True}
