title: 'Nodes cannot reach the NFS server of a volume: {error}'
severity: critical
role: cause
summary: >-
  Pod {namespace}/{name} cannot mount its NFS volume because the server does not answer. It is down, its
  name does not resolve on the node, or a firewall blocks port 2049.
remedy: >-
  Bring the NFS server back, or open the path to it from every node. The kubelet retries the mount by
  itself.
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
        regex: &regex 'mount\.nfs4?: .*?(?<error>Connection timed out|Connection refused|No route to host|Network is unreachable|Failed to resolve server)'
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
      message: &message "MountVolume.SetUp failed for volume \"pv-1\" : mount failed: exit status 32\nMounting command: mount\nOutput: mount.nfs: Connection timed out"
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
