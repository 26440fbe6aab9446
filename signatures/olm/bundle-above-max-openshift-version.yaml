title: The bundle {bundle} failed to unpack, and supports OpenShift only up to {max}
severity: critical
role: cause
summary: >-
  The bundle's unpack Job failed, and the bundle declares olm.maxOpenShiftVersion {max} on a {running} cluster. A retry
  alone would not give a supported operator.
remedy: Choose a channel or version of the operator that supports {running}. Delete the failed unpack Job and its ConfigMap before subscribing again.
commands:
  - {why: Find the failed unpack Job, run: 'oc get jobs -n {catalog}'}
  - {why: See what the catalogs offer, run: 'oc get packagemanifests -n {catalog}'}
  - {why: Remove the failed plan, run: 'oc delete installplan -n {namespace} {name}', warning: Deletes the plan and the record of its failure.}
references: ['https://bugzilla.redhat.com/show_bug.cgi?id=1995190']
match:
  - failing: InstallPlan
    regex: bundle unpacking failed
    bind: {plan: self.metadata.name, home: self.metadata.namespace}
  - object: 'InstallPlan/{plan}'
    namespace: '{home}'
    field: status.bundleLookups[].properties
    regex: 'olm\.maxOpenShiftVersion","value":"?(?<max>(?<major>\d+)\.(?<minor>\d+))'
    where: int(vars.major) < cluster.major || (int(vars.major) == cluster.major && int(vars.minor) < cluster.minor)
    bind:
      running: string(cluster.major) + '.' + string(cluster.minor)
      bundle: self.status.bundleLookups[0].?identifier.orValue(self.metadata.name)
      catalog: self.status.bundleLookups[0].?catalogSourceRef.namespace.orValue('openshift-marketplace')
explains: ['InstallPlan/{namespace}/{name}', 'Job/{catalog}/*']
fires:
  older limit:
    - &plan
      object: InstallPlan/install-b2c4d
      namespace: shop
      condition: Installed=False
      message: 'Bundle unpacking failed. Reason: DeadlineExceeded, and Message: Job was active longer than specified deadline'
      with: {status: {phase: Failed, bundleLookups: [{identifier: widgets.v1.2.0, properties: '{"properties":[{"type":"olm.maxOpenShiftVersion","value":"4.9"}]}'}]}}
    - {version: 4.10.3}
quiet:
  within the limit: [*plan, {version: 4.9.40}]
