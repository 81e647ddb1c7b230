# METADATA
# description: Holds the rules beneath this package to the schema of their facts.
# scope: subpackages
# schemas:
#   - input: schema.repo
package rules.repo
