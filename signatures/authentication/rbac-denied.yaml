title: RBAC denies service account {space}/{account} the access that it needs
severity: critical
role: cause
summary: >-
  A failing component is forbidden to use the API as {space}/{account}. Its Role, ClusterRole or
  binding was deleted or changed, or never granted this permission.
remedy: >-
  Restore the role and its binding. For a platform component, find what removes them, such as a
  GitOps prune or a policy engine.
commands:
  - why: List what it may do
    run: oc -n {space} auth can-i --list --as=system:serviceaccount:{space}:{account}
references:
  - https://github.com/kubernetes/apiserver/blob/master/pkg/endpoints/handlers/responsewriters/errors.go
match:
  - failing: Pod
    regex: '^(?<before>.*)is forbidden: User \\*"system:serviceaccount:(?<space>[a-z0-9-]+):(?<account>[a-z0-9.-]+)\\*" cannot \w+ resource(?<after>.*)'
    where: >-
      self.?metadata.namespace.orValue(vars.space) == vars.space && !vars.before.matches('unable to
      get (owner reference|control plane topology)|falling back') &&
      !vars.after.matches('system:(basic-user|discovery|public-info-viewer)')
  - not:
      failing: [ClusterOperator/kube-apiserver, ClusterOperator/etcd]
      condition: Available=False
fires:
  binding gone:
    - object: Pod/app-0
      namespace: shop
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
                  message: 'configmaps is forbidden: User "system:serviceaccount:shop:app" cannot list resource "configmaps" in API group "" in the namespace "shop"'
                  finishedAt: ago(2m)
quiet:
  API server still loading its roles:
    - object: Pod/app-0
      namespace: shop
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
                  message: 'configmaps is forbidden: User "system:serviceaccount:shop:app" cannot list resource "configmaps" in API group "" in the namespace "shop": RBAC: [clusterrole.rbac.authorization.k8s.io "system:basic-user" not found]'
                  finishedAt: ago(2m)
