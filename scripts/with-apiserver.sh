#!/usr/bin/env bash
# Runs a command against a throwaway Kubernetes API server, and exits with its status.
#
#     scripts/with-apiserver.sh oc get namespaces
#
# etcd and kube-apiserver listen on free loopback ports, and KUBECONFIG names an administrator.
# No controller, scheduler or kubelet runs: objects are validated, admitted and stored, and nothing more.
# It needs etcd, kube-apiserver, openssl, curl and python3 on PATH.
set -euo pipefail

[[ $# -gt 0 ]] || { echo "usage: $0 COMMAND [ARGUMENT...]" >&2; exit 2; }
for program in etcd kube-apiserver openssl curl python3; do
    command -v "$program" >/dev/null || { echo "$0: $program is not on PATH" >&2; exit 2; }
done

state=$(mktemp -d)
servers=()
# Their data is thrown away, so there is nothing to shut down gently.
trap 'kill -KILL "${servers[@]}" 2>/dev/null || true; wait 2>/dev/null; rm -rf "$state"' EXIT

read -r client_port peer_port api_port < <(python3 -c '
import socket
sockets = [socket.create_server(("127.0.0.1", 0)) for _ in range(3)]
print(*(each.getsockname()[1] for each in sockets))')
client=http://127.0.0.1:$client_port
peer=http://127.0.0.1:$peer_port
server=https://127.0.0.1:$api_port

token=$(openssl rand -hex 16)
echo "$token,admin,admin,system:masters" >"$state/tokens.csv"
openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1 \
    -keyout "$state/key.pem" -out "$state/cert.pem" 2>"$state/openssl.log"

etcd --data-dir "$state/etcd" --listen-client-urls "$client" --advertise-client-urls "$client" \
    --listen-peer-urls "$peer" --initial-advertise-peer-urls "$peer" --initial-cluster "default=$peer" \
    >"$state/etcd.log" 2>&1 &
servers+=($!)

# A loopback address may be advertised only when no endpoint is published for it.
kube-apiserver --etcd-servers "$client" --bind-address 127.0.0.1 --secure-port "$api_port" \
    --advertise-address 127.0.0.1 --endpoint-reconciler-type none --service-cluster-ip-range 10.96.0.0/24 \
    --tls-cert-file "$state/cert.pem" --tls-private-key-file "$state/key.pem" \
    --token-auth-file "$state/tokens.csv" --authorization-mode RBAC --service-account-issuer "$server" \
    --service-account-key-file "$state/cert.pem" --service-account-signing-key-file "$state/key.pem" \
    >"$state/kube-apiserver.log" 2>&1 &
servers+=($!)

is_ready() {
    curl --silent --fail --noproxy '*' --max-time 5 --cacert "$state/cert.pem" \
        --header "Authorization: Bearer $token" "$server/readyz" >/dev/null
}
deadline=$((SECONDS + 180))
until is_ready; do
    if ((SECONDS > deadline)) || ! kill -0 "${servers[0]}" 2>/dev/null || ! kill -0 "${servers[1]}" 2>/dev/null; then
        echo "$0: the API server did not become ready" >&2
        tail -n 15 "$state"/*.log >&2
        exit 2
    fi
    sleep 0.5
done

export KUBECONFIG=$state/kubeconfig KUBECACHEDIR=$state/cache THROWAWAY_ETCD=$client
cat >"$KUBECONFIG" <<CONFIG
apiVersion: v1
kind: Config
clusters: [{name: local, cluster: {server: "$server", certificate-authority: "$state/cert.pem"}}]
users: [{name: admin, user: {token: "$token"}}]
contexts: [{name: local, context: {cluster: local, user: admin}}]
current-context: local
CONFIG
"$@"
