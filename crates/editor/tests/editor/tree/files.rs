//! Files that are dragged from their panel into the tree.

use playfield_aseprite::{Aseprite, Frame, Layer, LayerKind, Tileset};

use super::*;

const CRATE: &str = r#"<node kind="StaticBody" name="Crate"/>"#;

fn drop_file(editor: &mut Session, path: &str, row: &str) {
    editor.fill("Search files", path);
    editor.drag(editor.place_of(path), editor.place_of(row));
}

fn aseprite(frames: usize, kind: LayerKind) -> Vec<u8> {
    let mut file = Aseprite::new(8, 8);
    file.layers.push(Layer { kind, ..Layer::new("Ink") });
    let pixels = vec![0; 8 * 8 * 4];
    file.tilesets.push(Tileset {
        tile_width: 8,
        tile_height: 8,
        tile_count: 1,
        pixels,
        ..Tileset::default()
    });
    file.frames = vec![Frame { duration_ms: 80, cels: Vec::new() }; frames];
    file.to_bytes().unwrap()
}

#[test]
fn each_type_of_file_becomes_the_right_node() {
    let atlas = r#"<atlas image="tall_grass.png"><region name="tip" w="2" h="2"/></atlas>"#;
    let files: [(&str, Vec<u8>, &str); 15] = [
        ("tall_grass.png", png(4, 4, [0, 200, 0, 255]), r#"Sprite" name="TallGrass" texture="?"#),
        ("rock.aseprite", aseprite(1, LayerKind::Image), r#"Sprite" name="Rock" texture="?"#),
        ("bat.aseprite", aseprite(2, LayerKind::Image), r#"AnimatedSprite" name="Bat" animations="?"#),
        (
            "cave.aseprite",
            aseprite(1, LayerKind::Tilemap { tileset: 0 }),
            r#"TileMap" name="Cave" tilemap="?"#,
        ),
        ("owl.anim.xml", "<animations/>".into(), r#"AnimatedSprite" name="Owl" animations="?"#),
        ("ui.atlas.xml", atlas.into(), r#"Sprite" name="Ui" texture="?" region="tip"#),
        (GUARD, GUARD_TEXT.into(), r#"Component" name="Guard" component="?"#),
        ("isle.ldtk", "{}".into(), r#"LDtkLevel" name="Isle" ldtk="?"#),
        ("beach.tmx", "<map/>".into(), r#"TiledMap" name="Beach" map="?"#),
        ("bay.json", r#"{"orientation": "orthogonal"}"#.into(), r#"TiledMap" name="Bay" map="?"#),
        ("world.dat", "PVGW".into(), r#"WorldMap" name="World" world="?"#),
        ("jump.wav", Vec::new(), r#"AudioPlayer" name="Jump" sound="?"#),
        ("music/dawn.ogg", Vec::new(), r#"MusicPlayer" name="Dawn" sound="?"#),
        ("gate.yarn", Vec::new(), r#"DialogueBox" name="Gate" dialogue="?"#),
        ("runes.ttf", Vec::new(), r#"Label" name="Runes" font="?" text="Label"#),
    ];
    let project =
        files.iter().fold(Project::with_scene(CRATE), |project, (path, bytes, _)| project.with(path, bytes));
    let mut editor = open(project);
    for (path, _, node) in files {
        drop_file(&mut editor, path, "Crate node");
        editor.expect_one_step(
            &CRATE.replace("/>", &format!(">\n  <node kind=\"{}\"/>\n</node>", node.replace('?', path))),
        );
    }
}

#[test]
fn a_script_a_shader_and_a_material_go_on_the_node_itself() {
    let project = Project::with_scene(CRATE).with("scripts/Loot.luau", "return {}").with("glow.frag", "");
    let mut editor = open(project.with("ice.material.xml", "<material/>"));
    drop_file(&mut editor, "glow.frag", "Crate node");
    editor.expect_one_step(&CRATE.replace("/>", " shader=\"glow.frag\"/>"));
    drop_file(&mut editor, "ice.material.xml", "Crate node");
    editor.expect_one_step(&CRATE.replace("/>", " material=\"ice.material.xml\"/>"));
    drop_file(&mut editor, "scripts/Loot.luau", "Crate node");
    drop_file(&mut editor, "scripts/Loot.luau", "Crate node");
    assert!(editor.says("already has the script Loot") && editor.has("Open the script Loot of Crate"));
    editor.expect_one_step(&CRATE.replace("/>", ">\n  <script name=\"Loot\"/>\n</node>"));
}

#[test]
fn a_file_that_no_node_uses_is_refused() {
    let mut editor = open(Project::with_scene(CRATE).with("notes.txt", "Buy milk"));
    drop_file(&mut editor, "notes.txt", "Main scene");
    assert!(editor.says("No kind of node shows or plays notes.txt"));
}
