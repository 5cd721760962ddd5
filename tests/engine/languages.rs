//! Translation tables, `@key`, and switching language.

use playfield::Options;
use serde_json::{Value as Json, json};

use crate::support::{Project, playfield};

const TABLE: &str =
    "key,en,fr\nplay,Play,Jouer\ncoins,\"{count} coins, {name}\",\"{count} pièces, {name}\"\n";
const LISTED: &str = r#"<asset path="text.csv" kind="Translation"/>"#;
const SCRIPTED: &str = r#"<node name="N"><script name="S"/></node>"#;

fn with_table(nodes: &str, attributes: &str, table: impl AsRef<[u8]>) -> Project {
    Project::new(nodes).settings(attributes, LISTED).file("text.csv", table)
}

fn saying(attributes: &str, table: impl AsRef<[u8]>, code: &str) -> Project {
    with_table(SCRIPTED, attributes, table).script("S", &format!("function S:ready() {code} end"))
}

fn label(text: &str) -> String {
    format!(r#"<node kind="Label" x="32" y="32" fontSize="16" text="{text}"><script name="S"/></node>"#)
}

#[test]
fn a_label_shows_its_key_in_the_current_language_and_follows_a_switch() {
    let looks = |text: &str| Project::new(&label(text)).script("S", "").run(1).picture().pixels;
    let switching = "function S:update() if game.step == 1 then game.locale = 'FR' end end";
    let mut run = with_table(&label("@play"), "", TABLE).script("S", switching).run(1);
    assert!(run.picture().pixels == looks("Play"));
    assert!(run.step(1).picture().pixels == looks("Jouer"));
    assert!(looks("Play") != looks("Jouer"));
}

#[test]
fn a_doubled_or_lone_at_sign_is_shown_and_an_unknown_key_shows_itself() {
    let run = with_table("", "", TABLE).run(0);
    let world = run.game.world();
    let shown = ["@@play", "@", "@nothing", "play"].map(|text| world.assets.languages.shown(text));
    assert_eq!(shown, ["@play", "@", "nothing", "play"]);
}

#[test]
fn scripts_list_the_languages_and_fill_in_placeholders() {
    let code = "print(game.locale, table.concat(game.locales(), '+'))
        print(game.translate('coins', { count = 3, name = '{count}' }))
        print(game.translate('@coins', { count = 0.5 }), game.translate('pair', { 'a', true }))";
    let table = format!("{TABLE}pair,{{2}}/{{1}}");
    assert_eq!(
        saying(r#"locale="fr""#, table, code).run(1).printed(),
        ["fr en+fr", "3 pièces, {count}", "0.5 pièces, {name} true/a"]
    );
}

#[test]
fn a_language_is_matched_loosely_and_falls_back_to_its_kin_and_then_the_first() {
    let table = "key,en,fr,fr_CA,pt-PT\na,A,Afr,Aca,Apt\nb,B,Bfr\nc,C";
    let code = "for _, name in { 'FR-ca', 'fr_BE.UTF-8', 'pt_BR' } do game.locale = name
        print(game.locale, game.translate('a'), game.translate('b'), game.translate('c')) end";
    assert_eq!(
        saying("", table, code).run(1).printed(),
        ["fr_CA Aca Bfr C", "fr Afr Bfr C", "pt-PT Apt B C"]
    );
}

#[test]
fn later_tables_add_languages_and_replace_texts_but_not_with_nothing() {
    let listed = format!(r#"{LISTED}<asset path="more.csv" kind="Translation"/>"#);
    let code = "for _, name in game.locales() do game.locale = name print(game.translate('play')) end";
    let project =
        saying("", TABLE, code).settings("", &listed).file("more.csv", "id;de;FR;en\nplay;Los;Partie;");
    assert_eq!(project.run(1).printed(), ["Play", "Partie", "Los"]);
}

#[test]
fn a_table_reads_the_same_however_a_spreadsheet_saved_it() {
    let plain = "key,en,fr\nhi,\"Hi, \"\"you\"\";\nsit\",Où\nno,no,non\n";
    let with = |separator: &str| plain.replace(',', separator).replace(&format!("Hi{separator}"), "Hi,");
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let forms: [Vec<u8>; _] = [
        plain.into(),
        with(";").into(),
        format!("\u{feff}sep=;\r\n{}", with(";").replace('\n', "\r\n")).into(),
        utf16(&format!("\u{feff}{}", with("\t"))),
        plain.chars().map(|c| c as u8).collect(),
        plain.replace('\n', "\r").into(),
        format!("```csv\n{plain}```").into(),
        "en,Key,fr\n\"Hi, \"\"you\"\";\nsit\",hi,Où\nno,no,non".into(),
        format!("Our texts, draft 2\n\n{}", with(";")).into(),
        format!("Our texts,,\n,,\nSaved,Monday,\n{plain},,\n# the end,of,it,all\n,ignored\nkey,en,fr").into(),
        ",,,,\n,,en,,fr,Notes\n,hi,\"Hi, \"\"you\"\";\nsit\",,Où,a greeting\n\n, no ,no,,non,,\n".into(),
    ];
    let code = "print(table.concat(game.locales()), game.translate('hi'), game.translate('no'))
        game.locale = 'fr' print(game.translate('hi'))";
    for form in forms {
        let project = saying("", &form, code);
        let shown = String::from_utf8_lossy(&form);
        assert_eq!(project.check(), [""; 0], "{shown}");
        assert_eq!(project.run(1).printed(), ["enfr Hi, \"you\";\nsit no", "Où"], "{shown}");
    }
}

#[test]
fn spaces_round_a_text_count_unless_the_header_has_them_too() {
    let read = |table: &str| saying("", table, "print(`[{game.translate('a')}]`)").run(1).printed();
    assert_eq!(read("key,en\na,Score: "), ["[Score: ]"]);
    assert_eq!(read("key, en\na, \"Score:\" "), ["[Score:]"]);
}

#[test]
fn a_row_that_looks_like_a_header_is_still_a_row() {
    let project = saying(
        "",
        "name,English,Spanish\nno,no,no\nkey,Key,Llave",
        "print(game.locale, game.translate('key'))",
    );
    assert_eq!(project.run(1).printed(), ["English Key"]);
}

#[test]
fn check_finds_unknown_keys_wherever_they_are_written() {
    let nodes = "<node kind=\"Label\" text=\"@paly\"/>\n<node kind=\"Label\" text=\"@@paly\"/>
        <node kind=\"Menu\"><item label=\"@play\"/><item label=\"@quit\"/></node>";
    let code = "function S:ready()\nself.node.text = '@coin'\ngame.translate('gone')\ngame.locale = 'de'
        print('@item.' .. 1, '@', '@play', ('@item%d'):format(1), game.locale == 'es') end";
    let project = with_table(nodes, "", TABLE).component("Sign", r#"<node kind="Label" text="@sign"/>"#);
    assert_eq!(
        project.script("S", code).check(),
        [
            r#"Sign.component.xml:2 unknown-key: no translation table has the key "sign""#,
            r#"Main.scene.xml:2 unknown-key: no translation table has the key "paly"; did you mean "play"?"#,
            r#"Main.scene.xml:4 unknown-key: no translation table has the key "quit""#,
            r#"S.luau:2 unknown-key: no translation table has the key "coin"; did you mean "coins"?"#,
            r#"S.luau:3 unknown-key: no translation table has the key "gone""#,
            r#"S.luau:4 unknown-name: no translation table has the language "de"; they have en, fr"#,
        ]
    );
}

#[test]
fn check_finds_gaps_and_slips_at_their_rows() {
    let table = "key,en,fr,de,fr_CA\r\n\r\na,\"two\r\nlines\",x,y\r\nb,B\r\nc,{n},{m},{n}\r\na,A\r\nd,1,2,3,4,5\r\ne,\"open,2,3\r\nf,1,2,3";
    assert_eq!(
        with_table("", r#"locale="it""#, table).check(),
        [
            r#"project.xml:1 unknown-name: no translation table has the language "it"; they have en, fr, de, fr_CA"#,
            r#"text.csv:5 missing-translation: "b" has no text in fr, de, fr_CA"#,
            r#"text.csv:6 bad-value: "c" has {m} in fr but not in en"#,
            r#"text.csv:7 duplicate: the key "a" is on line 3 too; the later texts count"#,
            r#"text.csv:8 bad-value: "5" is under no language; ignoring it"#,
            "text.csv:9 bad-value: a quote is left open, so this row takes in the next",
            r#"text.csv:9 missing-translation: "e" has no text in fr, de, fr_CA"#,
        ]
    );
}

#[test]
fn a_column_that_is_hardly_a_language_is_reported() {
    assert_eq!(
        with_table("", "", "key,en,fil,Status\na,A,B,done").check(),
        [r#"text.csv:1 bad-value: "Status" is no language's code, though it is read as a language"#]
    );
}

#[test]
fn a_file_that_is_no_table_is_refused_and_an_unlisted_one_is_left_alone() {
    let problem = |table: &str| with_table("", "", table).check();
    assert_eq!(problem(""), ["text.csv:1 invalid-file: the table names no languages"]);
    assert_eq!(problem("PK\u{3}\u{4}\0\0,x"), ["text.csv:1 invalid-file: the table is not text"]);
    assert_eq!(
        problem("key,en\n<<<<<<< ours\n"),
        ["text.csv:2 invalid-file: the file has merge conflict markers"]
    );
    assert_eq!(Project::new("").file("scores.csv", "12").check(), [""; 0]);
}

#[test]
fn a_wrong_key_or_language_at_run_time_is_a_warning_at_the_script_s_line() {
    let mut run =
        saying("", TABLE, "game.locale = 'd' .. 'e'\nprint(game.locale, game.translate('pla' .. 't'))")
            .start();
    assert_eq!(run.step(1).printed(), ["en plat"]);
    assert_eq!(
        run.problems(),
        [
            r#"S.luau:1 unknown-name: no translation table has the language "de"; they have en, fr"#,
            r#"S.luau:2 unknown-key: no translation table has the key "plat"; did you mean "play"?"#,
        ]
    );
}

#[test]
fn the_locale_flag_beats_the_project_and_an_unknown_one_is_an_error() {
    let project = saying(r#"locale="en""#, TABLE, "print(game.translate('play'))");
    let mut options = Options::default();
    options.locale = Some("fr-CH".into());
    assert_eq!(project.start_with(options).step(1).printed(), ["Jouer"]);

    let folder = project.on_disk();
    let run = |locale| playfield(&folder, &["run", ".", "--headless", "--frames", "1", "--locale", locale]);
    assert_eq!(run("fr").stdout, "Jouer\n");
    let refused = run("de");
    assert_eq!(refused.status, 1);
    assert!(refused.stderr.contains("they have en, fr"), "{}", refused.stderr);
}

#[test]
fn a_replay_ignores_the_system_s_language() {
    let folder = saying("", TABLE, "print(game.locale)").on_disk();
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_playfield"));
    command.current_dir(&folder).args(["run", ".", "--headless", "--frames", "1"]);
    assert_eq!(command.env("LANGUAGE", "fr").env("LC_ALL", "fr_FR.UTF-8").output().unwrap().stdout, b"en\n");
}

#[test]
fn inspect_and_check_take_a_table() {
    let folder = with_table("", "", "key;en;fr\nplay;Play;Jouer\nquit;Quit;").on_disk();
    let shown: Json = serde_json::from_str(&playfield(&folder, &["inspect", "text.csv"]).stdout).unwrap();
    let texts = json!({ "play": { "en": "Play", "fr": "Jouer" }, "quit": { "en": "Quit" } });
    assert_eq!(shown, json!({ "locales": ["en", "fr"], "texts": texts }));
    let checked = playfield(&folder, &["check", "text.csv", "--deny-warnings"]);
    assert_eq!(checked.status, 1);
    assert!(checked.stderr.starts_with("text.csv:3:1: warning[missing-translation]"), "{}", checked.stderr);
}

#[test]
fn chinese_takes_the_column_in_its_own_script() {
    for (columns, wanted, taken) in [
        ("zh_CN,zh_TW", "zh-Hant", "zh_TW"),
        ("zh_CN,zh_TW", "zh-Hant-TW", "zh_TW"),
        ("zh,zh_TW", "zh_HK.UTF-8", "zh_TW"),
        ("zh_TW,zh_CN", "zh-Hans-HK", "zh_CN"),
        ("zh_TW,zh_CN", "zh", "zh_CN"),
        ("zh_Hans,zh_Hant", "zh_MO", "zh_Hant"),
        ("zh_TW,zh_HK", "zh-Hant-HK", "zh_HK"),
        ("fr,zh_CN", "zh_TW", "zh_CN"),
    ] {
        let (locale, table) = (format!(r#"locale="{wanted}""#), format!("key,en,{columns}\na,A,B,C"));
        assert_eq!(saying(&locale, table, "print(game.locale)").run(1).printed(), [taken], "{wanted}");
    }
}

#[test]
fn a_table_that_is_garbled_by_its_encoding_is_warned_of() {
    let check = |row: &[u8]| with_table("", "", [b"key,en,xx\na,A,a\nb,B,", row].concat()).check();
    assert_eq!(
        check(b"Jou\xc3\xa9\nc,C,\xe9t\xe9"),
        [
            "text.csv:4 bad-value: this byte is not UTF-8 as other text in the file is, so that text is garbled"
        ]
    );
    let russian = &b"\xc8\xe3\xf0\xe0\xf2\xfc"[..];
    for other in
        [russian, b"\x82\xcd\x82\xb6\x82\xdf\x82\xe9", b"\x83X\x83^\x83g", b"\xbf\xaa\xca\xbc\xd3\xce"]
    {
        let warning =
            "text.csv:3 bad-value: the file is neither UTF-8 nor Windows-1252, so this text is garbled";
        assert_eq!(check(other), [warning]);
    }
    let french = &b"\xab\xa0\xc9t\xe9\x85\xa0\xbb cr\xe9\xe9e \xe9t\xe9\xa0\xbb"[..];
    for western in
        [french, b"\x84Spa\xdf\x93 Gr\xf6\xdfe", b"\xbfQu\xe9? a\xe7\xe3o \x97\x97\x97\x97\x97\x97"]
    {
        assert_eq!(check(western), [""; 0]);
    }
    let scene = [b"<scene formatVersion=\"14\">\n<node name=\"", russian, b"\"/></scene>"].concat();
    let problems = Project::new("").file("scenes/Main.scene.xml", scene).check();
    assert!(problems.concat().starts_with("Main.scene.xml:2 bad-value: the file is neither"), "{problems:?}");
}

#[test]
fn an_achievements_keys_are_checked() {
    let listed = format!(r#"<achievement name="A" title="@paly" description="@coins"/>{LISTED}"#);
    assert_eq!(
        with_table("", "", TABLE).settings("", &listed).check(),
        [r#"project.xml:3 unknown-key: no translation table has the key "paly"; did you mean "play"?"#]
    );
}
