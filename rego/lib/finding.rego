# METADATA
# description: Builds what a rule reports. The entry point adds the rule's id.
package lib.finding

# METADATA
# description: A finding at a span of the file being judged.
at(span) := {"span": span}

# METADATA
# description: A finding in a named file, for rules over the whole repository.
in_file(file, span) := {"file": file, "span": span}

# METADATA
# description: A finding at the sink of a flow, with the path that leads there.
along(flow) := {
	"file": flow.file,
	"span": flow.sink.span,
	"path": flow.path,
	"source_function": flow.source_function,
}

# METADATA
# description: The same finding with a message of its own in place of the rule's.
saying(finding, message) := object.union(finding, {"message": message})
