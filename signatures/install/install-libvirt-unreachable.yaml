title: The installer cannot connect to libvirt on the provisioning host
severity: critical
role: cause
summary: >-
  A bare metal install runs its bootstrap machine as a libvirt VM, and the connection to libvirt
  failed.
remedy: Start libvirtd, add the user to the libvirt group, and check libvirtURI and its SSH key.
commands:
  - {why: Test the connection, run: 'virsh -c qemu:///system list'}
references:
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
match:
  - {log: installer, regex: could not connect to libvirt}
  - {not: {log: installer, regex: Install complete!}}
fires:
  failed:
    - log: installer
      line: 'level=fatal msg="failed to fetch Cluster: platform.baremetal.libvirtURI: Internal error: could not connect to libvirt"'
quiet:
  a later run succeeded:
    - log: installer
      line: 'level=fatal msg="failed to fetch Cluster: platform.baremetal.libvirtURI: Internal error: could not connect to libvirt"'
    - {log: installer, line: level=info msg="Install complete!"}
