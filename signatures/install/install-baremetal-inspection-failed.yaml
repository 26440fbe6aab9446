title: Bare metal hosts fail inspection or deployment in Ironic during the install
severity: critical
role: cause
summary: >-
  Ironic on the bootstrap machine could not provision the control-plane hosts: {error}. A timeout
  means that they never booted the agent or could not call back to it.
remedy: >-
  Watch a host console while it boots. Check the BMC address, bootMACAddress, boot mode, and DHCP or
  virtual media on the provisioning network.
commands:
  - why: Read the errors of the installer, in its directory
    run: grep -E 'level=(error|fatal)' .openshift_install.log
  - {why: Collect the bootstrap logs, run: openshift-install gather bootstrap --dir .}
references:
  - https://github.com/openshift/installer/issues/5504
  - https://github.com/openshift/installer/issues/5500
match:
  - log: installer
    regex: (?<error>(?:could not inspect node|could not contact Ironic API|timeout reached while inspecting the node|Failed to get power state for node)[^"]{0,140})
  - {not: {log: installer, regex: Install complete!}}
fires:
  failed:
    - log: installer
      line: 'level=error msg="Error: could not inspect: could not inspect node, node is currently ''inspect failed'', last error was ''timeout reached while inspecting the node''"'
quiet:
  a later run succeeded:
    - log: installer
      line: 'level=error msg="Error: could not inspect: could not inspect node, node is currently ''inspect failed'', last error was ''timeout reached while inspecting the node''"'
    - {log: installer, line: level=info msg="Install complete!"}
