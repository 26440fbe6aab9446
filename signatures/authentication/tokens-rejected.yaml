title: The API server cannot verify the signature of service account tokens
severity: critical
role: cause
summary: >-
  kube-apiserver keeps rejecting bearer tokens that were signed with a key it does not know, and
  components fail with Unauthorized. The service account signing key was replaced, as after a
  restore or a key rotation, and pods still hold older tokens.
remedy: >-
  Restart the affected pods so that they get new tokens, and recreate long-lived token Secrets.
  Check that all kube-apiservers are at the same revision.
commands:
  - {why: Read the full message, run: oc describe clusteroperator kube-apiserver}
  - why: Read the issuer
    run: oc get authentication.config.openshift.io cluster -o jsonpath='{.spec.serviceAccountIssuer}'
references:
  - https://github.com/kubernetes/apiserver/blob/master/pkg/endpoints/filters/authentication.go
  - https://github.com/openshift/microshift/blob/main/vendor/gopkg.in/go-jose/go-jose.v2/shared.go
match:
  - failing: [Pod, ClusterOperator]
    regex: '[:(] ?Unauthorized\)?"?$|server has asked for the client to provide credentials'
  - log: pod/openshift-kube-apiserver/kube-apiserver
    regex: invalid bearer token.*error in cryptographic primitive
    minutes: 5
fires:
  pods locked out:
    - object: Pod/app-0
      namespace: openshift-monitoring
      condition: Ready=False
      with:
        spec: {nodeName: worker-0}
        status:
          containerStatuses:
            - name: app
              ready: false
              restartCount: 9
              state: {waiting: {reason: CrashLoopBackOff}}
              lastState:
                terminated:
                  exitCode: 1
                  message: 'error: You must be logged in to the server (Unauthorized)'
                  finishedAt: ago(2m)
    - log: pod/openshift-kube-apiserver/kube-apiserver
      line: 'E0115 11:59:00.000000 1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, square/go-jose: error in cryptographic primitive]"'
      count: 16
quiet:
  a stray client:
    - log: pod/openshift-kube-apiserver/kube-apiserver
      line: 'E0115 11:59:00.000000 1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, square/go-jose: error in cryptographic primitive]"'
      count: 16
