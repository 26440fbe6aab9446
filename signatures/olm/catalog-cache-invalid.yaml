title: A catalog image has a stale or incompatible opm cache
severity: critical
role: cause
summary: >-
  Catalog pod {name} exits because the cache in its image does not match the catalog content ("cache requires
  rebuild"). The content was filtered or edited after the cache was built, or the cache comes from another
  opm version.
remedy: >-
  Rebuild or mirror the catalog image again with current tools, so that the cache is generated from the
  final content.
commands:
  - why: Read the last run of the pod
    run: oc -n {namespace} logs {name} --all-containers --previous --tail=60
references:
  - https://github.com/operator-framework/operator-registry/blob/master/pkg/cache/cache.go
match:
  - failing: Pod
    regex: 'cache requires rebuild: cache reports digest'
fires:
  failing now:
    - object: Pod/extras-x7k2p
      namespace: openshift-marketplace
      condition: Ready=False
      with:
        status:
          phase: Running
          containerStatuses:
            - name: registry-server
              ready: false
              restartCount: 9
              state:
                waiting:
                  reason: CrashLoopBackOff
              lastState:
                terminated:
                  exitCode: 1
                  reason: Error
                  message: 'level=fatal msg="cache requires rebuild: cache reports digest as \"ab\", but computed digest is \"cd\""'
quiet:
  rebuilt at start:
    - object: Pod/extras-x7k2p
      namespace: openshift-marketplace
      condition: Ready=False
      with:
        status:
          phase: Running
          containerStatuses:
            - name: registry-server
              ready: false
              restartCount: 9
              state:
                waiting:
                  reason: CrashLoopBackOff
              lastState:
                terminated:
                  exitCode: 1
                  reason: Error
                  message: level=warning msg="cache requires rebuild"
