title: More than one StorageClass is marked as the default
severity: info
role: risk
summary: >-
  With several default storage classes, a claim that names none gets the newest one, or is rejected on
  releases before 4.13.
remedy: >-
  Keep the default annotation on one class.
commands:
  - why: List the storage classes
    run: oc get storageclass
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/volume/util/storageclass.go
match:
  - object: StorageClass
    field: metadata.annotations[storageclass.kubernetes.io/is-default-class]
    regex: 'true'
    at_least: 2
fires:
  failing now:
    - object: StorageClass.storage.k8s.io/fast
      with:
        provisioner: csi.example.com
        metadata:
          annotations:
            storageclass.kubernetes.io/is-default-class: 'true'
    - object: StorageClass.storage.k8s.io/slow
      with:
        provisioner: csi.example.com
        metadata:
          annotations:
            storageclass.kubernetes.io/is-default-class: 'true'
quiet:
  one default:
    - object: StorageClass.storage.k8s.io/fast
      with:
        provisioner: csi.example.com
        metadata:
          annotations:
            storageclass.kubernetes.io/is-default-class: 'true'
    - object: StorageClass.storage.k8s.io/slow
      with: {provisioner: csi.example.com}
