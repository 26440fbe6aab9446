title: The collection did not finish, so this gather is incomplete
severity: info
role: risk
summary: >-
  The client reported "{error}". The collector timed out, or the copy from its pod broke off.
  Anything may be missing, so the absence of a finding proves little.
remedy: >-
  Collect again with a longer timeout. On a large cluster, limit the logs with --since (oc 4.16 and
  later).
commands:
  - {why: Collect again, run: oc adm must-gather --timeout=60m}
references:
  - https://github.com/openshift/oc/blob/main/pkg/cli/admin/mustgather/mustgather.go
match:
  - {log: gather, regex: '(?<error>gather never finished|gather output not downloaded)'}
fires:
  timed out:
    - log: gather
      line: '[must-gather-abcde] OUT gather never finished: timed out waiting for the condition'
quiet:
  ordinary errors:
    - log: gather
      line: 'error: inspection completed with the errors occurred while gathering data'
