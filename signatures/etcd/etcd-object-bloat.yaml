title: etcd holds {count} {resource}, enough to slow it and the API servers down
severity: warning
role: cause
summary: >-
  One kind of object has piled up in etcd: {count} {resource}. Every list of them costs the API
  servers memory and time, and they fill the database. A controller or job that creates objects and
  never deletes them is the usual source.
remedy: >-
  Find the namespace and owner that create them, stop that, and delete the surplus in batches.
  Defragment etcd afterwards to get the space back.
commands:
  - why: Count the objects of each kind
    run: oc get --raw /metrics | grep -E '^(apiserver_storage_objects|etcd_object_counts)' | sort -g -k2 | tail
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-etcd-operator/etcdDatabaseQuotaLowSpace.md
match:
  - file: etcd_info/object_count.json
    where: "self.exists(k, int(self[k]) > (k == 'events' ? 500000 : 100000))"
    bind:
      resource: "self.filter(k, int(self[k]) > (k == 'events' ? 500000 : 100000)).sort()[0]"
      count: "self[self.filter(k, int(self[k]) > (k == 'events' ? 500000 : 100000)).sort()[0]]"
subject: Etcd/cluster
explains: ['Alert/etcdDatabase*', Alert/etcdExcessiveDatabaseGrowth, 'Alert/*ControlPlaneMemory']
fires:
  secrets:
    - {file: etcd_info/object_count.json, with: {secrets: '240000', pods: '900'}}
quiet:
  a busy cluster:
    - {file: etcd_info/object_count.json, with: {events: '130000', secrets: '30000'}}
