title: The etcd peer or serving certificates have expired
severity: critical
role: cause
summary: >-
  The certificate in secret {name} expired on {expires}. etcd members and API servers check these on
  every connection, so members cannot form a cluster and the API fails. They last three years, and
  releases before 4.9 do not renew them.
remedy: >-
  While the API still answers, take a backup and delete the expired etcd-peer and etcd-serving
  secrets so that the operator issues new ones. If it does not, the files have to be replaced on the
  nodes; involve support.
commands:
  - why: Show the dates of the certificate
    run: oc -n {namespace} get secret {name} -o jsonpath='{.data.tls\.crt}' | base64 -d | openssl x509 -noout -subject -dates
references:
  - https://github.com/openshift/cluster-etcd-operator/blob/main/pkg/operator/etcdcertsigner/etcdcertsignercontroller.go
match:
  - object: [Secret/etcd-peer-*, Secret/etcd-serving-*]
    namespace: openshift-etcd
    # Secrets of the bootstrap machine and of replaced nodes stay behind and expire harmlessly.
    where: >-
      objects['Node'].exists(n, self.metadata.name.endsWith('-' + n.metadata.name)) &&
      cel.bind(chain, certificates(self.?data[?'tls.crt'].orValue('')), size(chain) > 0 && chain[0].notAfter < now)
    bind: {expires: "certificates(self.?data[?'tls.crt'].orValue(''))[0].expires"}
explains: [ClusterOperator/etcd, Etcd/cluster, 'Pod/openshift-etcd/etcd-*']
fires:
  current node:
    - {object: Secret/etcd-peer-master-0, namespace: openshift-etcd, with: &expired {data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSFRNSUdHQWdFQk1BVUdBeXRsY0RBV01SUXdFZ1lEVlFRRERBdGxlR0Z0Y0d4bExtTnZiVEFlRncweU5EQXgKTVRBd01EQXdNREJhRncweU5UQXhNVEF3TURBd01EQmFNQll4RkRBU0JnTlZCQU1NQzJWNFlXMXdiR1V1WTI5dApNQ293QlFZREsyVndBeUVBTSs0Z1JDNHc5ZjVObU55QjRUSjhSMGVhWkJaaU1FZno5T3pQNFVCazIvWXdCUVlECksyVndBMEVBVWV3NVM0UDg4R1VuLzNUaVVsYmpEYWhrVUxWV0lWeXJWa2pwR0FLWnpSeExJeFhvMGkweHlkbmgKcTRXS0dDWWY4OHBDb1RqY3BsczdncEZEMVdoQ0NnPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=}}}
    - {object: Node/master-0}
quiet:
  bootstrap machine:
    - {object: Secret/etcd-peer-bootstrap, namespace: openshift-etcd, with: *expired}
    - {object: Node/master-0}
