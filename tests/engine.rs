//! The general machinery, on faults that no signature knows: it runs here with none.

mod common;

use mgsift::model::{Finding, Report, Severity, Verdict};
use mgsift::signature::{Catalogue, Item};

fn diagnose(items: &str) -> Report {
    let items: Vec<Item> = serde_yaml::from_str(items).unwrap();
    mgsift::verify::run(&items, &Catalogue::new(Vec::new()))
}

fn causes(report: &Report) -> Vec<&Finding> {
    report.causes().filter(|finding| finding.severity > Severity::Info).collect()
}

#[track_caller]
fn the_cause(report: &Report) -> &Finding {
    let causes = causes(report);
    assert_eq!(causes.len(), 1, "{causes:#?}");
    causes[0]
}

const INSTALLED: &str = "
- {object: ClusterVersion/version, with: {status: {history: [{state: Completed, version: 4.16.0, completionTime: ago(2h)}]}}}
- {object: ClusterOperator/insights, condition: Available=True}";

const ROUTER_CRASH: &str = "
- object: Pod/router-default-6c8f7d9b54-4kq7x
  namespace: openshift-ingress
  condition: Ready=False
  with: {status: {containerStatuses: [{name: router, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1}}}]}}
- {log: pod/openshift-ingress/router, pod: router-default-6c8f7d9b54-4kq7x, line: 'F0115 11:58:00.0 1 main.go:9] cannot start: the widget table has no owner'}
- {object: ClusterOperator/ingress, condition: Available=False, message: '0/2 of replicas are available'}
- {object: ClusterOperator/authentication, condition: Available=False, message: 'Get \"https://oauth-openshift.apps.example.com/healthz\": EOF'}
- {object: ClusterOperator/console, condition: Degraded=True, message: 'route not yet available'}";

#[test]
fn a_crashing_pods_last_words_explain_the_operators_above_it() {
    let report = diagnose(ROUTER_CRASH);
    let cause = the_cause(&report);
    assert!(cause.title.contains("router-default") && cause.title.contains("widget table"), "{}", cause.title);
    assert_eq!(report.consequences(cause).len(), 3);
    assert_eq!(report.verdict, Verdict::CauseFound);
}

#[test]
fn independent_faults_stay_two() {
    let other = "\n- {object: ClusterOperator/monitoring, condition: Degraded=True, message: 'the ConfigMap could not be parsed: unknown key retension'}";
    assert_eq!(causes(&diagnose(&format!("{ROUTER_CRASH}{other}"))).len(), 2);
}

#[test]
fn symptoms_alone_are_not_called_a_cause() {
    let report = diagnose("[{object: ClusterOperator/dns, condition: Degraded=True, message: 'waiting for 2 pods'}]");
    assert_eq!(report.verdict, Verdict::CauseNotFound);
}

#[test]
fn a_setting_is_a_lead_only_beside_a_failing_component() {
    let setting =
        "\n- {object: DNS.operator.openshift.io/default, with: {spec: {nodePlacement: {nodeSelector: {zone: edge}}}}}";
    let report = diagnose(&format!(
        "- {{object: ClusterOperator/dns, condition: Degraded=True, message: 'waiting for pods'}}{setting}"
    ));
    assert!(the_cause(&report).summary.contains("spec.nodePlacement"));
    assert_eq!(diagnose(&format!("{INSTALLED}{setting}")).findings, []);
}

#[test]
fn pods_that_fail_at_one_registry_make_one_finding() {
    let pod = |name| {
        let waiting = "{reason: ErrImagePull, message: 'pinging container registry mirror.example.com: no such host'}";
        format!(
            "- {{object: Pod/{name}, namespace: {name}, with: {{status: {{containerStatuses: [{{name: a, state: {{waiting: {waiting}}}}}]}}}}}}\n"
        )
    };
    let report = diagnose(&["shop", "bank", "mail"].map(pod).concat());
    assert_eq!(the_cause(&report).subjects[0].name, "mirror.example.com");
}

#[test]
fn workloads_that_fail_on_one_ready_node_point_at_it() {
    let pod = |name| {
        format!("- {{object: Pod/{name}, namespace: {name}, with: {{spec: {{nodeName: n1}}, status: {{phase: Pending}}}}}}
- {{event: FailedCreatePodSandBox, about: Pod/{name}, namespace: {name}, message: 'sandbox failed: the pause image lost its marbles'}}\n")
    };
    let nodes = "- {object: Node/n1, condition: Ready=True}\n- {object: Node/n2, condition: Ready=True}\n";
    let report = diagnose(&(nodes.to_owned() + &["shop", "bank", "mail"].map(pod).concat()));
    assert_eq!(the_cause(&report).subjects[0].to_string(), "Node n1");
}

#[test]
fn a_node_that_only_a_message_names_is_found() {
    let message = "node \"cp-2\" not ready since 2025-01-15 11:00:00 +0000 UTC because NodeStatusUnknown";
    let report =
        diagnose(&format!("[{{object: ClusterOperator/etcd, condition: Degraded=True, message: '{message}'}}]"));
    assert_eq!(the_cause(&report).subjects[0].to_string(), "Node cp-2");
}

#[test]
fn an_error_counts_when_it_is_new_and_persists() {
    let log = |count, age| {
        diagnose(&format!(
            "{INSTALLED}
- {{log: pod/shop/web, line: started, age: 4h}}
- {{log: pod/shop/web, line: 'E0115 11:00:00.0 1 a.go:1] the ledger rejected this entry', count: {count}, age: {age}}}"
        ))
    };
    assert!(the_cause(&log(40, "1m")).title.contains("the ledger rejected"));
    for (count, age, why) in [(3, "1m", "a burst"), (40, "30m", "over"), (400, "1m", "running since the install")] {
        assert_eq!(log(count, age).verdict, Verdict::NoFault, "{why}");
    }
}

#[test]
fn a_panic_is_quoted_with_the_programs_own_frame() {
    let report = diagnose(
        r#"
- {object: Pod/web-0, namespace: shop, with: {status: {containerStatuses: [{name: web, state: {waiting: {reason: CrashLoopBackOff}}}]}}}
- {log: pod/shop/web, line: "panic: assignment to entry in nil map\ngoroutine 1 [running]:\nruntime.gopanic(0x1)\n\t/go/panic.go:1\nexample.com/shop/cart.(*Cart).Add(0x0)\n\t/src/cart.go:9"}"#,
    );
    assert!(the_cause(&report).evidence.iter().take(3).any(|quote| quote.text.contains("cart.(*Cart).Add")));
}

#[test]
fn rollouts_and_replaced_pods_are_no_fault() {
    let report = diagnose(&format!("{INSTALLED}
- {{object: ClusterOperator/etcd, condition: Progressing=True, age: 4m}}
- {{object: Pod/new, namespace: shop, condition: PodScheduled=False, age: 2m, with: {{status: {{phase: Pending}}}}}}
- {{object: Pod/installer-7-n1, namespace: openshift-etcd, age: 50m, with: {{spec: {{nodeName: n1}}, status: {{phase: Failed}}}}}}
- {{object: Pod/installer-7-retry-1-n1, namespace: openshift-etcd, age: 45m, with: {{spec: {{nodeName: n1}}, status: {{phase: Succeeded}}}}}}"));
    assert_eq!(report.findings, []);
}

#[test]
fn a_stuck_rollout_is_one() {
    let report =
        diagnose(&format!("{INSTALLED}\n- {{object: ClusterOperator/etcd, condition: Progressing=True, age: 90m}}"));
    assert_eq!(report.verdict, Verdict::Warnings);
}

#[test]
fn only_the_last_install_counts() {
    let failure = "- {log: installer, line: 'level=fatal msg=\"creating the bucket failed: QuotaExceeded\"'}\n";
    assert!(the_cause(&diagnose(failure)).title.contains("QuotaExceeded"));
    assert_eq!(
        diagnose(&format!("{failure}- {{log: installer, line: 'level=info msg=\"Install complete!\"'}}")).findings,
        []
    );
}

#[test]
fn an_effect_is_not_days_older_than_its_cause() {
    let count = |age| {
        let dns = format!(
            "{{object: ClusterOperator/dns, condition: Degraded=True, message: 'connection refused', age: {age}}}"
        );
        causes(&diagnose(&format!("[{dns}, {{object: Node/n1, condition: Ready=Unknown, age: 30m}}]"))).len()
    };
    assert_eq!((count("25m"), count("10d")), (1, 2));
}

#[test]
fn an_operator_may_be_down_for_a_moment_of_an_update() {
    let verdict = |state, age, message| {
        let history = format!(
            "[{{state: {state}, version: 4.16.1, startedTime: ago(15m)}}, {{state: Completed, version: 4.16.0}}]"
        );
        diagnose(&format!(
            "- {{object: ClusterVersion/version, with: {{status: {{history: {history}}}}}}}
- {{object: ClusterOperator/dns, condition: Available=False, message: {message}, age: {age}}}"
        ))
        .verdict
    };
    assert_eq!(verdict("Partial", "1m", "Waiting for Deployment"), Verdict::NoFault);
    assert_eq!(verdict("Partial", "8m", "Waiting for Deployment"), Verdict::CauseNotFound);
    assert_eq!(verdict("Completed", "1m", "Waiting for Deployment"), Verdict::CauseNotFound);
    assert_eq!(verdict("Partial", "1m", "the certificate has expired"), Verdict::CauseFound);
}

#[test]
fn a_failed_install_plan_explains_only_the_subscriptions_that_wait_for_it() {
    let report = diagnose(
        "
- object: InstallPlan.operators.coreos.com/install-a
  namespace: shop
  with: {metadata: {ownerReferences: [{kind: Subscription, name: other}]}, status: {phase: Failed, message: 'the role is invalid'}}
- {object: Subscription.operators.coreos.com/other, namespace: shop, with: {status: {currentCSV: other.v1}}}
- {object: ClusterServiceVersion.operators.coreos.com/other.v1, namespace: shop, with: {status: {phase: Failed}}}",
    );
    assert_eq!(causes(&report).len(), 2);
}

#[test]
fn a_fatal_line_and_what_it_joins_outweigh_a_warning_that_was_survived() {
    let report = diagnose(
        r#"
- {object: Pod/web-0, namespace: shop, with: {status: {containerStatuses: [{name: web, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1}}}]}}}
- {log: pod/shop/web, line: 'W0115 11:50:00.0 1 a.go:1] failed to parse a stale entry', count: 12, age: 2m}
- {log: pod/shop/web, line: "F0115 11:59:00.0 1 a.go:2] failed to run: context canceled\nfailed to start: the frame size is too small for the tunnel\nI0115 11:59:01.0 1 a.go:3] bye"}"#,
    );
    assert!(the_cause(&report).title.contains("frame size"), "{}", the_cause(&report).title);
}

#[test]
fn a_failed_job_speaks_through_the_events_of_its_deleted_pods() {
    let report = diagnose(
        "
- {object: Job/unpack, namespace: shop, condition: Failed=True, message: Job was active longer than specified deadline}
- {event: Failed, about: Pod/unpack-x7k2p, namespace: shop, message: 'Source image rejected', age: 65m}",
    );
    assert!(the_cause(&report).title.ends_with("Source image rejected"));
}

#[test]
fn a_failing_object_is_read_down_to_the_condition_that_holds_the_error() {
    let report = diagnose(
        "
- {object: Widget.example.com/a, condition: Available=False, message: 'One or more conditions are false'}
- {object: Widget.example.com/a, condition: BalancerReady=False, message: 'could not find any usable subnet'}",
    );
    assert!(the_cause(&report).title.contains("usable subnet"));
}

#[test]
fn an_operator_that_cannot_reach_a_host_is_its_victim() {
    let report = diagnose(
        r#"[{object: ClusterOperator/storage, condition: Degraded=True, message: 'Post "https://vc.example.com/sdk": i/o timeout'}]"#,
    );
    assert_eq!(the_cause(&report).subjects[0].to_string(), "Host vc.example.com");
}

#[test]
fn an_operator_that_only_waits_joins_the_cascade_that_began_with_it() {
    let count = |age| {
        let waiting = format!(
            "{{object: ClusterOperator/insights, condition: Degraded=True, message: waiting for pods, age: {age}}}"
        );
        causes(&diagnose(&format!("{ROUTER_CRASH}\n- {waiting}"))).len()
    };
    assert_eq!((count("1h"), count("9h")), (1, 2));
}

#[test]
fn an_error_that_ran_while_all_was_well_does_not_explain_a_later_failure() {
    let report = diagnose(&format!(
        "{INSTALLED}
- {{object: ClusterOperator/dns, condition: Degraded=True, message: waiting for pods, age: 20m}}
- {{log: pod/openshift-dns/dns, line: 'E0115 11:00:00.0 1 a.go:1] the ledger rejected this entry', count: 400}}"
    ));
    assert_eq!(report.verdict, Verdict::CauseNotFound);
}

#[test]
fn one_signature_makes_one_cause_of_one_error_and_two_of_two() {
    let catalogue = Catalogue::load(&[]).unwrap();
    let titles = |items: &str| {
        let report = mgsift::verify::run(&serde_yaml::from_str::<Vec<Item>>(items).unwrap(), &catalogue);
        causes(&report).iter().map(|cause| cause.title.clone()).collect::<Vec<_>>()
    };
    let node = |name| {
        format!("- {{object: Node/{name}, condition: Ready=Unknown, message: Kubelet stopped posting node status.}}\n")
    };
    assert_eq!(
        titles(&["n1", "n2"].map(node).concat()),
        ["The kubelet on n1 stopped posting node status (also Node n2)"]
    );
    let killed = |name| {
        let status = format!(
            "{{name: {name}, state: {{waiting: {{reason: CrashLoopBackOff}}}}, lastState: {{terminated: {{reason: OOMKilled}}}}}}"
        );
        format!("- {{object: Pod/{name}, namespace: {name}, with: {{status: {{containerStatuses: [{status}]}}}}}}\n")
    };
    assert_eq!(titles(&["shop", "bank"].map(killed).concat()).len(), 2);
}

#[test]
fn an_error_that_ended_before_a_pod_began_to_fail_is_not_quoted() {
    let report = diagnose(
        "
- {object: Pod/web-0, namespace: shop, condition: Ready=False, age: 20m, with: {status: {containerStatuses: [{name: web}]}}}
- {log: pod/shop/web, line: 'E0115 10:00:00.0 1 a.go:1] the ledger rejected this entry', count: 9, age: 2h}",
    );
    assert!(the_cause(&report).evidence.iter().all(|quote| !quote.text.contains("ledger")));
}

#[test]
fn what_people_stopped_or_ran_by_hand_is_no_fault() {
    let report = diagnose(&format!(
        "{INSTALLED}
- {{object: VirtualMachine.kubevirt.io/a, namespace: shop, condition: Ready=False, with: {{status: {{printableStatus: Stopped}}}}}}
- {{object: Build.build.openshift.io/a-1, namespace: shop, condition: Failed=True}}
- object: Pod/a-debug
  namespace: openshift-dns
  with: {{metadata: {{annotations: {{debug.openshift.io/source-resource: a}}}}, status: {{phase: Failed}}}}"
    ));
    assert_eq!(report.verdict, Verdict::NoFault);
}

#[test]
fn operators_wait_for_a_stuck_bootstrap() {
    let mut files = mgsift::verify::files(&serde_yaml::from_str::<Vec<Item>>(
        "[{log: installer, line: 'level=error msg=Cluster operator dns Degraded is True with X: waiting for pods'}]",
    ).unwrap());
    let journal = "Jan 15 11:59:00 bootstrap bootkube.sh[1]: Error: name \"a\" is in use: container already exists\n";
    files.insert("log-bundle-20250115120000/bootstrap/journals/bootkube.log".to_owned(), journal.to_owned());
    let files = files.into_iter().map(|(path, text)| (path, text.into_bytes())).collect();
    let report: Report = serde_json::from_value(common::report(&files)).unwrap();
    assert!(the_cause(&report).title.ends_with("container already exists"));
}
