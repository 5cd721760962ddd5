//! `playfield types`, and the same from Rust.

use std::fs;
use std::path::Path;

use playfield::prelude::*;
use playfield::world::Library;
use serde_json::json;

use crate::support::{Project, playfield};

const SETTINGS: &str = ".vscode/settings.json";

fn read(folder: impl AsRef<Path>, path: &str) -> String {
    fs::read_to_string(folder.as_ref().join(path)).unwrap()
}

#[test]
fn a_project_gets_files_and_settings_that_name_them_and_still_passes_check() {
    let folder = Project::new("").on_disk();
    assert_eq!(playfield(&folder, &["types"]).status, 0);
    let settings: serde_json::Value = serde_json::from_str(&read(&folder, SETTINGS)).unwrap();
    let named = |pointer| read(&folder, settings.pointer(pointer).unwrap().as_str().unwrap());
    assert!(
        named("/luau-lsp.types.definitionFiles/@playfield")
            .contains("declare extern type Sprite extends Node")
    );
    assert!(named("/luau-lsp.types.documentationFiles/0").contains("@playfield/globaltype/Sprite.texture"));
    assert!(named("/xml.fileAssociations/0/systemId").contains("<xs:schema"));
    assert_eq!(playfield(&folder, &["types", "project.xml"]).stdout, "everything is up to date\n");
    assert_eq!(playfield(&folder, &["check", ".", "--deny-warnings"]).status, 0);
}

#[test]
fn a_projects_own_settings_and_comments_stay_byte_for_byte() {
    let before = "\u{feff}// Mine { \"\r\n{\r\n\t\"url\": \"a//b\\\", ]\", /* café */\r\n\t\"luau-lsp.platform.type\": \"roblox\",\r\n\
        \t\"luau-lsp.types.definitionFiles\": { \"@mine\": \"mine.d.luau\", },\r\n\
        \t\"luau-lsp.types.documentationFiles\": [],\r\n}\r\n";
    let folder = Project::new("").file(SETTINGS, before).on_disk();
    let output = playfield(&folder, &["types"]);
    let kept = "kept your luau-lsp.platform.type in .vscode/settings.json; Playfield needs \"standard\"";
    assert!(output.stdout.contains(kept), "{}{}", output.stdout, output.stderr);

    let after = read(&folder, SETTINGS);
    let association = after.lines().find(|line| line.starts_with("\t\"xml.fileAssociations\": [{")).unwrap();
    let expected = before
        .replace("\t\"url", &format!("\t\"luau-lsp.sourcemap.enabled\": false,\r\n{association}\r\n\t\"url"))
        .replace("{ \"@mine", "{\"@playfield\": \".playfield/playfield.d.luau\",  \"@mine")
        .replace("[],", "[\".playfield/playfield.docs.json\"],");
    assert_eq!(after, expected);
    assert_eq!(playfield(&folder, &["types"]).stdout.trim(), kept);
}

#[test]
fn settings_of_any_layout_are_still_json_afterwards() {
    for before in [
        "",
        " \n",
        "{}",
        "{\n}",
        "{ }\n",
        "{\"a\":1}",
        "{\n  \"xml.fileAssociations\": [\n    {\"a\": 1}\n  ]\n}",
    ] {
        let folder = Project::new("").file(SETTINGS, before).on_disk();
        playfield::set_up_text_editors(&folder, &playfield::world::Registry::default()).unwrap();
        let after: serde_json::Value = serde_json::from_str(&read(&folder, SETTINGS)).unwrap();
        assert_eq!(after["luau-lsp.sourcemap.enabled"], json!(false), "{before}");
        assert_eq!(
            after["xml.fileAssociations"][0]["systemId"],
            json!(".playfield/playfield.xsd"),
            "{before}"
        );
    }
}

#[test]
fn broken_settings_are_reported_and_left_alone() {
    let before = "{\n  \"a\": 1\n  \"b\": 2\n}";
    let folder = Project::new("").file(SETTINGS, before).on_disk();
    let output = playfield(&folder, &["types"]);
    assert_eq!((output.status, read(&folder, SETTINGS)), (1, before.into()));
    assert!(output.stderr.contains("settings.json:3:3: error[invalid-file]"), "{}", output.stderr);
}

#[test]
fn a_folder_that_is_no_project_gets_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let output = playfield(&folder, &["types"]);
    assert!(
        output.status == 1 && output.stderr.contains("there is no project.xml here"),
        "{}",
        output.stderr
    );
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

/// How it feels.
#[derive(Choice, Clone, Copy, Default)]
enum Mood {
    /// It waits.
    #[default]
    Calm,
    /// It bites.
    Cross,
}

/// Eats <anything> & more. See [`Mood`].
#[derive(Props)]
struct Task {
    /// How it starts.
    mood: Mood,
    /// When it is full.
    #[prop(name = "end", default = 3, min = 1, max = 9)]
    full: u32,
}

impl Kind for Task {
    type State = ();

    fn declare(kind: &mut Declaration<'_, Self>) {
        kind.event("onFed", "It was fed.").carries("number");
        kind.read_only("hungry", "It would eat.", |_, ()| true);
        kind.method("feed", ["food", "until"], "Feeds it.", |_, _: (Text, Option<Mood>)| Ok(Value::Nil))
            .takes("food", "\"hay\" | \"oats\"")
            .gives("{ Node }");
    }
}

#[test]
fn a_games_own_kinds_and_libraries_get_the_same_help() {
    let (folder, mut registry) = (tempfile::tempdir().unwrap(), playfield::nodes::registry());
    let mut farm = Library::new("farm");
    farm.function("count", ["mood"], "Counts them.", |_, _: (Mood,)| Ok(1));
    registry.kind::<Task>().library(farm);
    playfield::set_up_text_editors(&folder, &registry).unwrap();
    for (file, wanted) in [
        // `Task` is the name of a type already, and `end` and `until` are Luau's.
        (
            "playfield.d.luau",
            "--- Eats <anything> & more. See `Mood`.\ndeclare extern type TaskNode extends Node with",
        ),
        ("playfield.d.luau", "\t--- When it is full. Range: 1 to 9. Default: `3`.\n\t[\"end\"]: number\n"),
        ("playfield.d.luau", "\t--- It would eat. Read-only.\n\thungry: boolean\n"),
        ("playfield.d.luau", "function feed(self, food: \"hay\" | \"oats\", _until: Mood?): { Node }"),
        ("playfield.d.luau", "export type TaskNodeEvents = {\n\t--- It was fed.\n\tonFed: number,\n}"),
        ("playfield.d.luau", "export type Mood = \"Calm\" | \"Cross\""),
        ("playfield.d.luau", "\tcount: (mood: Mood) -> number,"),
        ("playfield.docs.json", "\"@playfield/global/farm.count\": {\"documentation\":\"Counts them.\"}"),
        ("playfield.xsd", "<xs:documentation>Eats &lt;anything&gt; &amp; more."),
        ("playfield.xsd", "<xs:documentation>It bites."),
        ("nodes/scene.md", "| `end` | whole number, 1 to 9 | `3` | When it is full |"),
        ("nodes/scene.md", "| `Cross` | It bites |"),
        ("nodes/README.md", "| [Task](scene.md#task) | Eats &lt;anything> & more |"),
    ] {
        assert!(read(&folder, &format!(".playfield/{file}")).contains(wanted), "{file} lacks {wanted}");
    }
}
