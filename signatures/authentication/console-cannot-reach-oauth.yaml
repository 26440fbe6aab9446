title: The console does not start because it cannot reach the OAuth server
severity: critical
role: symptom
summary: >-
  Console pods stay unready until they can fetch the OAuth metadata and contact the OAuth route. The
  fault lies with authentication, ingress or DNS, not with the console.
remedy: >-
  Follow the error at the end of the log line, and repair authentication first.
commands:
  - {why: Read the full message, run: oc describe clusteroperator authentication}
  - why: Read the console log
    run: oc -n openshift-console logs deployment/console --tail=20
references: ['https://github.com/openshift/console']
match:
  - any:
      - failing: Pod
        namespace: openshift-console
        regex: error contacting auth provider
        bind:
          pod: self.metadata.name
      - log: pod/openshift-console/console
        regex: error contacting auth provider
        bind:
          pod: self.pod
  - failing: Pod
    namespace: openshift-console
    bind:
      pod: self.metadata.name
      node: self.?spec.nodeName.orValue('NODE')
fires:
  route down:
    - object: Pod/console-a
      namespace: openshift-console
      condition: Ready=False
      with: {spec: {nodeName: worker-0}}
    - log: pod/openshift-console/console
      line: 'E0115 11:59:00.000000 1 auth.go:231] error contacting auth provider (retrying in 10s): request to OAuth issuer endpoint https://oauth-openshift.apps.example.com/oauth/token failed: EOF'
      pod: console-a
      node: worker-0
quiet:
  the pod has recovered:
    - object: Pod/console-a
      namespace: openshift-console
      condition: Ready=True
      with: {spec: {nodeName: worker-0}}
    - log: pod/openshift-console/console
      line: 'E0115 11:59:00.000000 1 auth.go:231] error contacting auth provider (retrying in 10s): request to OAuth issuer endpoint https://oauth-openshift.apps.example.com/oauth/token failed: EOF'
      pod: console-a
      node: worker-0
