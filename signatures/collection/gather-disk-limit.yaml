title: The collector stopped at its disk limit, so this gather is incomplete
severity: info
role: risk
summary: >-
  The volume of the collection pod passed its allowed share of the node disk, and the collector was
  killed. What it had not reached yet is missing.
remedy: Collect again with a higher limit or fewer logs, or on a node with more free space.
commands:
  - {why: Collect again, run: oc adm must-gather --volume-percentage=90 --since=6h}
references:
  - https://github.com/openshift/oc/blob/main/pkg/cli/admin/mustgather/mustgather.go
match:
  - {log: gather, regex: Disk usage exceeds the volume percentage}
fires:
  killed:
    - log: gather
      line: Disk usage exceeds the volume percentage of 30 for mounted directory. Exiting...
quiet:
  routine check:
    - {log: gather, line: volume usage percentage 12}
