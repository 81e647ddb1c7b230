# METADATA
# description: Knows tests and assertions in the blocks of a test file.
package lib.repo.tests

# METADATA
# description: A runner would run the block as a test.
# scope: document
is_test(block) if regex.match(`^[xf]?(it|test|specify)(\.|$)|^\w+\.Run$`, block.opener)

is_test(block) if {
	block.opener == ""
	regex.match(`^(test|Test|Fuzz)`, block.name)
}

is_test(block) if {
	some mark in block.marks
	endswith(mark, "Test")
}

# METADATA
# description: The test does not run, or may fail.
# scope: document
is_skipped(block) if {
	some mark in block.marks
	regex.match(`(^|\.)(skip\w*|todo|xfail|fail(s|ing)|expectedFailure|Disabled|Ignore)(\.|$)`, mark)
}

is_skipped(block) if {
	some mark in block.marks
	mark in {"xit", "xtest", "xdescribe"}
}

is_skipped(block) if {
	some step in block.steps
	regex.match(`^(pytest\.(skip|xfail)|self\.skipTest|(t|ctx|context)\.skip|\w+\.Skip(f|Now)?)$`, step.callee)
}

# METADATA
# description: The step can fail the test. An assertion of constants cannot.
# scope: document
asserts(step) if {
	not step.is_constant
	regex.match(`(^|\.)_?(assert\w*|expect|verify\w*|check[A-Z_]\w*|raises)$|^(assert|require)\.\w+$`, step.callee)
}

asserts(step) if {
	not step.is_constant
	step.callee in {"expect.soft", "expect.poll"}
}

asserts(step) if regex.match(`^(t|b|tb)\.(Error|Fatal|Fail)(f|Now)?$|(^|\.)fail$|\.assert_\w+$`, step.callee)

# METADATA
# description: What sort of test a block is, or "" if it is none.
kind(block) := "" if {
	not is_test(block)
} else := "skipped" if {
	is_skipped(block)
} else := "property" if {
	some names in [[block.name, block.opener], block.marks, [step.callee | some step in block.steps]]
	some name in names
	regex.match(`(^|\.)(given|prop|Property|property|asyncProperty)$|^quick\.Check|^Fuzz`, name)
} else := "example"
