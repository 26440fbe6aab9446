# Classes of error, told by phrases in lower case. The weight says how much a class explains:
#   noise     happens on every cluster
#   symptom   says that something is not ready, never why
#   pointer   says that something else failed; `suspects` are the components to look at
#   unknown   an error of its own, which may still follow from another fault
#   specific  a cause in its own right
- name: noise
  weight: noise
  phrases: [the object has been modified, client-side throttling, throttling request, tls handshake error,
    context canceled, watch closed, watch ended, watch chan error, too old resource version, required revision has been compacted,
    use of closed network connection, broken pipe, 'http2: stream closed', client disconnected, deprecated, '" already exists',
    could not find container, no such container, container with id starting with, logfile size, failed to fetch metrics,
    error=<nil>, err=<nil>, 'error: <nil>', '"error":null', no errors, status for clusteroperator, operatorstatuschanged,
    partial failure issuing, unable to find data in memory cache, 'patching status with', failurethreshold, failurepolicy,
    fallbacktologsonerror, 'flag: --', has yet to be successful, unknown field, failed to acquire lease, rejected connection on client endpoint, transport is closing,
    out-of-order samples, duplicate sample, this will eventually be fatal, failed to update managedfields, 'invalid resource name "."',
    'configmaps "cluster-monitoring-config" not found',
    '[-]shutdown failed']
- name: waiting
  weight: symptom
  phrases: [waiting for, waiting on, timed out waiting, is not ready, are not ready, not ready since, is not available, are not available,
    is unavailable, are unavailable, is degraded, are degraded, is unhealthy, members are available, not fault tolerant, replicas available,
    available replica, unavailable replica, replicas are available, pods available, minimum availability, not making progress,
    timed out progressing, progressdeadlineexceeded, crashloopbackoff, back-off, crashlooping, containers with unready status,
    containers with incomplete status, is terminated, is waiting, unknown reason, missing operand, missing podip, are at revision, is at revision,
    working towards, unable to apply, could not update, could not be applied, has not yet, not yet available, not yet served, no subsets found,
    are failing, failing to sync, reporting errors, reporting degraded, status conditions indicate, failed to rollout, failed to resync,
    stopped posting node status, never posted node status, probe failed, probe error, failed to drain, backoff limit, longer than specified deadline,
    failed to initialize the cluster, bootstrap failed to complete, failed to wait for bootstrapping, failed waiting for kubernetes api,
    cluster initialization failed, failed to gather, error syncing pod, failed to start, main process exited, failed with result,
    one or more, requirements were not met, requirements couldn't be found, install timeout, not available for, has not progressed, is not admitted,
    'check failed: healthz', 'check failed: readyz', readyz check failed, healthz check failed, livez check failed, healthcheck has failed,
    unmounted volumes, precondition, didn't show up, multiple errors, failed to update status, updating status]
- name: refused
  weight: pointer
  means: Nothing listens at the address, or a Service has no ready endpoint.
  advice: Find what should be serving that address, and why it is down.
  phrases: [connection refused, no endpoints available, has no addresses, missingendpoints]
- name: timeout
  weight: pointer
  means: A request got no answer, so packets are dropped on the way or the other side is stalled.
  advice: Check the path to the address (firewall, load balancer, MTU, pod network), then the load on the other side.
  phrases: [i/o timeout, deadline exceeded, client.timeout exceeded, tls handshake timeout, connection timed out, request canceled while waiting,
    'timeout: request did not complete', handler timeout, unable to return a response in the time allotted]
- name: no-route
  weight: pointer
  means: The host or pod at that address is gone, or no route leads to it.
  advice: Check that the node or pod still has that address, and the routes between the two.
  suspects: [network]
  phrases: [no route to host, network is unreachable, host is unreachable]
- name: connection-closed
  weight: pointer
  means: The other side closed the connection, as a load balancer with no live backend does.
  advice: Check the load balancer or proxy in front of that address, and its list of backends.
  phrases: [': eof', connection reset by peer, unexpected eof, connection lost]
- name: server-error
  weight: pointer
  means: The server was reached but had no working backend.
  advice: Check the pods behind that route or API.
  phrases: [service unavailable, status code 503, statuscode = 503, bad gateway, gateway timeout, currently unable to handle the request,
    unable to retrieve the complete list of server apis, stale groupversion discovery, failing or missing response, too many requests]
- name: etcd-unavailable
  weight: pointer
  means: etcd did not answer in time.
  advice: Check the etcd members, their disks and the network between them.
  suspects: [etcd]
  phrases: ['etcdserver: ', '[-]etcd']
- name: lease-lost
  weight: pointer
  means: The process could not reach the API server for long enough to lose its lease.
  advice: Check the API servers, their load balancer and etcd.
  suspects: [kube-apiserver, etcd]
  phrases: [leaderelection lost, leader election lost, failed to renew lease, error retrieving resource lock, failed to update lock]
- name: pod-network-not-ready
  weight: pointer
  means: The network plug-in is not running on the node, so no pod there gets a network.
  advice: Read the logs of the network plug-in's pod on that node.
  suspects: [network]
  phrases: [no cni configuration file, missing cni default network, readinessindicatorfile, failed to get pod annotation,
    waiting for ovs port binding, cni request failed]
- name: kubelet-serving-certificate
  weight: pointer
  means: The server has no certificate to present, as a kubelet has none until its request is approved.
  advice: Look for pending certificate signing requests.
  suspects: [machine-approver]
  phrases: ['remote error: tls: internal error']
- name: cannot-schedule
  weight: pointer
  means: No node can take the pod.
  advice: Compare the pod's selectors, tolerations and anti-affinity with the nodes that are Ready.
  suspects: [machine-api, machine-approver, cloud-controller-manager, storage]
  phrases: [nodes are available, no nodes available, cannot be scheduled, untolerated taint, unbound immediate persistentvolumeclaims]
- name: image-pull
  weight: pointer
  means: An image could not be pulled.
  advice: Pull the image from the node with `podman pull` to see the registry's own answer.
  phrases: [errimagepull, imagepullbackoff, back-off pulling image, failed to pull image, error pulling image]
- name: missing-object
  weight: unknown
  means: Something that it needs does not exist.
  advice: Find out what should create the missing object, or what deleted it.
  phrases: ['" not found', no such file or directory, missing required resources, does not exist, no matches for kind,
    could not find the requested resource, couldn't find key]
- name: system-call
  weight: unknown
  means: The operating system refused a call on a file or a device.
  advice: Look at the path or device that the message names, on that node.
  phrases: [': file exists', ': is a directory', ': not a directory', directory not empty, device or resource busy, no such device,
    ': invalid argument', stale file handle, argument list too long]
- name: webhook-unreachable
  weight: specific
  means: An admission or conversion webhook does not answer, so the writes that it guards are refused.
  advice: Repair the webhook's pods or Service, or remove its configuration if the product is gone.
  phrases: [failed calling webhook, conversion webhook for, failed to call webhook]
- name: admission-denied
  weight: specific
  means: An admission webhook or policy refuses the request.
  advice: Change the object, or exempt the platform's namespaces from the policy.
  phrases: [denied the request, denied request, violates podsecurity, unable to validate against any security context constraint]
- name: name-lookup
  weight: specific
  means: A host name does not resolve.
  advice: Check the DNS record, and the resolver that the message names.
  suspects: [dns, virtual-ips]
  phrases: [no such host, server misbehaving, could not resolve, name or service not known, failure in name resolution, nxdomain]
- name: name-lookup-unanswered
  weight: pointer
  means: The DNS server does not answer.
  advice: Check the DNS pods, the pod network and the upstream resolvers.
  suspects: [dns, network, virtual-ips]
  phrases: [':53: read udp', ':53: i/o timeout', ':53: dial udp', ':53: read: connection refused']
- name: certificate-expired
  weight: specific
  means: A certificate has expired, or a clock is wrong.
  advice: Renew the certificate that the address serves; if it starts in the future, set the clock.
  phrases: [certificate has expired, expired certificate, certificate is expired, is not yet valid]
- name: certificate-untrusted
  weight: specific
  means: The server's certificate comes from an authority that the client does not trust.
  advice: Add the issuing CA, with its intermediates, to the trust bundle, or serve the full chain.
  phrases: [signed by unknown authority, self-signed certificate, self signed certificate, unable to get local issuer, 'tls: bad certificate',
    unknown certificate authority]
- name: certificate-invalid
  weight: specific
  means: A certificate does not fit the name, address or key that it is used with.
  advice: Reissue the certificate with the right names, or correct the name or address.
  phrases: [certificate is valid for, certificate is not valid for, legacy common name, doesn't contain any ip sans, does not match any of dnsnames,
    private key does not match, failed to find any pem data, 'x509: malformed', insecure algorithm, 'tls: handshake failure',
    protocol version not supported, does not look like a tls handshake, http response to https client]
- name: proxy
  weight: specific
  means: The proxy is unreachable, or refuses the request.
  advice: Check the cluster Proxy's address and credentials, and whether the host belongs in noProxy.
  phrases: [proxyconnect, proxy authentication required, unreachable with proxy, from proxy after connect, tunnel or ssl forbidden,
    tunnel connection failed]
- name: cloud-credentials
  weight: specific
  means: The cloud or hypervisor rejects the credentials, or they lack a permission.
  advice: Renew the credentials, or grant the permission that the message names.
  suspects: [cloud-credential]
  phrases: [invalidclienttokenid, authfailure, signaturedoesnotmatch, unauthorizedoperation, accessdenied, authorizationfailed, aadsts, invalid_grant,
    incorrect user name or password, not authorized to perform, webidentityerr, invalididentitytoken, expiredtoken, invalidaccesskeyid,
    nocredentialproviders, 'googleapi: error 403', requestdisallowedbypolicy, permission to perform this operation]
- name: quota
  weight: specific
  means: A quota or limit is used up.
  advice: Raise the quota, or free some of what it counts.
  phrases: [exceeded quota, failed quota, quota exceeded, quota_exceeded, quotaexceeded, limitexceeded, insufficientinstancecapacity,
    skunotavailable, resource_pool_exhausted, toomanyrequests, exceeding approved, insufficientfreeaddresses, address pool exhausted,
    no ip addresses available, no subnets available, range is full]
- name: cloud-api
  weight: specific
  means: The cloud's API refuses the request.
  advice: Look up the error code with the provider, and check the resource that it names.
  phrases: ['googleapi: error', 'status code: 400', statuscode=400, statuscode=404, statuscode=409, invalidparameter, .notfound, resourcenotfound,
    nosuchbucket, nosuchhostedzone, serverfaultcode, operationnotallowed, invalidconfigurationrequest]
- name: unauthorized
  weight: specific
  means: The credentials are missing or rejected.
  advice: Renew the token, password or pull secret that is used for that address.
  phrases: [unauthorized, authentication required, invalid username/password, invalid credentials, authentication failed,
    access to the resource is denied]
- name: forbidden
  weight: specific
  means: The caller is known, but not allowed to do this.
  advice: Restore the role, binding or file permission that the message names.
  phrases: [is forbidden, ': forbidden', permission denied, operation not permitted, not allowed to]
- name: image-missing
  weight: specific
  means: The registry does not have that image, or policy forbids it.
  advice: Mirror or push the image, or correct its reference.
  phrases: [manifest unknown, name unknown, blob unknown, source image rejected, rejected by policy, no image found in, invalid reference format]
- name: no-space
  weight: specific
  means: A disk, a database or a kernel table is full.
  advice: Free space, or enlarge what is full.
  phrases: [no space left, database space exceeded, disk quota exceeded, has disk pressure, too many open files, low on resource, table full]
- name: storage-damaged
  weight: specific
  means: Data on a disk is damaged, or the disk is failing.
  advice: Check the disk, and rebuild the damaged data from a good copy.
  phrases: [input/output error, read-only file system, structure needs cleaning, corrupt, crc mismatch, layer not known, bad superblock]
- name: slow-disk
  weight: specific
  means: The disk is too slow.
  advice: Measure its fsync latency, and move the data to faster storage.
  phrases: [slow fdatasync, from slow disk, 'wal: sync duration']
- name: out-of-memory
  weight: specific
  means: A process ran out of memory.
  advice: Raise its limit or the node's memory, or find what makes it grow.
  phrases: [oomkilled, out of memory, cannot allocate memory, system oom, insufficient memory available]
- name: no-capacity
  weight: specific
  means: No node has room for the pod.
  advice: Add nodes, or lower the pod's requests.
  suspects: [machine-api]
  phrases: [insufficient cpu, insufficient memory, too many pods, insufficient ephemeral-storage]
- name: cannot-mount
  weight: specific
  means: A volume cannot be provisioned, attached or mounted.
  advice: Check the claim, its VolumeAttachment and the storage driver's logs.
  suspects: [storage]
  phrases: [multi-attach error, mountdevice failed, attachvolume.attach failed, mount failed, failed to provision volume, volume node affinity conflict,
    registered csi drivers]
- name: address-in-use
  weight: specific
  means: The address is taken by another process, or no longer belongs to this host.
  advice: Check what holds the port, and the node's addresses.
  phrases: [address already in use, cannot assign requested address, port is already allocated]
- name: disruption-budget
  weight: specific
  means: A PodDisruptionBudget forbids the eviction.
  advice: Add a replica or relax the budget.
  phrases: [violate the pod's disruption budget]
- name: invalid-configuration
  weight: specific
  means: A setting or a manifest is not valid.
  advice: Correct the value that the message names, or undo the last change to it.
  phrases: [invalid configuration, invalid value, ' is invalid', unsupported value, required value, field is immutable, cannot unmarshal,
    error unmarshaling, error converting yaml, 'yaml: line', could not be parsed, failed to parse, error parsing, unable to parse, unknown flag,
    flag provided but not defined, must match the regular expression, syntax error, invalid character, is not supported, content mismatch,
    illegal base64, exec format error, executable file, failed to load config]
- name: panic
  weight: specific
  means: The program crashed on a bug.
  advice: Search the bug tracker for the first frames of the stack trace, and report it with this gather.
  phrases: ['panic: ', observed a panic, nil pointer dereference, index out of range, segmentation fault, 'fatal error: ', traceback (most recent]
