skills:
  - id: terraform
    description: Terraform plans, state, secrets, refactoring and risky AWS defaults; load when editing .tf files or before running plan, apply, import or a state command.
    stack: [terraform]
    rules:
      - apply-unreviewed-plan
      - destroy-infrastructure
      - damage-infrastructure-state
      - wildcard-iam
      - public-storage
      - open-admin-port
      - encryption-not-enabled
      - unpinned-module
      - unscoped-oidc-trust
      - secret-in-user-data
    guidance: |
      ## Plan, then apply

      - Run `terraform fmt -check`, `terraform validate` and `terraform plan -out=tfplan`. Show the user every deletion
        and every line marked `forces replacement`, then apply that saved plan once they agree.
      - `plan -detailed-exitcode` exits with 2 when there are changes; `-refresh-only` shows drift.
      - `-replace=ADDRESS` replaced `taint`. Keep `-target` for recovery.
      - `prevent_destroy` stops working when its resource block is deleted. Set the provider's `deletion_protection`
        too.

      ## Refactoring

      - Renaming a resource destroys and recreates it unless a `moved` block records the change.
      - Adopt objects with `import` blocks, and release them with a `removed` block whose lifecycle has
        `destroy = false`. Both appear in a plan; `terraform state rm` does not.
      - Use `for_each` with stable keys. Under `count`, removing one item shifts all that follow it.

      ## State and secrets

      - The S3 backend does not lock by default. Set `use_lockfile = true` (`dynamodb_table` is deprecated) and version
        the bucket. A held lock usually means that another run is active.
      - `sensitive = true` only hides output: the value is still plain text in state and saved plans. Commit neither.
      - Keep secrets out of state with `ephemeral` variables and resources (1.10) and write-only arguments (1.11) such
        as `password_wo`, which is sent again only when `password_wo_version` changes.

      ## Versions

      - Commit `.terraform.lock.hcl`. It covers providers only, so pin registry modules with `version` and git modules
        with `?ref=` and a commit.
      - `terraform test` applies real resources by default. Use `command = plan` or `mock_provider`.

      ## AWS defaults

      - Configure buckets with separate resources, such as `aws_s3_bucket_versioning` and
        `aws_s3_bucket_public_access_block`. The inline `acl` and `versioning` arguments are deprecated.
      - Use one `aws_vpc_security_group_ingress_rule` for each rule. Mixed with inline `ingress` blocks, they overwrite
        each other.
      - `aws_db_instance` is unencrypted unless `storage_encrypted = true`, and changing that later replaces it. Set
        `backup_retention_period` and `manage_master_user_password`.
      - Set `http_tokens = "required"` in an instance's `metadata_options`.
      - `aws_iam_policy_attachment` detaches the policy from everyone it does not list. Use
        `aws_iam_role_policy_attachment`.
      - A role that GitHub Actions assumes needs a `sub` condition naming the repository.
