# The titles are paraphrases. A control with no mapping is one that no rule gives evidence for.
frameworks:
  soc2:
    name: SOC 2 (2017 Trust Services Criteria)
    controls:
      CC1.1: { title: Integrity and ethics }
      CC1.2: { title: Oversight by an independent board }
      CC1.3: { title: Reporting lines and authority }
      CC1.4: { title: Hiring and training capable people }
      CC1.5: { title: People answer for their controls }
      CC2.1: { title: Sound information behind the controls }
      CC2.2: { title: Telling staff their duties }
      CC2.3: { title: Communicating with outside parties }
      CC3.1: { title: Objectives that risks can be judged against }
      CC3.2: { title: Finding and analysing risks }
      CC3.3: { title: Weighing the risk of fraud }
      CC3.4: { title: Assessing major changes }
      CC4.1: { title: Evaluating whether controls work }
      CC4.2: { title: Reporting and correcting failed controls }
      CC5.1: { title: Choosing controls that fit the risks }
      CC5.2: { title: General controls over technology }
      CC5.3: { title: Policies and procedures }
      CC6.1:
        title: Authentication, credentials and encryption guard assets
        gates: [secrets]
        cwe: [306, 309, 311, 312, 321, 324, 521, 522, 532, 538, 798, 862, 863, 916]
        rules: [jwt-read-unverified, jwt-verification-disabled, short-key, weak-cipher]
      CC6.2: { title: Registering and removing users }
      CC6.3: { title: Access by role and least privilege, cwe: [250, 269, 276, 732, 862, 863] }
      CC6.4: { title: Physical access }
      CC6.5: { title: Wiping assets before disposal }
      CC6.6:
        title: Defence at the system's boundary
        cwe: [284, 923]
        rules: [exposed-data-service, no-web-firewall, public-cluster-api, public-database, public-database-endpoint,
          public-ip-address, public-load-balancer, public-snapshot, public-storage, published-database-port,
          unauthenticated-docker-daemon, unauthenticated-endpoint]
      CC6.7:
        title: Protecting data as it moves
        cwe: [295, 319, 322, 614]
        rules: [obsolete-tls-version, secret-sent-by-script, weak-tls-policy]
      CC6.8:
        title: Keeping out unapproved and malicious software
        cwe: [494, 506, 829]
        rules: [package-signatures-unchecked]
      CC7.1: { title: Detecting vulnerabilities and unsafe configuration, gates: [code, config, packages] }
      CC7.2: { title: Watching for anomalies, cwe: [778], rules: [audit-log-not-validated, threat-detection-disabled] }
      CC7.3: { title: Judging security events }
      CC7.4: { title: Responding to incidents }
      CC7.5: { title: Recovering from incidents }
      CC8.1: { title: "Approving, testing and recording changes" }
      CC9.1: { title: Planning for disruption }
      CC9.2: { title: Managing the risk of vendors and partners }
      A1.1: { title: Managing capacity }
      A1.2: { title: Backups and the means of recovery, rules: [backups-disabled, no-purge-protection] }
      A1.3: { title: Testing recovery plans }
      C1.1: { title: Identifying and keeping confidential data }
      C1.2: { title: Disposing of confidential data }
