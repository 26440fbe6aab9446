# One pod for each shard of a batch. When it is complete, apply merge-job.yaml. See docs/batch.md.
apiVersion: batch/v1
kind: Job
metadata:
  name: mgsift-batch
spec:
  completionMode: Indexed
  # Keep this equal to the N of --shard below.
  completions: 4
  parallelism: 4
  # A pod that is started again goes on where the last one stopped.
  backoffLimit: 8
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      # OpenShift assigns the user and the group, so none is named here.
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: mgsift
          image: mgsift:0.1.0
          args:
            - batch
            - /gathers
            - --shard=$(JOB_COMPLETION_INDEX)/4
            - --out=/results/shards/$(JOB_COMPLETION_INDEX)
            - --jobs=2
            - --allow-bad-inputs
          resources:
            requests: {cpu: "2", memory: 512Mi}
            limits: {memory: 2Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - {name: gathers, mountPath: /gathers, readOnly: true}
            - {name: results, mountPath: /results}
            - {name: scratch, mountPath: /tmp}
      volumes:
        - name: gathers
          persistentVolumeClaim: {claimName: mgsift-gathers, readOnly: true}
        - name: results
          persistentVolumeClaim: {claimName: mgsift-results}
        - name: scratch
          emptyDir: {}
