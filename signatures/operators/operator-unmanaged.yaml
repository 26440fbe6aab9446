title: The {operator} operator is set to Unmanaged and no longer reconciles its component
severity: warning
role: cause
summary: >-
  spec.managementState of {kind}/{name} is Unmanaged. The operator applies no configuration, repairs
  nothing and does not roll out a new version, so an update stalls when it gets there. The state is
  meant for short debugging only.
remedy: >-
  Find out which manual change it protects, then set managementState back to Managed.
commands:
  - why: Hand control back
    run: oc patch {resource} {name} --type merge -p '{"spec":{"managementState":"Managed"}}'
    warning: The operator reverts manual changes and may restart its pods.
references:
  - https://github.com/openshift/library-go/blob/master/pkg/operator/managementstatecontroller/management_state_controller.go
match:
  - object: '*.operator.openshift.io'
    field: spec.managementState
    regex: '^Unmanaged$'
    where: "self.?apiVersion.orValue('operator.').startsWith('operator.')"
    bind:
      resource: "self.kind.lowerAscii() + '.operator.openshift.io'"
      operator: >-
        {'CSISnapshotController': 'csi-snapshot-controller', 'ClusterCSIDriver': 'storage',
         'CloudCredential': 'cloud-credential', 'Config': 'config-operator', 'InsightsOperator': 'insights',
         'KubeAPIServer': 'kube-apiserver', 'KubeControllerManager': 'kube-controller-manager',
         'KubeScheduler': 'kube-scheduler', 'KubeStorageVersionMigrator': 'kube-storage-version-migrator',
         'MachineConfiguration': 'machine-config', 'OpenShiftAPIServer': 'openshift-apiserver',
         'OpenShiftControllerManager': 'openshift-controller-manager', 'ServiceCA': 'service-ca'
        }[?self.kind].orValue(self.kind.lowerAscii())
  # DNS and the console are left Unmanaged to keep a customisation, and go on working.
  - any:
      - {object: '*.operator.openshift.io', where: "self.kind.lowerAscii() + '.operator.openshift.io' == vars.resource && (cluster.updating || !(self.kind in ['DNS', 'Console']))"}
      - {failing: 'ClusterOperator/{operator}', condition: [Degraded=True, Available=False, Progressing=True]}
      - {failing: Pod, namespace: 'openshift-{operator}'}
      - {failing: '*', regex: 'lookup \S+ on \S+:53', where: "vars.operator == 'dns'"}
explains: ['ClusterOperator/{operator}']
fires:
  unmanaged:
    - {object: KubeAPIServer.operator.openshift.io/cluster, with: {spec: {managementState: Unmanaged}}}
  dns:
    - {object: DNS.operator.openshift.io/default, with: {spec: {managementState: Unmanaged}}}
    - {object: ClusterOperator/dns, condition: Degraded=True}
  network:
    - {object: Network.operator.openshift.io/cluster, with: {spec: {managementState: Unmanaged}}}
quiet:
  removed on purpose:
    - {object: Console.operator.openshift.io/cluster, with: {spec: {managementState: Removed}}}
  customised and working:
    - {object: DNS.operator.openshift.io/default, with: {spec: {managementState: Unmanaged}}}
    - {object: ClusterOperator/dns, condition: Available=True}
