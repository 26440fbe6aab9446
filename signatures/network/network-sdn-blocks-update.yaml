title: OpenShiftSDN must be migrated to OVN-Kubernetes before updating to 4.17
severity: info
role: risk
summary: >-
  The cluster runs the OpenShiftSDN network plugin, which 4.17 no longer ships. Updates within 4.16
  are unaffected.
remedy: >-
  Migrate to OVN-Kubernetes, live or offline, before the next minor update.
commands:
  - why: Read the cluster ranges
    run: oc get network.config.openshift.io cluster -o yaml
references: ['https://github.com/openshift/sdn']
match:
  - object: Network.config.openshift.io/cluster
    where: cluster.major == 4 && cluster.minor == 16
    field: status.networkType
    regex: ^OpenShiftSDN$
fires:
  '4.16':
    - {version: 4.16.3}
    - object: Network.config.openshift.io/cluster
      with: {status: {networkType: OpenShiftSDN}}
quiet:
  '4.12':
    - {version: 4.12.3}
    - object: Network.config.openshift.io/cluster
      with: {status: {networkType: OpenShiftSDN}}
