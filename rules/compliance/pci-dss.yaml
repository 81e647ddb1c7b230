# The titles are paraphrases. A control with no mapping is one that no rule gives evidence for.
# No rule knows which systems hold card data, so findings count wherever they are.
frameworks:
  pci-dss:
    name: PCI DSS 4.0
    controls:
      1.2.3: { title: A current network diagram }
      1.2.7: { title: Reviewing firewall rules every six months }
      1.3.1:
        title: Only necessary traffic comes in
        rules: [open-admin-port, open-database-port, open-ingress, open-network-acl, service-firewall-allows-all]
      1.3.2: { title: Only necessary traffic goes out, rules: [open-egress] }
      1.4.4:
        title: Data stores cannot be reached from untrusted networks
        rules: [exposed-data-service, open-database-port, public-database, public-database-endpoint, public-snapshot,
          public-storage, published-database-port]
      2.2.2: { title: Vendors' default accounts are changed or removed }
      2.2.6: { title: Security settings prevent misuse, cwe: [250, 306, 489, 548, 653, 693, 732] }
      2.2.7:
        title: Remote administration is encrypted
        cwe: [322]
        rules: [cleartext-protocol, cluster-tls-unverified, unauthenticated-docker-daemon]
      3.2.1: { title: Account data is kept no longer than needed }
      3.3.1: { title: Sensitive authentication data is not kept after authorization }
      3.4.1: { title: Card numbers are masked on display }
      # Encrypting a disk does not meet this by itself (3.5.1.2), so the rules about encryption at rest are no evidence.
      3.5.1: { title: Stored card numbers are unreadable }
      3.6.1: { title: Encryption keys are kept from disclosure, cwe: [321] }
      3.7.1: { title: Strong keys are generated, rules: [short-key] }
      3.7.4: { title: Keys are replaced when their period ends, cwe: [324] }
      4.2.1:
        title: Strong encryption over public networks
        cwe: [295]
        rules: [cleartext-protocol, ingress-without-tls, obsolete-tls-version, plain-http-listener,
          transit-encryption-disabled, transit-encryption-not-required, weak-tls-policy]
      5.2.1: { title: Anti-malware software is deployed }
      5.4.1: { title: Staff are protected from phishing }
      6.2.2: { title: Developers are trained in security }
      6.2.3: { title: Code is reviewed for vulnerabilities before release, gates: [code] }
      6.2.4: { title: Code resists common attacks, gates: [code] }
      6.3.1: { title: Vulnerabilities are found and ranked, gates: [packages], rules: [image-scanning-disabled] }
      6.3.2: { title: A list of software and its components }
      6.3.3: { title: Security patches are installed, rules: [vulnerable-package] }
      6.4.2: { title: Attacks on public web applications are blocked, rules: [no-web-firewall] }
      6.4.3: { title: Scripts on payment pages are approved and checked }
      6.5.1: { title: Changes to production follow a procedure }
      7.2.2: { title: Users get the least privilege, rules: [administrator-role, cluster-admin-binding], cwe: [269] }
      7.2.4: { title: Access is reviewed every six months }
      7.2.5: { title: Application and system accounts get the least privilege, cwe: [250, 269, 276] }
      8.2.1: { title: Every user has an id of their own }
      8.2.5: { title: Leavers lose access at once }
      8.3.1: { title: Access needs authentication, cwe: [306], rules: [jwt-verification-disabled] }
      8.3.2: { title: Credentials are unreadable in storage and transit, cwe: [259, 312, 532, 916] }
      # `weak-password-policy` accepts eight characters, and this asks for twelve.
      8.3.6: { title: Passwords have at least twelve characters }
      8.4.2: { title: Access to card data needs several factors }
      8.6.2: { title: No passwords of system accounts in code or configuration, gates: [secrets], cwe: [798] }
      9.2.1: { title: Entry to premises is controlled }
      9.4.1: { title: Media with card data are locked away }
      10.2.1: { title: Audit logs are on, cwe: [778] }
      10.3.4: { title: Changes to audit logs are detected, rules: [audit-log-not-validated] }
      10.4.1: { title: Logs are reviewed daily }
      10.5.1: { title: Logs are kept for twelve months }
      11.3.1: { title: Internal vulnerability scans every three months }
      11.3.2: { title: External scans by an approved vendor }
      11.4.1: { title: A method for penetration tests }
      11.5.1: { title: Intrusions are detected, rules: [threat-detection-disabled] }
      11.6.1: { title: Tampering with payment pages is detected }
      12.1.1: { title: A security policy }
      12.5.2: { title: The scope is confirmed every year }
      12.6.1: { title: A security awareness programme }
      12.8.1: { title: A list of service providers }
      12.10.1: { title: An incident response plan }
