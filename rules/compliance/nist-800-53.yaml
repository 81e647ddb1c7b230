# The titles are paraphrases. A control with no mapping is one that no rule gives evidence for.
frameworks:
  nist-800-53:
    name: NIST SP 800-53 revision 5
    controls:
      AC-2: { title: The life cycle of accounts }
      AC-3: { title: Enforcing who may access what, cwe: [306, 732, 862, 863], rules: [public-principal] }
      AC-5: { title: Keeping conflicting duties apart }
      AC-6: { title: No more privilege than needed, cwe: [250, 269, 276] }
      AC-7: { title: Limiting failed sign-ins }
      AC-17: { title: Controlling remote access, rules: [open-admin-port, remote-debugging-enabled, ssh-port-in-image] }
      AT-2: { title: Security training }
      AU-6: { title: Reviewing audit records }
      AU-9: { title: Protecting audit records, rules: [audit-log-not-validated] }
      AU-11: { title: Keeping audit records long enough }
      AU-12: { title: Producing audit records, cwe: [778] }
      CA-2: { title: Assessing controls }
      CA-8: { title: Penetration tests }
      CM-3: { title: Controlling changes }
      CM-6: { title: Secure settings, gates: [config], cwe: [489] }
      CM-7:
        title: No more functions than needed
        cwe: [489, 548]
        rules: [cleartext-protocol, ip-forwarding-enabled, recommended-packages-installed, ssh-port-in-image]
      CM-8: { title: A list of components }
      CM-14: { title: Installing only signed components, rules: [package-signatures-unchecked] }
      CP-2: { title: A plan for disruption }
      CP-4: { title: Testing the plan for disruption }
      CP-9: { title: Backups, rules: [backups-disabled] }
      IA-2: { title: Authenticating users, cwe: [306], rules: [jwt-read-unverified, jwt-verification-disabled] }
      IA-2(1): { title: Several factors for privileged accounts }
      IA-5: { title: Protecting credentials, gates: [secrets], cwe: [312, 522, 532, 538, 798] }
      IA-5(1): { title: Strong and safely stored passwords, cwe: [521, 916] }
      IA-5(7): { title: No plain credentials built into software, gates: [secrets], cwe: [538, 798] }
      IR-4: { title: Handling incidents }
      IR-8: { title: An incident response plan }
      MA-2: { title: Controlling maintenance }
      MP-6: { title: Wiping media }
      PE-3: { title: Entry to premises }
      PL-2: { title: Security and privacy plans }
      PS-3: { title: Background checks }
      PS-4: { title: Ending leavers' access }
      RA-3: { title: Assessing risks }
      RA-5: { title: Scanning for vulnerabilities, gates: [packages], rules: [image-scanning-disabled] }
      SA-9: { title: Overseeing outside services }
      SA-11(1): { title: Static analysis of code, gates: [code] }
      SC-5: { title: Resisting denial of service, cwe: [400, 770, 776, 1333] }
      SC-7:
        title: Defence at the system's boundary
        cwe: [923]
        rules: [exposed-data-service, no-web-firewall, open-admin-port, open-database-port, open-egress, open-ingress,
          open-network-acl, public-cluster-api, public-database, public-database-endpoint, public-ip-address,
          public-load-balancer, published-database-port, service-firewall-allows-all]
      SC-8:
        title: Protecting data as it moves
        cwe: [295, 319, 322, 614]
        rules: [obsolete-tls-version, weak-tls-policy]
      SC-12: { title: Managing keys, cwe: [321, 324], rules: [no-customer-managed-key, no-purge-protection, short-key] }
      SC-13: { title: Sound cryptography, cwe: [326, 327, 328, 329, 338, 916, 1204] }
      SC-23: { title: Keeping sessions authentic, cwe: [295, 322, 352, 614, 1004] }
      SC-28: { title: Protecting stored data, cwe: [311, 312] }
      SC-39: { title: Keeping processes apart, cwe: [653], rules: [container-confinement-disabled, privileged-container] }
      SI-2: { title: Fixing known flaws, rules: [stale-package-index, vulnerable-package] }
      SI-3: { title: Keeping out malicious code, cwe: [506] }
      SI-4: { title: Watching for attacks, rules: [threat-detection-disabled] }
      SI-7: { title: Checking that software is unaltered, cwe: [494], rules: [package-signatures-unchecked] }
      SI-10:
        title: Checking input
        cwe: [22, 77, 78, 79, 89, 90, 94, 95, 120, 134, 470, 501, 502, 601, 611, 643, 915, 943, 1321, 1333, 1336]
        rules: [server-side-request-forgery]
      SI-11: { title: Errors that give nothing away, cwe: [209, 215] }
      SR-2: { title: A plan for supply chain risk }
      SR-3:
        title: Safeguards in the supply chain
        cwe: [349, 494, 829, 1357]
        rules: [cleartext-download, cleartext-package-source, malicious-package]
