title: Objects that the release deletes are still there, which blocks the next minor update
severity: info
role: risk
summary: >-
  The current release removes some obsolete objects, and their deletion has not finished. A
  finalizer usually holds them. Minor updates are refused until they are gone.
remedy: >-
  Look at the finalizers of the objects in the message, and mend the controller that should clear
  them.
commands:
  - why: Show the state of the update
    run: oc adm upgrade
references:
  - https://github.com/openshift/cluster-version-operator/blob/release-4.16/pkg/cvo/upgradeable.go
match:
  - {object: ClusterVersion/version, condition: 'Upgradeable*=False', regex: 'while resource deletions are in progress', for: 30m}
fires:
  stuck:
    - {object: ClusterVersion/version, condition: Upgradeable=False, message: &text 'Cluster minor level upgrades are not allowed while resource deletions are in progress; resources=namespace "openshift-example"'}
quiet:
  just begun:
    - {object: ClusterVersion/version, condition: Upgradeable=False, message: *text, age: 2m}
