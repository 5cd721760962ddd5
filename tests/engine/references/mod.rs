//! `playfield mv`, and what `check` says of references.

mod checks;
mod moving;
mod refusals;
mod saves;
mod scripts;
mod tests;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use playfield::prelude::*;
use serde_json::json;

use crate::support::{Output, Project, RED, art, playfield, png};

/// Every file under a folder, with a character for each byte, and every empty folder.
fn contents(top: &Path) -> BTreeMap<String, String> {
    let (mut files, mut waiting) = (BTreeMap::new(), vec![top.to_owned()]);
    while let Some(path) = waiting.pop() {
        let inside: Vec<_> =
            path.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path()).collect();
        if inside.is_empty() {
            let bytes = fs::read(&path).unwrap_or_default().into_iter().map(char::from);
            files.insert(
                path.strip_prefix(top).unwrap().to_string_lossy().replace('\\', "/"),
                bytes.collect(),
            );
        }
        waiting.extend(inside);
    }
    files
}

/// Expects a move to turn one project into the other, byte for byte.
#[track_caller]
fn assert_moves(before: &Project, [old, new]: [&str; 2], after: &Project) -> Output {
    let folder = before.on_disk();
    let output = playfield(&folder, &["mv", old, new]);
    assert_eq!(output.status, 0, "{}", output.stderr);
    let (mut found, expected) = (contents(folder.path()), contents(after.on_disk().path()));
    found.retain(|path, _| folder.path().join(path).is_file());
    assert_eq!(Vec::from_iter(found.keys()), Vec::from_iter(expected.keys()));
    expected.iter().for_each(|(path, text)| assert_eq!(&found[path], text, "{path}"));
    output
}

fn square() -> Vec<u8> {
    png(8, 8, |_, _| RED)
}

/// Where the parts of [`everything`] are.
#[derive(Clone, Copy)]
struct Layout {
    /// The folder of the pictures.
    art: &'static str,
    /// The folder of the levels and the font, and the way from there to the pictures.
    maps: (&'static str, &'static str),
}

const USUAL: Layout = Layout { art: "art", maps: ("maps", "../art") };

/// A project that names a picture in every way there is, and has text that only looks like a path.
fn everything(Layout { art: a, maps: (maps, up) }: Layout) -> Project {
    let backslashed = a.replace('/', "\\");
    let scene = format!(
        r#"<!-- art/a.png -->
        <node kind='Sprite' name="art/a.png" texture = '{backslashed}\a.png'/>
        <node kind="Label" text="art/a.png" font="{maps}/digits.fnt"/>
        <node kind="Sprite" texture=" ./{a}/b.aseprite#sheet?layers=Body "/>
        <node kind="Sprite" texture="parts.atlas.xml" region="A"/>
        <node kind="AnimatedSprite" animations="walk.anim.xml"/>
        <node kind="AnimatedSprite"><animation sheet="{a}/a.png"/></node>
        <node kind="ParticleEmitter"><particles texture="{a}/a.png" shape="Texture"/></node>
        <node kind="Component" component="coin.component.xml">
          <override node="Face" texture="{a}/a.png"/><override node="Price" text="art/a.png"/>
          <script name="Shiny"><prop name="glint" value="{a}/a.png"/></script>
        </node>
        <node kind="Sprite"><node kind="Animator"><clip name="Swap">
          <track property="texture"><key value="{a}/a.png"/></track>
          <track node="/Sign" property="text"><key value="art/a.png"/></track>
        </clip></node></node>
        <node kind="Label" name="Sign"/>
        <node kind="DialogueBox" dialogue="talk.dialogue.xml"/><node kind="DialogueBox" dialogue="talk.yarn"/>
        <node kind="TiledMap" map="{maps}/cave.tmx"/><node kind="TiledMap" map="{maps}/cave.tmj"/>
        <node kind="LDtkLevel" ldtk="{maps}/world.ldtk"><entity name="*" component="coin.component.xml"/></node>"#
    );
    let script = format!(
        r#"S.props = {{ glint = prop.image("{a}/a.png"), stats = prop.data("coin.data.json") }} -- "art/a.png"
        S.faces = {{ '{a}/a.png', [[{a}/a.png]], "{}\\a.png", `{a}/b.aseprite?layers={{S}}`, "see art/a.png" }}"#,
        a.replace('/', "\\\\")
    );
    let picture = format!("{up}/a.png");
    let field = json!({ "__identifier": "Map", "__type": "Array<FilePath>", "__value": [picture],
        "realEditorValues": [{ "id": "V_String", "params": [picture] }] });
    let layer = json!({ "__identifier": "Ground", "__type": "Tiles", "__gridSize": 8, "__tilesetDefUid": 1,
        "__tilesetRelPath": picture, "gridTiles": [{ "px": [0, 0], "src": [0, 0] }] });
    let level = json!({ "identifier": "Cave", "pxWid": 8, "pxHei": 8, "bgRelPath": picture,
        "layerInstances": [layer], "fieldInstances": [field] });
    let world = json!({ "jsonVersion": "1.5.3", "defs": { "tilesets": [{ "uid": 1, "relPath": picture, "tileGridSize": 8 }] },
        "levels": [{ "identifier": "Cave", "pxWid": 8, "pxHei": 8, "externalRelPath": "world/Cave.ldtkl" }] });
    let tiled = json!({ "type": "map", "orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,
        "tilesets": [{ "firstgid": 1, "source": "ground.tsx" }],
        "layers": [{ "type": "group", "layers": [{ "type": "imagelayer", "image": picture }] }],
        "properties": [{ "name": "map", "type": "file", "value": picture }, { "name": "face", "type": "string", "value": format!("{a}/a.png") }] });
    let tmx = format!(
        r#"<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
        <properties><property name="map" type="file" value="{picture}"/></properties>
        <tileset firstgid="1" source="ground.tsx"/><imagelayer><image source="{picture}"/></imagelayer>
        <objectgroup><object id="1" template="crate.tx"/></objectgroup></map>"#
    );
    let texts = [
        (
            "parts.atlas.xml".into(),
            format!(
                r#"<atlas image="{a}/a.png"><region name="A" source="{a}/part.png" w="4" h="4"/></atlas>"#
            ),
        ),
        ("walk.anim.xml".into(), format!(r#"<animations texture="{a}/a.png"/>"#)),
        ("night.theme.xml".into(), format!(r#"<theme font="{maps}/digits.fnt"/>"#)),
        ("coin.data.json".into(), format!(r#"{{"type": "Coin", "values": {{"art/a.png": "{a}/a.png"}}}}"#)),
        (
            "talk.dialogue.xml".into(),
            format!(
                r#"<dialogue><node name="A"><line text="art/a.png"/><command text="show {a}/a.png"/></node></dialogue>"#
            ),
        ),
        (
            "talk.yarn".into(),
            format!("title: A\n---\nSee art/a.png #face:{a}/a.png\n<<show \"{a}/a.png\">>\n===\n"),
        ),
        ("tests/face.luau".into(), format!("print(\"{a}/a.png\")")),
        (
            format!("{maps}/digits.fnt"),
            format!(
                "common lineHeight=8\npage id=0 file=\"{picture}\"\nchar id=48 x=0 y=0 width=4 height=8 xadvance=4"
            ),
        ),
        (format!("{maps}/cave.tmx"), tmx),
        (format!("{maps}/cave.tmj"), tiled.to_string().replace('/', "\\/")),
        (
            format!("{maps}/ground.tsx"),
            format!(
                r#"<tileset name="Ground" tilewidth="8" tileheight="8"><image source="{picture}"/></tileset>"#
            ),
        ),
        (
            format!("{maps}/crate.tx"),
            r#"<template><tileset firstgid="1" source="ground.tsx"/><object gid="1"/></template>"#.into(),
        ),
        (format!("{maps}/world.ldtk"), format!("{world:#}")),
        (format!("{maps}/world/Cave.ldtkl"), level.to_string()),
    ];
    let project = Project::new(&scene)
        .settings(
            &format!(r#"icon="{a}/a.png" uiTheme="night.theme.xml""#),
            &format!(r#"<asset path="{a}/a.png"/>"#),
        )
        .component(
            "coin",
            r#"<node><node kind="Sprite" name="Face"/><node kind="Label" name="Price"/></node>"#,
        )
        .script("Shiny", &script)
        .file(&format!("{a}/a.png"), square())
        .file(&format!("{a}/part.png"), square())
        .file(&format!("{a}/b.aseprite"), art(&[Color::WHITE]).to_bytes().unwrap());
    texts.iter().fold(project, |project, (path, text): &(String, String)| project.file(path, text))
}
