use playfield::aseprite::{self, Cel, Layer, Slice, SliceKey};
use playfield::prelude::*;

use crate::support::*;

fn bounds(x: i32, y: i32, width: u32, height: u32) -> aseprite::Rect {
    aseprite::Rect { x, y, width, height }
}

pub fn slice(name: &str, keys: &[(usize, aseprite::Rect, Option<[i32; 2]>)]) -> Slice {
    let keys =
        keys.iter().map(|&(frame, bounds, pivot)| SliceKey { frame, bounds, center: None, pivot }).collect();
    Slice { name: name.into(), keys, ..Slice::default() }
}

fn sprite(attributes: &str) -> Project {
    Project::new(&format!(r#"<node kind="Sprite" name="It" x="32" y="32" {attributes}/>"#))
}

#[test]
fn changing_one_of_several_equal_sprites_leaves_the_others() {
    let nodes = [("A", 4), ("B", 12), ("C", 20)]
        .map(|(name, x)| format!(r#"<node kind="Sprite" name="{name}" x="{x}" y="4" texture="red.png"/>"#));
    let mut run = Project::new(&nodes.concat()).run(1);
    let [a, b] = ["A", "B"].map(|name| run.node(name));
    run.game.world_mut().set(b, "texture", "green.png").unwrap();
    run.game.world_mut().remove(a).unwrap();
    let added =
        run.game.world_mut().create("Sprite", None, vec![("texture".into(), "red.png".into())]).unwrap();
    run.game.world_mut().edit::<Sprite>(added, |sprite| sprite.texture = "blue.png".into()).unwrap();
    run.step(1);
    assert_eq!([0, 12, 20].map(|x| run.pixel(x, 0)), [BLUE, GREEN, RED]);
    assert_eq!(run.get("C", "texture"), "red.png");
}

#[test]
fn an_atlas_region_draws_only_its_part() {
    let project = |region: &str| {
        sprite(&format!(r#"texture="ui.atlas.xml" region="{region}" scaleX="3""#))
            .file("ui.png", png(8, 4, |x, _| if x < 6 { RED } else { GREEN }))
            .file("ui.atlas.xml", r#"<atlas image="ui.png"><region name="heart" x="6" w="2" h="4"/></atlas>"#)
    };
    let picture = project("heart").run(1).picture();
    assert_eq!(extent(&picture, |color| color == GREEN), Some([29, 30, 6, 4]));
    assert_eq!(extent(&picture, |color| color.r > 0), None, "its neighbour does not leak in");
    assert_eq!(
        project("haert").check(),
        [r#"Main.scene.xml:2 unknown-name: the atlas has no region "haert"; did you mean "heart"?"#]
    );
}

#[test]
fn named_layers_are_drawn_alone_even_when_hidden() {
    let mut file = art(&[RED]);
    file.layers.push(Layer { visible: false, ..Layer::new("Sword") });
    file.frames[0].cels.push(Cel::new(1, image(2, 2, |_, _| GREEN)));
    let project = |layers: &str| {
        sprite(&format!(r#"texture="hero.aseprite" layers="{layers}""#))
            .file("hero.aseprite", file.to_bytes().unwrap())
    };
    let colors = |layers: &str| {
        let picture = project(layers).run(1).picture();
        [picture.pixel(28, 28), picture.pixel(34, 34)]
    };
    assert_eq!(colors(""), [RED, RED]);
    assert_eq!(colors("Sword"), [GREEN, Color::BLACK]);
    assert_eq!(colors("Body, Sword"), [GREEN, RED]);
    assert_eq!(
        project("Sord").check(),
        [r#"Main.scene.xml:2 unknown-name: the file has no layer "Sord"; did you mean "Sword"?"#]
    );
}

#[test]
fn a_pivot_slice_goes_on_the_nodes_place() {
    let mut file = art(&[RED]);
    file.slices.push(slice("feet", &[(0, bounds(2, 4, 4, 4), Some([1, 4]))]));
    let mut run = sprite(r#"texture="a.aseprite" pivotSlice="feet""#)
        .file("a.aseprite", file.to_bytes().unwrap())
        .run(1);
    assert_eq!(extent(&run.picture(), |color| color == RED), Some([29, 24, 8, 8]));
}

#[test]
fn a_nine_patch_away_from_the_origin_stretches_its_middle_and_keeps_its_corners() {
    let mut file = art(&[RED]);
    let paint = |x: u32, y: u32| match x.min(y) {
        0..2 => BLUE,
        _ if (4..6).contains(&x) && (4..6).contains(&y) => GREEN,
        _ => RED,
    };
    file.frames[0].cels[0] = Cel::new(0, image(8, 8, paint));
    file.slices.push(slice("box", &[(0, bounds(2, 2, 6, 6), None)]));
    file.slices[0].keys[0].center = Some(bounds(2, 2, 2, 2));
    let project = sprite(r#"texture="a.aseprite" nineSlice="box" nineWidth="40" nineHeight="20""#);
    let picture = project.file("a.aseprite", file.to_bytes().unwrap()).run(1).picture();
    assert_eq!(extent(&picture, |color| color == RED), Some([12, 22, 40, 20]));
    assert_eq!(extent(&picture, |color| color == GREEN), Some([14, 24, 36, 16]));
    assert_eq!(extent(&picture, |color| color == BLUE), None);
}

#[test]
fn the_filter_comes_from_the_asset_then_the_project_then_the_type_of_file() {
    let stripes = |x: u32, _| if x < 4 { RED } else { GREEN };
    let mut file = art(&[RED]);
    file.frames[0].cels[0] = Cel::new(0, image(8, 8, stripes));
    let is_smooth = |texture: &str, project: &str, listed: &str| {
        let project = sprite(&format!(r#"texture="{texture}" scaleX="6""#)).settings(project, listed);
        project
            .file("a.png", png(8, 8, stripes))
            .file("a.aseprite", file.to_bytes().unwrap())
            .run(1)
            .pixel(31, 32)
            != RED
    };
    assert!(is_smooth("a.png", "", ""));
    assert!(!is_smooth("a.aseprite", "", ""));
    assert!(!is_smooth("a.png", r#"textureFilter="Pixel""#, ""));
    assert!(is_smooth("a.aseprite", r#"textureFilter="Smooth""#, ""));
    assert!(is_smooth(
        "a.png",
        r#"textureFilter="Pixel""#,
        r#"<asset path="a.png" kind="Image" filter="Smooth"/>"#
    ));
}

#[test]
fn a_missing_or_damaged_image_is_reported_and_drawn_as_a_placeholder() {
    for (texture, expected) in
        [("gone.png", "missing-file"), ("cut.png", "invalid-file"), ("cut.aseprite", "invalid-file")]
    {
        let project =
            sprite(&format!(r#"texture="{texture}""#)).file("cut.png", &png(8, 8, |_, _| RED)[..50]);
        let mut run = project.file("cut.aseprite", &art(&[RED]).to_bytes().unwrap()[..150]).start();
        assert_eq!(run.step(1).pixel(17, 17), Color::hex(0xff00ff));
        let problems = run.problems();
        assert!(
            problems.len() == 1
                && problems[0].starts_with(&format!("Main.scene.xml:2 {expected}"))
                && problems[0].contains(texture),
            "{problems:?}"
        );
    }
}

#[test]
fn a_script_changes_a_sprites_picture_and_a_mistake_is_placed_at_its_line() {
    let node = r#"<node kind="Sprite" name="It" x="32" y="32" texture="red.png"><script name="S"/></node>"#;
    let code =
        "function S:update()\nself.node.texture = if game.step == 0 then 'green.png' else 'gren.png'\nend";
    let mut run = Project::new(node).script("S", code).run(1);
    assert_eq!(run.pixel(32, 32), GREEN);
    assert_eq!(
        run.step(3).problems(),
        [r#"S.luau:2 missing-file: there is no file "gren.png"; did you mean "green.png"?"#]
    );
}

#[test]
fn a_script_finds_a_slice_and_the_pivot_in_the_frame_that_shows() {
    let mut file = art(&[RED, GREEN]);
    file.slices.push(slice("feet", &[(0, bounds(2, 4, 4, 4), Some([1, 4]))]));
    file.slices.push(slice("hand", &[(0, bounds(6, 1, 2, 3), None), (1, bounds(0, 0, 0, 0), None)]));
    let nodes = r#"<node kind="Sprite" texture="a.aseprite"><script name="S"/></node>
        <node kind="AnimatedSprite" animations="a.aseprite" pivotSlice="feet"><script name="S"/></node>"#;
    let code = "function S:ready() local it = self.node
        print(it:pivotPoint(), it:sliceRect('hand').corner, it:sliceRect('hand').size)
        if it:isA('AnimatedSprite') then it.frame = 1 print(it:sliceRect('hand')) it:sliceRect('hnad') end end";
    let mut run = Project::new(nodes).script("S", code).file("a.aseprite", file.to_bytes().unwrap()).start();
    assert_eq!(run.step(1).printed(), ["4, 4, 0 2, -3, 0 2, 3, 0", "3, 8, 0 3, -7, 0 2, 3, 0", "nil"]);
    assert!(run.problems()[0].contains(r#"the file has no slice "hnad"; did you mean "hand"?"#));
}

#[test]
fn a_script_reads_what_an_aseprite_file_holds() {
    let mut file = art(&[RED, GREEN]);
    file.user_data.text = "speed=40; flies".into();
    file.frames[1].cels[0].user_data.text = "step, dust".into();
    file.layers.push(Layer { visible: false, ..Layer::new("Sword") });
    file.tags.push(aseprite::Tag { name: "hit".into(), from: 1, to: 1, ..Default::default() });
    file.tags[0].user_data.properties.insert("damage".into(), aseprite::Property::Int(3));
    file.slices.push(slice("hand", &[(0, bounds(6, 1, 2, 3), None), (1, bounds(5, 1, 2, 3), Some([1, 2]))]));
    let code = "function S:ready() local file = aseprite.read('a.aseprite')
        print(file.size.x, file.properties.speed, file.properties.flies)
        print(file.frames[2].seconds, table.concat(file.frames[2].events, '+'))
        print(file.layers[1].shown, file.layers[2].name, file.layers[2].shown)
        print(file.tags.hit.from, file.tags.hit.properties.damage, file.slices.hand.rect.corner.x)
        local key, cel = file.slices.hand.keys[2], file.frames[2].cels[1]
        print(key.frame, key.rect.corner.x, key.pivot.y, cel.layer == file.layers[1].path, cel.text, file.tags.hit.order[1])
        print(aseprite.read('red.png')) end";
    let project = Project::new(r#"<node><script name="S"/></node>"#).script("S", code);
    let mut run = project.file("a.aseprite", file.to_bytes().unwrap()).start();
    assert_eq!(
        run.step(1).printed(),
        ["8 40 true", "0.1 step+dust", "true Sword false", "1 3 6", "1 5 2 true step, dust 1", "nil"]
    );
    assert!(run.problems()[0].starts_with("S.luau:8 invalid-file"), "{:?}", run.problems());
}
