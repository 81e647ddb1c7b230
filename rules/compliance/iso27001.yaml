# The titles are paraphrases. A control with no mapping is one that no rule gives evidence for.
frameworks:
  iso27001:
    name: ISO/IEC 27001:2022 Annex A
    controls:
      A.5.1: { title: Security policies }
      A.5.2: { title: Who is responsible for security }
      A.5.3: { title: Keeping conflicting duties apart }
      A.5.9: { title: A list of information and assets }
      A.5.12: { title: Classifying information }
      A.5.14: { title: Protecting information as it moves, cwe: [295, 319, 322], rules: [secret-sent-by-script] }
      A.5.15: { title: Rules for who may access what, cwe: [306, 862, 863], rules: [public-principal] }
      A.5.16: { title: The life cycle of identities }
      A.5.17:
        title: Handling passwords and other credentials
        gates: [secrets]
        cwe: [312, 521, 522, 532, 538, 798, 916]
      A.5.18: { title: "Granting, reviewing and removing access" }
      A.5.19: { title: Managing the risk of suppliers }
      A.5.21:
        title: The technology supply chain
        gates: [packages]
        cwe: [494, 829, 1357]
        rules: [cleartext-download, cleartext-package-source, package-signatures-unchecked]
      A.5.24: { title: Preparing for incidents }
      A.5.26: { title: Responding to incidents }
      A.5.30: { title: Keeping technology ready for disruption }
      A.5.31: { title: Legal and contractual duties }
      A.5.34: { title: Protecting personal data }
      A.5.35: { title: Outside review of security }
      A.6.1: { title: Background checks }
      A.6.3: { title: Security training }
      A.6.5: { title: Duties after leaving or changing a job }
      A.7.1: { title: Physical boundaries }
      A.7.2: { title: Entry to premises }
      A.7.14: { title: Wiping equipment before disposal or reuse }
      A.8.1: { title: Users' devices }
      A.8.2: { title: Limiting privileged access, cwe: [250, 269] }
      A.8.3: { title: Limiting access to information, cwe: [548, 732, 862], rules: [public-principal] }
      A.8.5:
        title: Sound authentication
        cwe: [306, 309, 521]
        rules: [jwt-read-unverified, jwt-verification-disabled]
      A.8.7: { title: Keeping out malware, cwe: [506] }
      A.8.8: { title: Managing known vulnerabilities, cwe: [1395] }
      A.8.9: { title: Secure configuration, gates: [config], cwe: [489] }
      A.8.10: { title: Deleting data that is no longer needed }
      A.8.12:
        title: Keeping data from leaking
        cwe: [200, 209, 532, 538]
        rules: [public-snapshot, public-storage]
      A.8.13: { title: Backups, rules: [backups-disabled] }
      A.8.15: { title: Keeping and protecting logs, cwe: [778], rules: [audit-log-not-validated] }
      A.8.16: { title: Watching for anomalies, rules: [threat-detection-disabled] }
      A.8.20:
        title: Securing networks
        cwe: [923]
        rules: [exposed-data-service, open-admin-port, open-database-port, open-egress, open-ingress, open-network-acl,
          public-cluster-api, public-database, public-database-endpoint, public-ip-address, public-load-balancer,
          published-database-port, service-firewall-allows-all]
      A.8.24:
        title: Cryptography and its keys
        cwe: [295, 311, 319, 321, 322, 324, 326, 327, 328, 329, 338, 916, 1204]
      A.8.25: { title: A secure development process }
      A.8.28: { title: Writing secure code, gates: [code] }
      A.8.29: { title: Security tests before release, gates: [code, packages] }
      A.8.31: { title: "Keeping development, test and production apart" }
      A.8.32: { title: Controlling changes }
