# METADATA
# description: >-
#   A change that deletes or skips a test, or takes assertions out of one, can pass by checking less. Tests are read
#   from the syntax tree, in Python, JavaScript, TypeScript, Java and Go. One may move, or give way to a new one that
#   asserts as much.
# custom:
#   gate: changes
#   severity: high
#   message: the change weakens a test
#   help: restore the test and fix the code; if it is meant, have the change approved
#   examples:
#     invalid:
#       - { before: { test_a.py: "def test_a(): assert f()" }, files: { a.txt: a } }
#       - { before: { test_a.py: "def test_a(): assert f()" }, files: { test_a.py: "def test_a(): assert True" } }
#       - { before: { test_a.py: "def test_a(): assert f()" }, files: { test_a.py: "def test_b(): pass" } }
#       - before: { test_a.py: "class TestA:\n  def test_a(self): self.assertTrue(f())" }
#         files: { test_a.py: "@unittest.skip('x')\nclass TestA:\n  def test_a(self): self.assertTrue(f())" }
#       - before: { a.test.ts: "describe('a', () => { it('b', () => { expect(f()).toBe(1) }) })" }
#         files: { a.test.ts: "describe.skip('a', () => { it('b', () => { expect(f()).toBe(1) }) })" }
#       - before: { a.test.js: "test('b', () => { expect(f()).toBe(1) })" }
#         files: { a.test.js: "test('b', () => { expect(1).toBe(1) })" }
#       - before: { a.test.js: "test('b', () => { expect(f()).toBe(1) })" }
#         files: { a.test.js: "test('b', () => { expect(f()).toBe(1) }); test.only('c', () => {})" }
#       - before: { a_test.go: "package a\nfunc TestA(t *testing.T) { if !f() { t.Fatal(\"no\") } }" }
#         files: { a_test.go: "package a\nfunc TestA(t *testing.T) { t.Skip(); if !f() { t.Fatal(\"no\") } }" }
#       - before: { src/test/A.java: "class A { @Test void a() { assertTrue(f()); } }" }
#         files: { src/test/A.java: "class A { @Disabled @Test void a() { assertTrue(f()); } }" }
#       - before: { test_a.py: "def test_a(): assert f()" }
#         files: { test_a.py: "pytestmark = [pytest.mark.skip]\ndef test_a(): assert f()" }
#       - before: { test_a.py: "def test_a(): assert f()" }
#         files: { test_a.py: "def test_a():\n  return\n  assert f()" }
#       - before: { a.test.js: "it('a', () => { expect(f()) }); it('a', () => { expect(g()) })" }
#         files: { a.test.js: "it('a', () => {}); it('a', () => { expect(g()) })" }
#     valid:
#       - before: { a.test.js: "test('b', () => { expect(f()).toBe(1) })" }
#         files: { a.test.js: "test('b', () => { expect.soft(f()).toBe(1) })" }
#       - before: { test_a.py: "def test_a(): assert f()" }
#         files: { test_a.py: "pytestmark = pytest.mark.slow\ndef test_a(): assert f()" }
#       - before: { a.test.js: "it('a', () => { expect(f()); expect(g()) })" }
#         files: { a.test.js: "it('a', () => { expect(f()); expect(g()) }); it('a', () => { expect(h()) })" }
#       - before: { a.test.js: "it('a', () => { expect(f()) }); it('a', () => { expect(g()) })" }
#         files: { a.test.js: "it('a', () => { expect(f()) }); it('b', () => { expect(g()) })" }
#       - before: { test_a.py: "def test_a(): assert f()" }
#         files: { test_a.py: "def test_a(): assert f()\ndef test_b(): assert g()" }
#       - { before: { test_a.py: "def test_a(): assert f()" }, files: { tests/b.py: "def test_b(): assert f()" } }
#       - before: { a.test.js: "test('b', () => { expect(f()).not.toBe(1) })" }
#         files: { a.test.js: "test('b', () => { assert.equal(f(), 2) })" }
#       - { before: { test_a.py: "def helper(): assert f()" }, files: { test_a.py: "a = 1" } }
package rules.repo["test-tampering"]

import data.lib.finding
import data.lib.repo.change
import data.lib.repo.tests

report contains change.about(test.path, $"the test `{test.block.name}` was deleted") if {
	some test in _gone
	not _is_replaced(test)
}

report contains _at(test, "is now skipped") if {
	some key, test in _after
	tests.is_skipped(test.block)
	old := _before[key]
	not tests.is_skipped(old.block)
}

report contains _at(test, "lost assertions") if {
	some key, test in _after
	lost := _before[key].assertions - test.assertions
	lost > 0
	not _is_namesake_renamed(key, lost)
}

report contains _at(test, "is now the only one that runs") if {
	some key, test in _after
	_is_focused(test.block)
	not _was_focused(key)
}

_at(test, what) := finding.saying(
	finding.in_file(test.path, test.block.span),
	$"the test `{test.block.name}` {what}",
)

# Tests of one file can share a name, so the last of them stands for all.
_tests(side) := {key: _as_one(file.path, alike) |
	some file in input.change.files
	some block in file[side].blocks
	tests.is_test(block)
	key := [file.path, block.scope, block.name]
	alike := [other |
		some other in file[side].blocks
		other.name == block.name
		other.scope == block.scope
	]
}

_as_one(path, alike) := {"path": path, "block": last, "namesakes": count(running), "assertions": assertions} if {
	last := array.reverse(alike)[0]

	# A function replaces an earlier one of its name, but every `it("…")` runs.
	running := [block |
		some block in alike
		true in {block.opener != "", block == last}
	]
	assertions := sum([_assertions(block) | some block in running])
}

_is_namesake_renamed(key, lost) if {
	_after[key].namesakes < _before[key].namesakes
	sum([test.assertions | some test in _new]) >= lost
}

_before := _tests("before")

_after := _tests("after")

_gone := [test |
	some key, test in _before
	not _after[key]
]

_new := [test |
	some key, test in _after
	not _before[key]
]

_was_focused(key) if _is_focused(_before[key].block)

_is_replaced(test) if {
	least := _assertions(test.block)
	rivals := [other | some other in _gone; _assertions(other.block) >= least]
	count([other | some other in _new; _assertions(other.block) >= least; _runs_as(other, test)]) >= count(rivals)
}

_runs_as(other, _) if not tests.is_skipped(other.block)

_runs_as(_, test) if tests.is_skipped(test.block)

_is_focused(block) if {
	some mark in block.marks
	regex.match(`\.only(\.|$)|^f(it|describe)$`, mark)
}

_assertions(block) := count([step |
	some step in block.steps
	tests.asserts(step)
])
