#!/usr/bin/env bash
# Checks deploy/ against a real API server and Job controller, with Pod Security "restricted" enforced.
#
#     scripts/check-manifests.sh MGSIFT
#
# No container starts. Each admitted pod's arguments are run here with MGSIFT, on temporary directories.
# It needs oc, kube-controller-manager and jq on PATH, and what with-apiserver.sh needs.
set -euo pipefail

mgsift=$(realpath "${1:?usage: $0 MGSIFT}")
top=$(realpath "$(dirname "$0")/..")
# It never touches the cluster of the caller's own KUBECONFIG.
if [[ ${2:-} != --on-throwaway-server ]]; then
    exec "$top/scripts/with-apiserver.sh" "$top/scripts/check-manifests.sh" "$mgsift" --on-throwaway-server
fi

work=$(mktemp -d)
kube-controller-manager --kubeconfig "$KUBECONFIG" --controllers job,serviceaccount --leader-elect=false \
    --secure-port 0 >"$work/controller.log" 2>&1 &
controller=$!
trap 'kill "$controller" || true; wait; rm -rf "$work"' EXIT

oc label namespace default pod-security.kubernetes.io/{enforce,warn}=restricted
oc wait serviceaccount/default --for=create --timeout=120s

# The profile must bite, or passing it would prove nothing.
refusal=$(oc run unrestricted --image=none --dry-run=server 2>&1) || true
[[ $refusal == *'violates PodSecurity "restricted'* ]] || { echo "an unrestricted pod got: $refusal" >&2; exit 1; }

# Applies a Job, waits for its pods, and does each one's work as a kubelet would.
run_job() {
    local job pods line arguments
    job=$(oc create --validate=strict --warnings-as-errors --filename "$1" --output name)
    pods=$(oc get "$job" --output 'jsonpath={.spec.completions}')
    oc wait "$job" "--for=jsonpath={.status.active}=$pods" --timeout=120s
    oc get pods --selector "job-name=${job#*/}" --output json | jq --raw-output --arg work "$work" '
        .items[]
        | (.metadata.annotations["batch.kubernetes.io/job-completion-index"] // "") as $index
        | .spec.containers[0]
        | any(.env[]?; .name == "JOB_COMPLETION_INDEX") as $has_index
        | (.volumeMounts | map(.mountPath) | join("|")) as $mounts
        | .args
        | map(if $has_index then gsub("\\$\\(JOB_COMPLETION_INDEX\\)"; $index) else . end)
        | map(sub("(?<flag>^|=)(?<mount>\($mounts))"; "\(.flag)\($work)\(.mount)"))
        | @tsv' |
        while read -r line; do
            IFS=$'\t' read -ra arguments <<<"$line"
            "$mgsift" "${arguments[@]}"
        done
}

"$top/scripts/make-small-archives" 20 "$work/gathers"
run_job "$top/deploy/batch-job.yaml"
run_job "$top/deploy/merge-job.yaml"
"$mgsift" batch "$work/gathers" --out "$work/single" --allow-bad-inputs
diff --recursive --exclude mgsift-state "$work/single" "$work/results/merged"
echo "The pods were admitted, and their work equals a single run."
