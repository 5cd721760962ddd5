//! `expect`.

use super::{assert_each_fails, assert_passes, game, with_test};

#[test]
fn checks_pass_for_what_they_describe() {
    let code = r#"
        local hero, ring, other = play.find("Hero"), {}, {}
        ring.next, other.next = ring, other
        hero.opacity = 0.3
        expect(hero.opacity).toBe(0.3)
        expect(hero.opacity).toBeBetween(0, 0.3)
        expect({ 1, { at = hero.position, who = hero } }).toBe({ 1, { at = vector.create(8, 8), who = hero } })
        expect(ring).toBe(other)
        expect(nil).toBe(nil)
        expect(0 / 0).toBe(0 / 0)
        expect(16777216).never.toBe(16777217)
        expect(false).never.toBe(nil)
        expect(1.0005).toBeNear(1)
        expect(hero.position).toBeNear(vector.create(11, 12), 5)
        expect(2).toBeAbove(1)
        expect(1).toBeBelow(2)
        expect("50% off").toContain("% o")
        expect({ "a", { 2 } }).toContain({ 2 })
        expect(function() hero:trip() end).toFail("tripped")
        expect(function() expect(1).toBe(2) end).toFail("expected 2")
        local two = expect(2)
        two.toBeAbove(1)
        two.never.toBe(3)
        expect(function() wait(0.1) end).never.toFail()"#;
    assert_passes(&with_test(game(), "", code));
}

#[test]
fn a_check_that_fails_says_what_it_expected_and_found() {
    assert_each_fails(&[
        ("expect(1 + 1).toBe(3)", "expected 3, found 2"),
        ("expect('1', 'the score').toBe(1)", r#"the score: expected 1, found "1""#),
        ("expect(0.1 + 0.2).toBe(0.3)", "expected 0.3, found 0.30000000000000004"),
        (r#"expect('a\n"b"').toBe(nil)"#, r#"expected nil, found "a\n\"b\"""#),
        ("expect(play.find('Hero')).toBe(true)", "expected true, found Sprite(Hero)"),
        (
            "expect({ 1, { hp = 2 } }).toBe({ 1, { hp = 3 } })",
            "expected { 1, { hp = 3 } }, found { 1, { hp = 2 } }; [2].hp is 2, not 3",
        ),
        ("expect({ 1, 2 }).toBe({ 1 })", "expected { 1 }, found { 1, 2 }; [2] is 2, not nil"),
        ("local t = {} t[1] = t expect(t).toBe(1)", "expected 1, found { { { { ... } } } }"),
        ("expect(2).never.toBe(2)", "did not expect 2, found 2"),
        ("expect(0 / 0).toBeNear(1)", "toBeNear: what was found must be a number, not NaN"),
        ("expect(1.01).toBeNear(1)", "expected 1 give or take 0.001, found 1.01"),
        (
            "expect(vector.create(3, 4.5)).toBeNear(vector.zero, 5)",
            "expected (0, 0) give or take 5, found (3, 4.5)",
        ),
        ("expect(1).toBeAbove(1)", "expected more than 1, found 1"),
        ("expect(1).toBeBelow(1)", "expected less than 1, found 1"),
        ("expect(3).toBeBetween(1, 2)", "expected 1 to 2, found 3"),
        ("expect('abc').toContain('.')", r#"expected a text with ".", found "abc""#),
        ("expect({ 1 }).toContain(2)", "expected a list with 2, found { 1 }"),
        ("expect(function() end).toFail()", "expected an error, found none"),
        ("expect(function() error('a') end).toFail('b')", r#"expected an error with "b", found "a""#),
        ("assert(false, 'my own words')", "my own words"),
    ]);
}

#[test]
fn a_check_that_is_miswritten_never_passes() {
    assert_each_fails(&[
        ("expect(1 == 2)", "this checks nothing; end it with a check, as in expect(value).toBe(true)"),
        (
            "local _ = expect(1).toBe",
            "this checks nothing; end it with a check, as in expect(value).toBe(true)",
        ),
        (
            "local _ = expect(1).never",
            "this checks nothing; end it with a check, as in expect(value).toBe(true)",
        ),
        (
            "local _ = expect(1).never.toBe",
            "this checks nothing; end it with a check, as in expect(value).toBe(true)",
        ),
        ("return 1 == 2", "the test returned false; to see why, check with expect(found).toBe(expected)"),
        ("expect(1):toBe(1)", "call toBe with a dot, as in expect(value).toBe(...)"),
        ("expect(nil).never.toBeAbove(1)", "toBeAbove: what was found must be a number, not nil"),
        ("expect(1).toBeBetween(1)", "toBeBetween: the bound must be a number, not nil"),
        ("expect(nil).never.toContain(1)", "toContain looks in a text or a list, not in nil"),
        (
            "expect(1).toEqual(1)",
            r#"there is no check "toEqual"; there are toBe, toBeAbove, toBeBelow, toBeBetween, toBeNear, toContain, toFail"#,
        ),
    ]);
}

#[test]
fn a_failed_check_fails_its_test_even_if_its_error_is_caught() {
    let caught = "expected 2, found 1 (catching its error does not pass a check)";
    assert_each_fails(&[
        ("coroutine.resume(coroutine.create(function() expect(1).toBe(2) end))", caught),
        (
            "coroutine.resume(coroutine.create(function() wait(0.1) expect(1).toBe(2) end)) wait(1)",
            "expected 2, found 1",
        ),
        ("pcall(expect(1).toBe, 2) expect(1).toBe(1)", caught),
        ("pcall(expect(1).toBe, 2) expect(function() expect(1).toBe(2) end).toFail()", caught),
        ("expect(function() pcall(expect(1).toBe, 2) error('a') end).toFail()", caught),
        (
            "pcall(expect(nil).toBeAbove, 1)",
            "toBeAbove: what was found must be a number, not nil (catching its error does not pass a check)",
        ),
    ]);
}
