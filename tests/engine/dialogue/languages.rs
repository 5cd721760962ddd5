use super::{XML, YARN, boxed, node, reader, steps};
use crate::support::Project;

fn translated(project: Project, locale: &str, table: &str) -> Project {
    let listed = r#"<asset path="text.csv" kind="Translation"/>"#;
    project
        .settings(&format!(r#"width="640" height="360" locale="{locale}""#), listed)
        .file("text.csv", table)
}

#[test]
fn keys_are_translated_before_their_expressions_are_filled_in() {
    let content = steps(
        r#"<set var="$n" value="2"/><line speaker="@cook" text="@pies"/><line text="@@pies"/>
        <options><option text="@bye"/></options>"#,
    );
    let table = "key,en,fr\ncook,Cook,Chef\npies,{$n} pies,Tartes : {$n}\nbye,Bye,Salut";
    let run = translated(reader(XML, &content, &[1]), "fr", table).run(9);
    assert_eq!(run.printed(), ["Chef> Tartes : 2", "@pies", "[Salut]", "end"]);
}

#[test]
fn a_yarn_line_is_translated_by_its_id_and_is_otherwise_shown_as_written() {
    let body = r#"Cook: One #line:a
Cook: Two #line:b
Cook: Three #line:c
Cook: Two #shadow:b
-> [plural value=22 one="pie" other="pies"/] #line:d"#;
    let table = "key,en,pl,fr\nline:a,,Kucharz: Raz,Un\nb,Two,Dwa,Vois : deux\nline:c,,Trzy,Cook : Trois
line:d,,\"[plural value=22 one=ciasto few=ciasta many=ciast/]\",tartes";
    let project = |locale| translated(reader(YARN, &node("A", body), &[]), locale, table);
    let told = |locale| project(locale).run(9).printed().join(" / ");
    assert_eq!(project("en").check(), [""; 0]);
    assert_eq!(told("en"), "Cook> One / Cook> Two / Cook> Three / Cook> Two / [pies]");
    assert_eq!(told("pl"), "Kucharz> Raz / Cook> Dwa / Cook> Trzy / Cook> Dwa / [ciasta]");
    assert_eq!(told("fr"), "Cook> Un / Cook> Vois : deux / Cook> Trois / Cook> Vois : deux / [tartes]");
}

#[test]
fn a_switch_of_language_shows_at_once_even_in_a_pause_and_rolls_no_dice_again() {
    let content = steps(r#"<line speaker="@cook" text="@roll"/>"#);
    let table = "key,en,fr\ncook,Cook,Chef\nroll,A {dice(9999)},Un beau {dice(9999)}";
    let start = |locale| translated(boxed(XML, &content, "", ""), locale, table).run(40);
    let (mut run, mut french) = (start("en"), start("fr"));
    let rolled = run.get("Box", "text").replace("A ", "");
    assert!(run.picture().pixels != french.picture().pixels);

    run.game.world_mut().scene_mut().paused = true;
    run.game.world_mut().assets.languages.set_locale("fr").unwrap();
    run.step(1);
    assert_eq!(run.get("Box", "text"), format!("Un beau {rolled}"));
    assert_eq!([run.get("Box", "speaker"), run.get("Box", "speakerId")], ["Chef", "cook"]);
    assert!(run.picture().pixels == french.picture().pixels);
}

#[test]
fn check_finds_a_dialogue_s_missing_keys_and_broken_translations() {
    let content = node("A", "@helo\n@hello\nOne #line:a\nTwo #line:b");
    let table = "key,en,fr\nhello,Hi {$a},Salut {$a +}\nline:a,One,Un";
    assert_eq!(
        translated(reader(YARN, &content, &[]), "en", table).check(),
        [
            r#"talk.yarn:3 unknown-key: no translation table has the key "helo"; did you mean "hello"?"#,
            r#"talk.yarn:4 bad-value: in the fr text of "hello", cannot read "$a +": it ends where a value should be"#,
            r#"talk.yarn:6 unknown-key: no translation table has the key "line:b""#,
        ]
    );
}

#[test]
fn a_number_in_braces_in_a_translation_is_that_expression_of_the_line() {
    let content = node("Start", "<<declare $who = \"Ada\">>\n{$who}: {1 + 1} for {\"Bo\"} #line:a");
    let game = |french: &str| {
        let table = format!("key,en,fr\nline:a,{{$who}}: some,{french}");
        translated(reader(YARN, &content, &[]), "fr", &table)
    };
    let project = game("{0}: {2} [plural value={1} one=un other=% /] {$who}");
    assert_eq!(project.run(5).printed(), ["Ada> Bo 2 Ada", "end"]);
    assert_eq!(project.check(), [""; 0]);
    assert_eq!(
        game("{3}").check(),
        [r#"talk.yarn:4 bad-value: in the fr text of "line:a", {3} is no expression of this line"#]
    );
}
