title: 'The NFS server refuses the mount: {error}'
severity: critical
role: cause
summary: >-
  Pod {namespace}/{name} cannot mount its NFS volume. The server answers, but the export does not exist,
  does not admit this node, or does not offer the requested NFS version.
remedy: >-
  Correct the path and mount options of the PersistentVolume, and export the path to the addresses of
  all nodes.
commands:
  - why: Read the full message
    run: oc -n {namespace} describe {kind} {name}
  - why: List the NFS volumes
    run: oc get persistentvolumes -o custom-columns=NAME:.metadata.name,SERVER:.spec.nfs.server,PATH:.spec.nfs.path
references:
  - https://github.com/kubernetes/kubernetes/issues/108963
  - https://github.com/kubernetes/kubernetes/blob/master/staging/src/k8s.io/mount-utils/mount_linux.go
  - https://github.com/jtlayton/nfs-utils/blob/95f26f452a7953ce53abc538fb97e1a5ebbf8b24/utils/mount/error.c
match:
  - any:
      - failing: Pod
        regex: &regex 'mount\.nfs4?: .*?(?<error>access denied by server|No such file or directory|Protocol not supported|protocol is not supported|Operation not permitted|incorrect mount option|Stale file handle)'
        where: self.?status.phase.orValue('Pending') == 'Pending'
      - event: FailedMount
        about: Pod
        regex: *regex
        where: '!objects[''Pod''].exists(o, o.?metadata.namespace.orValue('''') == self.?metadata.namespace.orValue(''''))'
        at_least: 3
fires:
  failing now:
    - object: Pod/web-0
      namespace: shop
      condition: Ready=False
      with:
        status:
          phase: Pending
          containerStatuses:
            - name: app
              ready: false
              state:
                waiting:
                  reason: ContainerCreating
    - event: FailedMount
      about: Pod/web-0
      namespace: shop
      message: &message "MountVolume.SetUp failed for volume \"pv-1\" : mount failed: exit status 32\nMounting command: mount\nOutput: mount.nfs: access denied by server while mounting nfs.example.com:/data"
      count: 12
quiet:
  the pod has recovered:
    - object: Pod/web-0
      namespace: shop
      condition: Ready=True
      with: {status: {phase: Running}}
    - event: FailedMount
      about: Pod/web-0
      namespace: shop
      message: *message
      count: 12
