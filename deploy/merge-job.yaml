# Joins the shards that batch-job.yaml wrote. It fails if one of them never started.
apiVersion: batch/v1
kind: Job
metadata:
  name: mgsift-merge
spec:
  backoffLimit: 1
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: mgsift
          image: mgsift:0.1.0
          args: [merge, /results/shards, --out=/results/merged, --allow-bad-inputs]
          resources:
            requests: {cpu: 200m, memory: 128Mi}
            limits: {memory: 1Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - {name: results, mountPath: /results}
      volumes:
        - name: results
          persistentVolumeClaim: {claimName: mgsift-results}
