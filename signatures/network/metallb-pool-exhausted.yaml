title: MetalLB has no address for the LoadBalancer Service {space}/{service}
severity: critical
role: cause
summary: >-
  No IPAddressPool has a free address that this Service may use, so its external IP stays pending.
  The pools are full, missing, or not set to assign automatically.
remedy: >-
  Add addresses to a pool, or point the Service at a pool that has some.
commands:
  - {why: List the pools, run: oc get ipaddresspools.metallb.io -A}
references: ['https://github.com/metallb/metallb/blob/main/controller/service.go']
match:
  - event: AllocationFailed
    regex: 'Failed to allocate IP for "(?<space>[^/"]+)/(?<service>[^"]+)": no available IPs'
    within: 1h
  - object: Service/{service}
    namespace: '{space}'
    where: size(self.?status.loadBalancer.ingress.orValue([])) == 0
fires:
  pending:
    - event: AllocationFailed
      about: Service/web
      namespace: shop
      message: 'Failed to allocate IP for "shop/web": no available IPs'
    - {object: Service/web, namespace: shop, with: {spec: {type: LoadBalancer}}}
quiet:
  assigned since:
    - event: AllocationFailed
      about: Service/web
      namespace: shop
      message: 'Failed to allocate IP for "shop/web": no available IPs'
    - object: Service/web
      namespace: shop
      with: {status: {loadBalancer: {ingress: [{ip: 192.0.2.9}]}}}
