title: The etcd encryption migration of {resource} fails
severity: critical
role: cause
summary: >-
  To encrypt or change keys, every {resource} object is written again, and that migration failed.
  Usually an admission webhook rejects the writes, or a stored object no longer passes validation.
  Encryption stays incomplete until it succeeds.
remedy: >-
  Read the failure in the StorageVersionMigration and remove what rejects the writes; it is retried
  by itself. Never delete the encryption key secrets.
commands:
  - why: Read the migrations
    run: oc get storageversionmigrations -o yaml
references:
  - https://github.com/openshift/library-go/blob/master/pkg/operator/encryption/controllers/migrators/kubestorageversionmigrator.go
match:
  - failing: [ClusterOperator, '*.operator.openshift.io']
    regex: 'migration of (?<resource>\S+) for key "[^"]*" failed'
fires:
  rejected:
    - {object: ClusterOperator/kube-apiserver, condition: Degraded=True, message: 'EncryptionMigrationControllerDegraded: migration of secrets for key "3" failed: Secret "a" is invalid'}
quiet:
  under way:
    - {object: ClusterOperator/kube-apiserver, condition: Progressing=True, message: 'EncryptionMigrationControllerProgressing: migrating resources to a new write key: [core/secrets]'}
