title: Installer pods of {name} cannot reach the API through the service network
severity: critical
role: symptom
summary: >-
  The installer pod that writes a new revision runs on the pod network and timed out calling the
  kubernetes service. The static pods use the host network and keep running, so the fault is in the
  pod network or the service proxy of that control-plane node.
remedy: >-
  Check the network plugin's pod on the node where the installer failed. The operator retries the
  installer by itself.
commands:
  - why: Find the failed installer and its node
    run: oc -n openshift-{name} get pods -l app=installer -o wide
references:
  - https://github.com/openshift/library-go/blob/master/pkg/operator/staticpod/installerpod/cmd.go
  - https://github.com/openshift/library-go/blob/master/pkg/operator/staticpod/controller/installer/installer_controller.go
match:
  - object: [ClusterOperator/etcd, ClusterOperator/kube-apiserver, ClusterOperator/kube-controller-manager, ClusterOperator/kube-scheduler]
    condition: Degraded=True
    regex: '^NodeInstallerDegraded: .*https://\S+:443/api.*(?:i/o timeout|no route to host|Client\.Timeout exceeded)'
fires:
  timeout:
    - {object: ClusterOperator/kube-apiserver, condition: Degraded=True, message: 'NodeInstallerDegraded: Get "https://172.30.0.1:443/api/v1/namespaces/openshift-kube-apiserver/pods": dial tcp 172.30.0.1:443: i/o timeout'}
quiet:
  another error:
    - {object: ClusterOperator/kube-apiserver, condition: Degraded=True, message: 'NodeInstallerDegraded: 1 nodes are failing on revision 7'}
