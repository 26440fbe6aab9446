use proptest::prelude::*;

use super::*;

/// In each, `§` is where a credential stands.
const CREDENTIALS: &[&str] = &[
    "proxyconnect http://user:§@proxy.example.com:3128 failed",
    "http://user@corp.example:§@proxy:3128",
    "http://user:a/b@§@[fd00::1]:3128",
    "http://a.example:3128,https://user:§@b.example",
    r#"{"api":"https://a:6443","proxy":"http://u:§@p","image":"q.io/a@sha256:0123"}"#,
    r#"parse "http://user:my §@proxy:3128": net/url: invalid userinfo"#,
    r#"parse "http://user:§": invalid port ":§" after host"#,
    "redis://:§@cache:6379",
    "https://0123456789abcdef§@git.example.com/a.git",
    "HTTPS_PROXY=user:§@proxy",
    "dsn root:§@tcp(db:3306)/app",
    "password=§",
    "bind with password = § failed",
    "Server=db;Uid=sa;Pwd=§;",
    "PGPASSWORD=§ psql",
    "DB_PASSWORD_PROD=§",
    "  password: correct horse §",
    "  bindPassword: '§'",
    "  password: |\n    §\n  user: a",
    "message: login failed with password:\n      § for user a",
    r#"{"password":"a\"§"}"#,
    r#"msg="{\"client_secret\": \"§\"}""#,
    r#"Login with user: \"kubeadmin\", and password: \"§\""#,
    "{'db_pass': '§'}",
    "{User:a Password:§}",
    "cannot log in with password \"§\"",
    ":password => \"§\"",
    "<password>§</password>",
    "passwordHash: §",
    "refresh failed, token: § was refused",
    "secret=§",
    "aws_secret_access_key = §",
    "AccountKey=§;EndpointSuffix=core",
    "SECRET_KEY_BASE=§",
    r#"map[X-Api-Key:["§"]]"#,
    "Cookie: a=b; session=§",
    r#"{"auths":{"quay.io":{"auth":"§","email":"a"}}}"#,
    ".dockerconfigjson: §",
    "client-key-data: §",
    "oc login --token § --server a",
    "oc login -u a -p § https://api",
    "args:\n- --cookie-secret\n- §\n",
    r#"["--password","§"]"#,
    "skopeo copy --src-creds a:§ docker://a",
    "curl -k -u admin:§ https://a",
    "- name: DB_PASSWORD\n  value: §",
    "- name: STRIPE_KEY\r\n  value: \"§\"",
    r#"[{"name":"API_TOKEN","value":"§"}]"#,
    r#"{\"name\":\"API_TOKEN\",\"value\":\"§\"}"#,
    r#"{"value": "§", "name": "API_TOKEN"}"#,
    r"- name: DB_PASSWORD\n  value: §\n",
    "2025-01-01T00:00:00Z - name: DB_PASSWORD\n2025-01-01T00:00:00Z   value: §",
    r#"+ "bindPassword": string("§"),"#,
    "secret: s3-§",
    "EnvVar{Name:DB_PASSWORD,Value:§,ValueFrom:nil,}",
    "[{DB_PASSWORD § nil}]",
    "Authorization: Bearer §",
    "Authorization: Bearer\n      §",
    r#""Authorization":["Basic §"]"#,
    "token sha256~§§ is invalid",
    "eyJhbGciOiJSUzI1NiJ9.eyJpc3MiOiJr§.c2ln",
    "ghp_§§",
    "GET https://s3.example/a?X-Amz-Credential=§&X-Amz-Signature=§: 403",
    r"https://cdn.example/blob?se=1\u0026sig=§",
    "https://hooks.slack.com/services/T0/B0/§",
    "-----BEGIN RSA PRIVATE KEY-----\n§\n-----END RSA PRIVATE KEY-----",
    r"-----BEGIN PRIVATE KEY-----\n§",
    "    §\n    -----END EC PRIVATE KEY-----",
    "2025-01-01T00:00:00Z k3Jd8sLq0PzXw7VbN2mYt5RcA9eHu4GfK1oIi6WjSx/QlZ+Ev0§",
    "source: data:text/plain;charset=utf-8;base64,§§",
    "curl -u admin:§ https://a",
    "curl -sku 'admin:a §' https://a",
    r#"["curl","-uadmin:a:§"]"#,
    "ipmitool -I lanplus -U root -P § power status",
    "ipmitool -U root -P\n      § power status",
    "mysql -uroot -p§",
    "node.session.auth.password_in = §",
    "psk=§",
    "bindpw §",
    "az login -u a -p §",
    "ldapsearch -D cn=a -w § failed",
    "iscsiadm -n node.session.auth.password -v §",
    "htpasswd -b f bob §",
    "htpasswd -nbB -C 10 bob §",
    "rbd map --id admin --key=§==",
    "key = §==",
    "subscription-manager register --activationkey=§",
    "https://§@github.com/a/b.git",
    "https://§:x-oauth-basic@github.com/a/b.git",
    "url https%3A%2F%2Fbob%3A§%40proxy bad",
    "next=https%253A%252F%252Fbob%253A§%2540proxy",
    r"password\u003d§",
    r"{\\u0022password\\u0022\\u003a\\u0022§\\u0022}",
    r#"message: "failed: password:\n  §\nuser: a""#,
    "message: 'failed: password:\n\n    §\n\n  user: a'",
    "jdbc:oracle:thin:scott/§@db",
    "value: \"http://DOM\\\\bob:a\n    b§@proxy:80\"",
    "value: \\\"http://DOM\\\\\\\n    bob:a\\\n    \\ b§@proxy:80\\\"",
    r"httpProxy: http://DOM\bob:a b§@proxy:80",
    "admin:$2y$05$§§",
];

const ORDINARY: &[&str] = &[
    "failed to get token: context deadline exceeded",
    "unable to fetch secret: resource name may not be empty",
    "failed to refresh token: 401 Unauthorized",
    "error reading password: EOF",
    "failed to get credentials: NoCredentialProviders: no valid providers in chain",
    "open /var/run/secrets/kubernetes.io/serviceaccount/token: no such file or directory",
    r#"secret "kubeadmin-password" not found"#,
    r#"failed to sync secret "router-token": etcdserver: request timed out"#,
    r#"error syncing "openshift-config/pull-secret": illegal base64 data"#,
    "missing required secret: etcd-all-certs",
    r#"Error syncing secret="openshift-ingress/router-certs-default" err="timeout""#,
    "secrets: etcd-client-5,localhost-recovery-client-token-5",
    "invalid bearer token, token lookup failed",
    "bearer authentication failed",
    "TokenReviewDegraded: the server is unavailable",
    "automountServiceAccountToken: true",
    "serviceAccountToken:\n  expirationSeconds: 3607",
    "clientSecret:\n  name: github-secret",
    "secretName: serving-cert",
    "namespace=kube-system secret=gcp-credentials",
    r#""dockerPullSecret": map[string]any{"#,
    "cookie=0xcfd7d13e, table=65",
    "- name: DB_PASSWORD\n  valueFrom:\n    secretKeyRef:\n      key: password",
    "- name: TOKEN_FILE\n  value: /var/run/token",
    "- name: KEYCLOAK_HOST\n  value: sso.example.com",
    "topologyKey: kubernetes.io/hostname",
    "taint key=node-role.kubernetes.io/master",
    "--token-file=/etc/token --tls-private-key-file /etc/tls.key",
    r#"User "system:serviceaccount:vault-secret:default" cannot list"#,
    "pulling quay.io/example/external-secret:v1.2",
    "docker://registry.example:5000/ocp/release@sha256:eede85cbd33388f7e18954e5ce8ad9616e91df05ace604966c0a44111d85c897",
    "docker://registry.example/ubi:9@sha256:eede85cbd33388f7e18954e5ce8ad9616e91df05ace604966c0a44111d85c897",
    "eede85cbd33388f7e18954e5ce8ad9616e91df05ace604966c0a44111d85c897",
    "https://[fd00::1]:8443/users?name=a@example.com",
    "OAuthServerRouteEndpointAccessibleControllerV1Degraded: a",
    "/subscriptions/0/resourceGroups/a/providers/Microsoft.Compute/virtualMachineScaleSets/Pool1/virtualMachines/2",
    "password=$PASSWORD and --token=<your token>",
    "oc logs mysql -p -n shop",
    "mysql -u root -p orders",
    "curl -u admin https://a:6443",
    r#"secret "htpasswd" not found in a b c"#,
    "rbd map --keyfile=/tmp/k --keyring /etc/ceph/keyring",
    "https://jsmith@git.example.com/a.git",
    "GET /token?scope=repository%3Aa%2Fexternal-secret%3Apull",
    r"failed to get token:\n\tcontext deadline exceeded",
    r"clientSecret:\n  name: github-secret",
    "--from-file=.dockerconfigjson=pull-secret.json",
];

#[test]
fn credentials_are_masked_and_lines_are_kept() {
    let failures = CREDENTIALS.iter().map(|case| case.replace('§', "Canary7xQ2v")).filter_map(|text| {
        let masked = mask(&text).into_owned();
        let is_right =
            !masked.contains("anary") && masked.lines().count() == text.lines().count() && mask(&masked) == masked;
        (!is_right).then_some(masked)
    });
    assert_eq!(failures.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn ordinary_text_is_left_alone() {
    let changed: Vec<_> = ORDINARY.iter().filter(|text| mask(text) != **text).map(|text| mask(text)).collect();
    assert_eq!(changed, [""; 0]);
}

#[test]
fn a_line_loses_the_credential_that_another_line_marks() {
    let text = "password:\n  Canary7x\nbad token:\n  Canary8y was refused\nsecret=Canary9z";
    let starts = text.split('\n').map(|line| (line.as_ptr().addr() - text.as_ptr().addr(), line.len()));
    let lines = quotable(text, starts.map(|(start, length)| start..start + length).collect());
    let lines: Vec<_> = lines.into_iter().map(|line| mask(&text[line])).collect();
    assert_eq!(lines, ["password:", "bad token:", "was refused", "secret=[masked]"]);
}

#[test]
fn only_the_credential_goes() {
    assert_eq!(
        mask("via http://jo:p@ss@proxy:3128, password=abc, retry"),
        "via http://jo:[masked]@proxy:3128, password=[masked], retry"
    );
    assert_eq!(mask(r#"{"token":"a b","user":"jo"}"#), r#"{"token":"[masked]","user":"jo"}"#);
}

#[test]
fn a_quote_keeps_its_start_and_its_focus_and_no_half_name() {
    let text = format!("E0101 sync failed: {}lookup api.example.com: no such host", "retrying 10.0.0.15 ".repeat(30));
    let mut quote = Evidence { text, focus: Some("no such host".to_owned()), ..Evidence::default() };
    shorten_quote(&mut quote, 90);
    assert_eq!(quote.text, "E0101 sync failed: … 10.0.0.15 retrying 10.0.0.15 lookup api.example.com: no such host");
    assert_eq!(shorten("lookup api.example.com failed", 20), "lookup…");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), cases: 2000, ..ProptestConfig::default() })]

    /// Log lines are cut anywhere, and are not always ASCII.
    #[test]
    fn spliced_texts_keep_their_lines(
        head in prop::sample::select(CREDENTIALS),
        tail in prop::sample::select([CREDENTIALS, ORDINARY].concat()),
        cuts in (0..60usize, 0..60usize),
    ) {
        let text = format!("{}é{}", &head[..head.floor_char_boundary(cuts.0)], &tail[tail.floor_char_boundary(cuts.1)..]);
        prop_assert_eq!(mask(&text).matches('\n').count(), text.matches('\n').count());
        prop_assert!(shorten(&text, cuts.0 + 1).chars().count() <= cuts.0 + 1);
    }
}
