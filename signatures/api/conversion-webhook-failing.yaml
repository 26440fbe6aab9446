title: The conversion webhook for {type} in {group} fails, so these objects cannot be read
severity: critical
role: cause
summary: >-
  The CRD converts between versions through a webhook that is missing or does not answer, often
  after its operator was removed. Lists of this kind fail, which stalls garbage collection, quota
  and namespace deletion across the cluster.
remedy: >-
  Restore the operator that serves the webhook. If it is gone for good, set the CRD's conversion
  strategy to None, delete the leftover objects and then the CRD.
commands:
  - why: Find the CRD and its webhook service
    run: oc get crd -o custom-columns=NAME:.metadata.name,SERVICE:.spec.conversion.webhook.clientConfig.service | grep -F {group}
references:
  - https://github.com/kubernetes/apiextensions-apiserver/blob/master/pkg/apiserver/conversion/webhook_converter.go
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-kube-controller-manager-operator/GarbageCollectorSyncFailed.md
match:
  - any:
      - failing: '*'
        regex: &conversion 'conversion webhook for (?<group>[\w.-]+)/\w+, Kind=(?<type>\w+) failed'
      - {object: Namespace, condition: NamespaceDeletionContentFailure=True, regex: *conversion}
      - {log: [pod/openshift-kube-controller-manager/kube-controller-manager, pod/openshift-kube-apiserver/kube-apiserver], regex: *conversion, minutes: 5}
explains: [Alert/GarbageCollectorSyncFailed]
fires:
  operator removed:
    - {log: &log pod/openshift-kube-apiserver/kube-apiserver, line: &line 'failed to list example.com/v1, Kind=Widget: conversion webhook for example.com/v1alpha1, Kind=Widget failed: service "widget-webhook" not found', count: 14}
quiet:
  operator restarted:
    - {log: *log, line: *line, count: 3}
