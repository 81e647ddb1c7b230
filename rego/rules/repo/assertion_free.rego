# METADATA
# description: >-
#   A test that asserts nothing passes whatever the code returns. An assertion of constants, such as `assert True`, is
#   none. A call of a helper counts when the helper is in the same file and asserts, or is named like one that does.
#   So does a method of a base class. A test that only proves that nothing crashes is reported.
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
#             def test_e(self): self.round_trip_of_base(1)
#             def test_f(self): self.assertParses("a")
#             def test_g(self):
#                 eq = self.assertEqual
#                 eq(f(), 1)
#             def test_h():
#                 if f(): assert False
#             @pytest.fixture
#             def test_client(): return f()
#             @pytest.mark.skip
#             def test_d(): pass
#           a.test.ts: |
#             it("a", () => { f().should.equal(1); });
#             it("b", async () => { await request(app).get("/").expect(200); });
#             test("c", (t) => { t.is(f(), 1); });
#             const same = (a) => { expect(a).toBe(1); };
#             it("e", () => { same(f()); });
#             it("f", () => { type A = Expect<Equal<B, C>>; });
#             it("g", (done) => { f({ end: done }); });
#             it("h", () => {
#               // @ts-expect-error it takes no argument
#               f(1);
#             });
#             test.step("d", () => { f(); });
#           src/test/A.java: |
#             class A { @Test void a() { verify(mock).f(); } @Test(expected = E.class) void b() { f(); } }
#           src/test/B.java: "class B { @Test void a() { assertNull(new C() { void c() {} }); } }"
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
	helpers := {block.name | some block in file.blocks; block.opener in {"", "="}; _checks(block)}
	calls := {name: called |
		some name in {block.name | some block in file.blocks; block.opener in {"", "="}}
		called := union({_callees(block) | some block in file.blocks; block.name == name})
	}
	some block in silent
	not block.is_inner
	not tests.is_skipped(block)
	not _calls_inherited(block, calls)
	not _expects_type_error(file, block.span.line)
	count(graph.reachable(calls, _callees(block)) & helpers) == 0
}

_callees(block) := {quality.last(step.callee) | some step in block.steps}

_is_case(file, block) if {
	file.language == "python"
	startswith(block.name, "test")
	contains(quality.last(replace(trim_suffix(file.path, ".py"), "/", ".")), "test")
	not endswith(file.path, "conftest.py")
	not strings.any_suffix_match(block.marks, "fixture")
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

_checks(block) if block.has_other_check

_checks(block) if "expected" in block.marks

_checks(block) if {
	some step in block.steps
	_is_check(step, lower(step.callee))
}

_is_check(step, _) if step.has_test

_is_check(step, callee) if {
	not _is_empty(step, callee)
	some word in ["assert", "expect", "should", "check", "verif", "must", "raises", "warns", "fail", "fatal", "panic"]
	contains(callee, word)
}

_is_check(_, callee) if strings.any_prefix_match(callee, ["require.", "t.error", "benchmark"])

_is_check(_, callee) if strings.any_prefix_match(quality.last(callee), ["test", "throws", "deprecated_call"])

# AVA and tape assert through `t`. Go's own methods on it begin with a capital.
_is_check(step, callee) if {
	startswith(callee, "t.")
	substring(step.callee, 0, 3) == substring(callee, 0, 3)
}

# A project's own `assertParses("a")` does the work itself, so only the plain assertions need more than constants.
_is_empty(step, callee) if {
	step.is_constant
	true in {
		split(callee, ".")[0] in {"assert", "expect"},
		quality.last(callee) in {"asserttrue", "assertfalse", "assertequal", "assertequals", "assertthat"},
		startswith(callee, "assertthat."),
	}
	not endswith(callee, "fail")
}

# A method that the file does not define is a base class's, and may assert.
_calls_inherited(block, calls) if {
	some step in block.steps
	method := quality.last(step.callee)
	step.callee == $"self.{method}"
	not startswith(method, "assert")
	not calls[method]
}

_expects_type_error(file, line) if {
	some directive in file.directives
	startswith(directive.text, "@ts-expect-error")
	directive.span.line > line
	every block in file.blocks {
		true in {block.span.line <= line, block.span.line > directive.span.line}
	}
}
