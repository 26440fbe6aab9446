title: The job that unpacks an operator bundle for {namespace} has failed
severity: critical
role: symptom
summary: >-
  OLM could not extract the bundle of {name} before the deadline. Usually the unpack pod could not pull
  the bundle image. The failed job is not retried by default, so the Subscription stays stuck even after
  the cause is gone.
remedy: >-
  Make sure that nodes can pull the bundle image. Then delete the failed job and the config map of the
  same name in the namespace of the catalog, and any failed InstallPlan.
commands:
  - why: Find the unpack job
    run: oc -n openshift-marketplace get jobs,pods
  - why: List the OLM objects of the namespace
    run: oc -n {namespace} get subscriptions.operators.coreos.com,installplans,clusterserviceversions,operatorgroups
references:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/bundle/bundle_unpacker.go
match:
  - object: Subscription.operators.coreos.com
    condition:
      - BundleUnpackFailed=True
      - InstallPlanFailed=True
    regex: bundle unpacking failed
fires:
  failing now:
    - object: Subscription.operators.coreos.com/widgets
      namespace: shop
      condition: BundleUnpackFailed=True
      reason: BundleUnpackFailed
      message: 'bundle unpacking failed. Reason: DeadlineExceeded, and Message: Job was active longer than specified deadline'
quiet:
  unpacking:
    - object: Subscription.operators.coreos.com/widgets
      namespace: shop
      condition: BundleUnpacking=True
      reason: UnpackingInProgress
      message: unpack job not completed
