use playfield::Options;

use super::{XML, YARN, node, reader, steps, transcript};

fn in_xml(text: &str) -> String {
    let escaped = text.replace('&', "&amp;").replace('<', "&lt;");
    steps(&format!("<line text='{escaped}'/>"))
}

#[track_caller]
fn assert_values(file: &str, cases: &[(&str, &str)]) {
    for (expression, value) in cases {
        let text = format!("={{{expression}}}");
        let content = if file == XML { in_xml(&text) } else { node("A", &text) };
        assert_eq!(transcript(file, &content, &[]), format!("={value} / end"), "{expression}");
    }
}

#[test]
fn operators_bind_and_convert_as_documented() {
    assert_values(
        XML,
        &[
            ("1 + 2 * 3 - 8 / 4 % 3", "5"),
            ("10 - 3 - 2", "5"),
            ("-(1 + .5) * 2", "-3"),
            ("0.1 + 0.2", "0.3"),
            ("1 / 0 + 5 % 0 + -0", "0"),
            ("not 0 == 2", "false"),
            ("true or true and false", "true"),
            ("1 lt 2 && 2 lte 2 && 3 gt 2 && 3 >= 3 && 1 neq 2 && 1 is 1 && 1 = 1", "true"),
            ("0 == 1 < 1", "true"),
            (r#""a" + 1 + true"#, "a1true"),
            (r#""2" * "x" + "3" * true"#, "3"),
            (r#""1.0" == "1""#, "false"),
            (r#""1.0" == 1"#, "true"),
            (r#"!"" and "0""#, "true"),
            ("$never.set + 1", "1"),
            (r#"$name == "Ada" or $name != "" or $name != false"#, "false"),
        ],
    );
}

#[test]
fn yarn_has_its_own_precedence_and_escapes() {
    assert_values(
        YARN,
        &[
            ("true or true and false", "false"),
            ("0 == 1 < 1", "true"),
            ("2 == 1 < 3", "false"),
            ("true xor true", "false"),
            (r#""a \"}\" " + $unset + "b""#, r#"a "}" b"#),
        ],
    );
}

#[test]
fn the_standard_functions_give_what_yarn_s_do() {
    assert_values(
        YARN,
        &[
            ("min(2, -1) + max(2, 7)", "6"),
            (r#"round(2.6) + " " + round_places(3.14159, 2)"#, "3 3.14"),
            (r#"floor(-1.5) + " " + ceil(1.2) + " " + int(-1.5)"#, "-2 2 -1"),
            (r#"inc(2) + " " + inc(2.2) + " " + dec(2) + " " + dec(2.2)"#, "3 3 1 2"),
            ("decimal(4.51)", "0.51"),
            (
                r#"string(1) + format_invariant(2.5) + (number("2") + 1) + bool("False") + bool(2)"#,
                "12.53falsetrue",
            ),
        ],
    );
}

#[test]
fn dice_cover_their_range_and_follow_the_seed() {
    let rolls = "{dice(3)}{random_range(5, 4)}{7 + floor(random() * 2)}".repeat(100);
    let roll = |seed| {
        let mut options = Options::default();
        options.seed = seed;
        reader(XML, &in_xml(&rolls), &[]).start_with(options).step(1).printed().remove(0)
    };
    let faces: std::collections::BTreeSet<_> = roll(1).chars().collect();
    assert_eq!(String::from_iter(faces), "1234578");
    assert_eq!(roll(1), roll(1));
    assert_ne!(roll(1), roll(2));
}

#[test]
fn a_long_expression_works_and_a_deep_one_is_refused() {
    assert_values(XML, &[(&format!("0{}", "+1".repeat(50_000)), "50000")]);
    for deep in ["(", "-", "not ", "int("] {
        let problems = reader(XML, &in_xml(&format!("{{{}1}}", deep.repeat(50_000))), &[]).check();
        assert!(problems.len() == 1 && problems[0].ends_with("it nests more than 64 deep"), "{problems:?}");
    }
}
