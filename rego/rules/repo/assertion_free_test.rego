# METADATA
# description: >-
#   A test that asserts nothing passes whatever the code returns. An assertion of constants, such as `assert True`, is
#   none. A call of a helper counts when the helper is in the same file and asserts, or is named like one that does.
# custom:
#   gate: test-quality
#   severity: medium
#   confidence: medium
#   skip: [generated, vendored]
#   message: the test asserts nothing
#   help: assert what the code should return or change
#   examples:
#     invalid:
#       - files:
#           test_a.py: |
#             def test_a(): f()  # finding
#             def test_b(): assert True  # finding
#           a.test.ts: |
#             it("a", () => { f(); }); // finding
#             test("b", () => { expect(true).toBe(true); }); // finding
#           src/test/A.java: "class A { @Test void a() { f(); assertTrue(true); } } // finding"
#           a_test.go: "package a\nfunc TestA(t *testing.T) { f() } // finding"
#     valid:
#       - files:
#           test_a.py: |
#             def same(a): assert a == 1
#             def round_trip(a): same(f(a))
#             def test_a(): round_trip(1)
#             def test_b():
#                 def test_inner(): pass
#                 with pytest.raises(KeyError): f()
#             def test_c(): mock.assert_called_with(1)
#             @pytest.fixture
#             def test_client(): return f()
#             @pytest.mark.skip
#             def test_d(): pass
#           a.test.ts: |
#             it("a", () => { f().should.equal(1); });
#             it("b", async () => { await request(app).get("/").expect(200); });
#             test("c", (t) => { t.is(f(), 1); });
#             test.step("d", () => { f(); });
#           src/test/A.java: |
#             class A { @Test void a() { verify(mock).f(); } @Test(expected = E.class) void b() { f(); } }
#           a_test.go: |
#             package a
#             func TestA(t *testing.T) { roundTrip(t, 1) }
#             func TestMain(m *testing.M) { m.Run() }
package rules.repo["assertion-free-test"]

import data.lib.repo.quality
import data.lib.repo.tests

report contains quality.at(file, block.span, $"the test `{block.name}` asserts nothing") if {
	some file in quality.files
	silent := [block | some block in file.blocks; _is_case(file, block); not _checks(block)]
	count(silent) > 0
	helpers := {block.name | some block in file.blocks; block.opener == ""; _checks(block)}
	calls := {name: called |
		some {"name": name, "opener": ""} in file.blocks
		called := {callee | some block in file.blocks; block.name == name; some callee in _callees(block)}
	}
	some block in silent
	tests.is_test(block)
	not tests.is_skipped(block)
	count(graph.reachable(calls, _callees(block)) & helpers) == 0
}

_callees(block) := {quality.last(step.callee) | some step in block.steps}

_is_case(file, block) if {
	file.language == "python"
	contains(quality.last(replace(trim_suffix(file.path, ".py"), "/", ".")), "test")
	not strings.any_suffix_match(block.marks, "fixture")
	not strings.any_prefix_match(block.scope, "test")
}

_is_case(file, block) if {
	file.language == "javascript"
	quality.last(block.opener) in {"it", "test", "specify", "only", "each", "concurrent"}
}

_is_case(file, block) if {
	file.language == "java"
	strings.any_suffix_match(block.marks, "Test")
}

_is_case(file, block) if {
	file.language == "go"
	endswith(file.path, "_test.go")
	startswith(block.name, "Test")
	block.opener == ""
	block.name != "TestMain"
}

_checks(block) if {
	some step in block.steps
	_is_check(step)
}

_is_check(step) if step.has_test

_is_check(step) if {
	not step.is_constant
	some word in ["assert", "expect", "should", "check", "verif", "must", "raises", "warns", "throws", "rejects"]
	contains(lower(step.callee), word)
}

_is_check(step) if tests.asserts(step)
