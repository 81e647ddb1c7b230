# METADATA
# description: Judges one tool call of an agent.
package entry.action

import data.lib.action.calls
import data.lib.action.match

objections := match.objections

refusals := calls.refusals

attended := calls.attended
