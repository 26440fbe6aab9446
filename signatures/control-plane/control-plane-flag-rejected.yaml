title: 'A component in {namespace} exits on a setting it does not know: {setting}'
severity: critical
role: cause
summary: >-
  The process stops at start-up because it does not accept {setting}. Such settings come from
  unsupportedConfigOverrides or a custom feature set, and often break when an update removes the
  flag or the gate.
remedy: >-
  Remove the setting from spec.unsupportedConfigOverrides of the operator's resource, or from the
  FeatureGate. The operator then rolls out a working revision.
commands:
  - why: Look for the setting
    run: oc get kubeapiserver,kubecontrollermanager,kubescheduler,openshiftapiserver,featuregate -o yaml | grep -A10 -E 'unsupportedConfigOverrides|customNoUpgrade'
references:
  - https://github.com/openshift/library-go/blob/master/pkg/operator/unsupportedconfigoverridescontroller/unsupportedconfigoverrides_controller.go
  - https://github.com/kubernetes/kubernetes/blob/master/staging/src/k8s.io/component-base/cli/run.go
  - https://github.com/openshift/microshift/blob/main/vendor/github.com/spf13/pflag/errors.go
  - https://github.com/kubermatic/kubermatic/issues/13936
match:
  - failing: Pod
    namespace: [openshift-kube-apiserver, openshift-kube-controller-manager, openshift-kube-scheduler, openshift-apiserver, openshift-oauth-apiserver]
    regex: '(?:(?:^|\s)Error: |"command failed" err=).*?(?<setting>unknown flag: --[\w-]+|unrecognized feature gate: \w+|invalid argument "[^"]*" for "[^"]+" flag)'
fires:
  removed flag:
    - &pod
      object: Pod/kube-apiserver-master-0
      namespace: openshift-kube-apiserver
      with: {status: {containerStatuses: [{name: kube-apiserver, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1}}}]}}
    - {log: &log pod/openshift-kube-apiserver/kube-apiserver, pod: kube-apiserver-master-0, line: 'Error: unknown flag: --insecure-port'}
  removed gate:
    - *pod
    - {log: *log, pod: kube-apiserver-master-0, line: 'E0115 11:59:00.000000 1 run.go:72] "command failed" err="unrecognized feature gate: Example"'}
quiet:
  only a warning:
    - *pod
    - {log: *log, pod: kube-apiserver-master-0, line: 'W0115 11:59:00.000000 1 feature_gate.go:227] unrecognized feature gate: Example'}
