use super::{YARN, node, reader, transcript};

#[track_caller]
fn told(body: &str, picks: &[usize]) -> String {
    transcript(YARN, &node("Start", body), picks)
}

#[test]
fn an_if_is_tested_once_and_takes_one_branch() {
    let body = "<<if $a == 0>>
            <<set $a to 1>>
            One
            <<if false>>
                No
            <<elseif $a is 1>>
                Two
            <<else>>
                No
            <<endif>>
        <<elseif $a == 1>>
            No
        <<endif>>
        <<if($a>1)>> No
        <<else>> Three
        <<endif>>";
    assert_eq!(told(body, &[]), "One / Two / Three / end");
}

#[test]
fn nested_options_fall_through_to_what_follows() {
    let body = "-> Eat
    -> Pie
        Yum
    -> Hidden <<if false>>
    -> Soup
    Full
// Between them.
-> Leave: now #tag
\t<<if true>>
\t-> Wave
\t<<endif>>

-> Another list
After";
    assert_eq!(
        told(body, &[1, 1, 1]),
        "[Eat|Leave: now] / [Pie|Soup] / Yum / Full / [Another list] / After / end"
    );
    assert_eq!(told(body, &[1, 2, 1]), "[Eat|Leave: now] / [Pie|Soup] / Full / [Another list] / After / end");
    assert_eq!(told(body, &[2, 1, 1]), "[Eat|Leave: now] / [Wave] / [Another list] / After / end");
}

#[test]
fn declarations_hold_without_being_run_and_formulas_follow_their_variables() {
    let setup = "<<declare $gold = 5 as Number>>\n<<declare $rich = $gold > 9>>\n<<declare $pet = .Cat>>
        <<enum Pet>>\n<<case Dog>>\n<<case Cat>>\n<<endenum>>\n<<enum Sky>>\n<<case Day = \"day\">>\n<<endenum>>";
    let start = "{$gold} {$rich} {Sky.Day} {$pet == Pet.Dog} {$pet == Pet.Cat}
        <<set $gold *= 1 + 2>><<set $gold -= 1>><<set $gold /= 2>><<set $gold %= 4>><<set $gold+=7>>
        {$gold} {$rich}";
    let content = node("Setup", setup) + &node("Start", start);
    assert_eq!(transcript(YARN, &content, &[]), "5 false day false true / 10 true / end");
}

#[test]
fn speakers_comments_tags_and_escapes_are_taken_apart() {
    let body = r#"Old Tom: Hi: you. #line:a1 #warm // a note
        {"A" + "da"}: At 10:30, in C# \#1 \{x\} \<\<y>> https:\/\/z \\
        Sign\: closed
        At 10:30 sharp
        <<play "a >> b" {1 + 1}>> // a note
        <<settings>>"#;
    assert_eq!(
        told(body, &[]),
        r#"Old Tom> Hi: you. / Ada> At 10:30, in C# #1 {x} <<y>> https://z \ / Sign: closed / At 10:30 sharp / <play "a >> b" 2> / <settings> / end"#
    );
}

#[test]
fn markup_is_left_out_or_stands_for_its_text() {
    let lines = [
        ("Oh, [wave size=2]hi [b]there[/wave]![/]", "Oh, hi there!"),
        ("A [pause=500/] B", "A B"),
        (r"[sighs] \[b\]Well[ 1 + 2 ]", "[sighs] [b]Well[ 1 + 2 ]"),
        ("[nomarkup][b]x[/b][/nomarkup]", "[b]x[/b]"),
        (r#"{"[b]x[/b]"}"#, "[b]x[/b]"),
        (r#"[select value={"f"} m="he" f="she: yes" /] came"#, "she: yes came"),
        (
            r#"[plural value={1} one="a pie" other="% pies"/], [plural value={4} one="a pie" other="% pies"/]"#,
            "a pie, 4 pies",
        ),
        (r#"[ordinal value=23 one="%st" two="%nd" few="%rd" other="%th"/]"#, "23rd"),
    ];
    for (written, shown) in lines {
        assert_eq!(told(written, &[]), format!("{shown} / end"));
    }
}

#[test]
fn a_visit_counts_when_it_is_over_and_a_detour_comes_back() {
    let start = r#"{visited("Start")}
        <<detour Aside>>
        <<detour {"Asi" + "de"}>>
        <<detour Away>>
        Never"#;
    let content = node("Aside", "Aside {visited_count(\"Aside\")}\n<<return>>\nNever")
        + &node("Start", start)
        + &node("Away\ntracking: never", "<<jump Last>>")
        + &node("Last", r#"{visited("Start")} {visited("Away")}"#);
    assert_eq!(transcript(YARN, &content, &[]), "false / Aside 0 / Aside 1 / true false / end");
}

#[test]
fn once_runs_a_block_a_line_or_an_option_one_time() {
    let body = "<<once>>\nHello\n<<else>>\nAgain\n<<endonce>>
Late <<once if visited(\"Start\")>>
-> Ask <<once>>
-> Stay
-> Go
    <<stop>>
<<jump Start>>";
    assert_eq!(
        told(body, &[2, 1, 2]),
        "Hello / [Ask|Stay|Go] / Again / Late / [Ask|Stay|Go] / Again / [Stay|Go] / end"
    );
}

#[test]
fn a_line_group_says_the_most_particular_first_and_each_before_any_again() {
    let body = "=> a\n=> b\n=> never <<if false>>\n=> c <<if true>>\n    after c\n<<if visited_count(\"Start\") < 5>>\n<<jump Start>>\n<<endif>>";
    let printed = reader(YARN, &node("Start", body), &[]).run(20).printed();
    assert_eq!(printed.len(), 9);
    for round in printed.chunks_exact(4) {
        assert!(round == ["c", "after c", "a", "b"] || round == ["c", "after c", "b", "a"], "{printed:?}");
    }
}

#[test]
fn a_node_group_enters_the_best_node_that_may_run() {
    let content = node(
        "Start",
        "<<detour G>>\n<<detour G>>\n<<detour G>>\n<<detour None>>\n{has_any_content(\"None\")}",
    ) + &node("G\nwhen: always", "plain")
        + &node("G\nwhen: once\nwhen: true", "first")
        + &node("G\nwhen: $sword", "armed")
        + &node("None\nwhen: false", "never");
    assert_eq!(transcript(YARN, &content, &[]), "first / plain / plain / false / end");
}

#[test]
fn the_files_of_a_folder_or_a_yarn_project_share_their_nodes_and_declarations() {
    let own = node("Start", "{$gold}\n<<detour Own>>\n<<jump Far>>") + &node("Own", "mine");
    let other = node("Own", "theirs") + &node("Far", "far\n<<declare $gold = 3>>");
    let beside = reader("story/b.yarn", &own, &[]).file("story/a.yarn", &other);
    let above =
        reader("story/b/b.yarn", &own, &[]).file("story/a.yarn", &other).file("story/s.yarnproject", "{}");
    for project in [beside, above] {
        assert_eq!(project.run(9).printed(), ["3", "mine", "far", "end"]);
    }
}

#[test]
fn a_file_reads_the_same_with_any_line_ends_and_encoding() {
    let plain =
        format!("# file tag\n// note\n{}", node("A\ntags: x\nposition: 1,2", "Zoé: Où?  \n-> Là\n\tOui"));
    let windows = format!("\u{feff}{}", plain.replace('\n', "\r\n"));
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for form in [windows.into_bytes(), utf16, plain.replace('\n', "\r").into_bytes()] {
        assert_eq!(
            reader(YARN, "", &[1]).file(YARN, form).run(9).printed(),
            ["Zoé> Où?", "[Là]", "Oui", "end"]
        );
    }
}

#[test]
fn markup_may_name_the_speaker_and_a_colon_in_the_middle_of_it_names_none() {
    for (line, shown) in [
        (r#"[character name="Bob"]Bob: [/character]Hi"#, "Bob> Hi"),
        (r#"[character name="Bob" /] Note: hi"#, "Bob> Note: hi"),
        (r#"[character name="Bob"]Hi there[/character]"#, "Bob> Hi there"),
        ("[b]Warning: keep out[/b]", "Warning: keep out"),
        ("[b]Bob:[/b] [i]hi[/i]", "Bob> hi"),
        ("[wave]Bob[/wave]: [wave]hi[/]", "Bob> hi"),
    ] {
        assert_eq!(transcript(YARN, &node("Start", line), &[]), format!("{shown} / end"));
    }
}
