title: 'CRD {crd} cannot be updated: its status.storedVersions still lists {version}'
severity: critical
role: cause
summary: >-
  The new definition of {crd} drops version {version}, but the CRD records that objects were once
  stored in it, so the API server rejects the change and the update stops there. It hits clusters
  that were installed long ago.
remedy: >-
  Rewrite every object of this kind so that it is stored in the current version, then remove
  {version} from status.storedVersions. The update resumes by itself.
commands:
  - why: See the stored versions
    run: oc get crd {crd} -o jsonpath='{.status.storedVersions}'
  - why: Store every object again
    run: oc get {crd} -A -o json | oc replace -f -
    warning: Rewrites every object of this kind.
  - why: Remove the old version
    run: oc edit crd {crd} --subresource=status
    warning: Objects still stored in the old version become unreadable.
references:
  - https://github.com/okd-project/okd/issues/2195
  - https://github.com/kubernetes/apiextensions-apiserver/blob/master/pkg/apis/apiextensions/validation/validation.go
match:
  - any:
      - failing: [ClusterVersion, ClusterOperator]
        regex: &stored '"(?<crd>[a-z0-9.-]+)\\*" is invalid: status\.storedVersions\[\d+\]: Invalid value: \\*"(?<version>\w+)'
      - {log: pod/openshift-cluster-version/cluster-version-operator, regex: *stored, within: 20m}
  - failing: [ClusterVersion, ClusterOperator]
    where: "self.?status.conditions.orValue([]).exists(c, c.?message.orValue('').contains(vars.crd))"
explains: [ClusterVersion/version]
fires:
  old version recorded:
    - {object: ClusterVersion/version, condition: Failing=True, message: 'Could not update customresourcedefinition "widgets.example.com" (595 of 917)'}
    - &line {log: pod/openshift-cluster-version/cluster-version-operator, line: 'CustomResourceDefinition.apiextensions.k8s.io \"widgets.example.com\" is invalid: status.storedVersions[0]: Invalid value: \"v1alpha1\": must appear in spec.versions'}
quiet:
  since mended:
    - {object: ClusterVersion/version, condition: Failing=False}
    - *line
