# METADATA
# description: Holds the rules beneath this package to the schema of their facts.
# scope: subpackages
# schemas:
#   - input: schema.action
package rules.action
