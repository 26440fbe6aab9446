title: A catalog pod is restarted before it serves on port 50051
severity: warning
role: cause
summary: >-
  The gRPC probe of catalog pod {name} keeps failing and the kubelet restarts it. A large catalog without
  a prebuilt cache, or a node short of CPU or disk speed, needs longer to load than the probe allows.
remedy: >-
  Read the pod log for an error first. Otherwise prune the catalog, build its cache into the image, or
  move it to a less loaded node with spec.grpcPodConfig.
commands:
  - why: Read the last run of the pod
    run: oc -n {namespace} logs {name} --all-containers --previous --tail=60
references:
  - https://github.com/openshift/operator-framework-olm/pull/446
  - https://github.com/operator-framework/operator-lifecycle-manager/issues/1288
match:
  - failing: Pod
    regex: 'probe failed: timeout: failed to connect (?:to )?service \S*:50051'
    where: self.?status.containerStatuses.orValue([]).exists(c, c.?restartCount.orValue(0) >= 3)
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
              restartCount: 7
              lastState:
                terminated:
                  exitCode: 2
                  reason: Error
    - event: Unhealthy
      about: Pod/extras-x7k2p
      namespace: openshift-marketplace
      message: &message 'Startup probe failed: timeout: failed to connect service ":50051" within 1s'
      count: 12
quiet:
  still starting:
    - object: Pod/extras-x7k2p
      namespace: openshift-marketplace
      condition: Ready=False
      with:
        status:
          phase: Running
          containerStatuses:
            - name: registry-server
              ready: false
              restartCount: 0
              lastState: {}
    - event: Unhealthy
      about: Pod/extras-x7k2p
      namespace: openshift-marketplace
      message: *message
      count: 12
