# METADATA
# description: What the rules about a change share.
# schemas:
#   - input: schema.repo
package lib.repo.change

import data.lib.finding
import data.lib.settings

# METADATA
# description: A finding about a whole file.
about(path, message) := finding.saying(
	finding.in_file(path, {"line": 1, "column": 1, "end_line": 1, "end_column": 1}),
	message,
)

# METADATA
# description: The preset's limits, under the config's.
limits := object.union(object.get(settings.preset, "limits", {}), object.get(input.config, "limits", {}))
