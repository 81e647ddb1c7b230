# The titles are paraphrases. A control with no mapping is one that no rule gives evidence for.
# No rule knows which systems hold health data, so findings count wherever they are.
frameworks:
  hipaa:
    name: HIPAA Security Rule (45 CFR Part 164, Subpart C)
    controls:
      164.308(a)(1)(ii)(A): { title: Analysing risks }
      164.308(a)(1)(ii)(B): { title: Reducing risks and vulnerabilities, gates: [code, config, packages, secrets] }
      164.308(a)(1)(ii)(C): { title: Sanctions for staff who break policy }
      164.308(a)(1)(ii)(D): { title: Reviewing records of system activity }
      164.308(a)(2): { title: A named security official }
      164.308(a)(3)(i): { title: Staff have only the access that they should }
      164.308(a)(3)(ii)(C): { title: Ending leavers' access }
      164.308(a)(4)(ii)(B): { title: Procedures for granting access }
      164.308(a)(5)(i): { title: Security training }
      164.308(a)(5)(ii)(B): { title: Guarding against malicious software, cwe: [494, 506] }
      164.308(a)(5)(ii)(D):
        title: Safeguarding passwords
        cwe: [259, 521, 916]
        rules: [credential-file, credential-in-url, secret-in-log, secret-stored-in-clear]
      164.308(a)(6)(ii): { title: Responding to incidents and recording them }
      164.308(a)(7)(ii)(A): { title: Backups, rules: [backups-disabled] }
      164.308(a)(7)(ii)(B): { title: A plan to recover from disaster }
      164.308(a)(8): { title: Periodic evaluation }
      164.308(b)(1): { title: Contracts with business associates }
      164.310(a)(1): { title: Access to premises }
      164.310(b): { title: Proper use of workstations }
      164.310(c): { title: Physical protection of workstations }
      164.310(d)(1): { title: Handling and disposal of devices and media }
      164.312(a)(1):
        title: Only authorized people and programs have access
        cwe: [269, 284, 306, 732, 862, 863]
        rules: [administrator-role, cluster-admin-binding, exposed-data-service, public-database]
      164.312(a)(2)(i): { title: Every user has an id of their own }
      164.312(a)(2)(ii): { title: Access in an emergency }
      164.312(a)(2)(iii): { title: Idle sessions end }
      164.312(a)(2)(iv):
        title: Encrypting stored data
        cwe: [311, 321, 329, 1204]
        rules: [short-key, weak-cipher]
      164.312(b): { title: Recording system activity, cwe: [778], rules: [audit-log-not-validated] }
      164.312(c)(1):
        title: Guarding data from improper change or loss
        cwe: [89, 915, 943]
        rules: [destructive-migration, migration-changes-every-row, migration-grants-to-all]
      164.312(c)(2): { title: Proving that data is unaltered }
      164.312(d):
        title: Verifying who asks for access
        cwe: [306, 309, 798]
        rules: [jwt-read-unverified, jwt-verification-disabled]
      164.312(e)(1): { title: Protecting data as it moves, cwe: [295, 319, 322, 614] }
      164.312(e)(2)(ii):
        title: Encrypting data as it moves
        cwe: [319]
        rules: [obsolete-tls-version, weak-tls-policy]
      164.316(a): { title: Policies and procedures }
      164.316(b)(1): { title: Written records of policies and actions }
