title: Another VRRP speaker on the network uses the same virtual router ID as this cluster
severity: critical
role: cause
summary: >-
  keepalived receives adverts with its own virtual router ID but other addresses or another
  password. A second cluster or appliance on the segment collides with it, so the API or ingress
  virtual IP can be dropped or held twice.
remedy: >-
  Find the sender of the adverts. The IDs derive from the cluster name, so move one of the two to
  another segment or change the ID of the other party.
commands:
  - {why: Find the keepalived pods, run: oc get pods -A -o wide | grep keepalived}
references: ['https://github.com/acassen/keepalived/blob/master/keepalived/vrrp/vrrp.c']
match:
  - log:
      - pod/openshift-kni-infra/keepalived
      - pod/openshift-vsphere-infra/keepalived
      - pod/openshift-openstack-infra/keepalived
      - pod/openshift-nutanix-infra/keepalived
      - pod/openshift-ovirt-infra/keepalived
    regex: ip address associated with VRID \d+ not present in|received an invalid passwd
    minutes: 3
  - {failing: [ClusterOperator, Node]}
explains: [ClusterOperator/ingress]
fires:
  collision:
    - log: pod/openshift-kni-infra/keepalived
      line: '(ocp_API_0) ip address associated with VRID 51 not present in MASTER advert : 192.0.2.5'
      count: 10
    - object: ClusterOperator/authentication
      condition: Available=False
      message: 'Get "https://oauth-openshift.apps.example.com/healthz": EOF'
quiet:
  long ago:
    - log: pod/openshift-kni-infra/keepalived
      line: '(ocp_API_0) ip address associated with VRID 51 not present in MASTER advert : 192.0.2.5'
      count: 10
      age: 3h
    - object: ClusterOperator/authentication
      condition: Available=False
      message: 'Get "https://oauth-openshift.apps.example.com/healthz": EOF'
