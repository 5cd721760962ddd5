//! From entities to nodes, and from their fields to scripts.

use playfield::nodes::Spawners;

use super::*;

fn field(name: &str, ty: &str, value: Json) -> Json {
    json!({ "__identifier": name, "__type": ty, "__value": value })
}

fn reference(entity: &str, level: &str) -> Json {
    json!({ "entityIid": entity, "levelIid": level, "layerIid": "layer", "worldIid": "world" })
}

fn bat(fields: Json) -> Json {
    with(entity("Bat", "bat", 0, 0), json!({ "fieldInstances": fields }))
}

#[test]
fn an_entity_spawns_at_its_pivot_with_its_own_box_laid_round_it() {
    let tile = json!({ "tilesetUid": 1, "x": 0, "y": 0, "w": 8, "h": 8 });
    let door = with(
        entity("Door", "d", 16, 24),
        json!({ "__pivot": [0.5, 1], "width": 12, "height": 20, "__tile": tile }),
    );
    let mut file = cave(json!([things(json!([door]))]));
    file["defs"]["entities"] = json!([{ "uid": 20, "tileRenderMode": "Stretch", "width": 8, "height": 8 }]);
    let mut run = ldtk_game("", "", &file).run(1);
    assert_eq!(run.position("Map/Cave/Things/Door"), vec2(16.0, 24.0));
    assert_eq!([run.get("Door", "topLeft"), run.get("Door", "size")], ["-6, -20", "12, 20"]);
    assert_eq!(crate::support::extent(&run.picture(), |color| color == RED), Some([10, 4, 12, 20]));
}

#[test]
fn rules_choose_between_a_component_a_spawner_a_rectangle_and_nothing() {
    let classes = ["Bat", "Chest", "Torch", "Sign", "Note", "Rock"];
    let file = cave(json!([things(classes.iter().map(|class| entity(class, class, 8, 16)).collect())]));
    let rules = r#"<entity name="Bat" component="bat.component.xml"/><entity name="Bat" make="Skip"/>
        <entity name="Torch" make="Code" component="bat.component.xml"/>
        <entity name="Sign" make="Rectangle"/><entity name="Note" make="Skip"/>"#;
    let mut options = Options::default();
    for class in ["Bat", "Chest", "Torch", "Sign"] {
        options.registry.spawner(class, |world, layer, entity| {
            world.add(Some(layer), Label { text: entity.id.clone(), ..Label::default() })
        });
    }
    let game = ldtk_game(r#"layer="3""#, rules, &file)
        .component("bat", r#"<node kind="Sprite" x="5" rotation="9"/>"#);
    let mut run = game.start_with(options);
    run.step(1);
    let kinds = ["Bat", "Chest", "Torch", "Sign", "Rock"].map(|name| run.get(name, "kind"));
    assert_eq!(kinds, ["Sprite", "Label", "Label", "MapEntity", "MapEntity"]);
    assert_eq!(run.game.world().find("Note"), None);
    assert_eq!(
        [run.get("Bat", "layer"), run.get("Bat", "rotation"), run.get("Torch", "text")],
        ["3", "0", "Torch"]
    );
    assert_eq!([run.position("Bat"), run.position("Chest")], [vec2(8.0, 16.0); 2]);
    assert_eq!(run.problems(), [""; 0]);
}

#[test]
fn a_node_without_a_script_gets_the_rules_or_the_one_named_like_it() {
    let classes = ["Bat", "Rat", "Cat", "Owl"];
    let file = cave(json!([things(classes.iter().map(|class| entity(class, class, 0, 0)).collect())]));
    let rules = r#"<entity name="Rat" script="Bat"/><entity name="Cat" noScript="true"/>
        <entity name="Owl" component="owl.component.xml"/>"#;
    let game = ldtk_game("", rules, &file).component("owl", r#"<node><script name="Rat"/></node>"#);
    let says = |name| format!("function S:ready() print(self.node.name, '{name}') end");
    let game = classes.into_iter().fold(game, |game, name| game.script(name, &says(name)));
    assert_eq!(game.run(1).printed(), ["Bat Bat", "Rat Bat", "Owl Rat"]);
}

#[test]
fn every_type_of_field_reaches_the_script() {
    let fields = json!([
        field("Hit_Points", "Int", json!(3)),
        field("speed", "Float", json!(1.5)),
        field("angry", "Bool", json!(true)),
        field("says", "Multilines", json!("a\n\"b\"")),
        field("mood", "LocalEnum.Mood", json!("Sad")),
        field("glow", "Color", json!("#FF8000")),
        field("home", "Point", json!({ "cx": 2, "cy": 1 })),
        field("skin", "FilePath", json!("tiles.png")),
        field("icon", "Tile", json!({ "tilesetUid": 1, "x": 8, "y": 0, "w": 8, "h": 8 })),
        field("loot", "Array<LocalEnum.Item>", json!(["Key", "Gem"])),
        field("patrol", "Array<Point>", json!([{ "cx": 0, "cy": 0 }, { "cx": 3, "cy": 0 }])),
        field("title", "String", Json::Null),
        field("unused", "Int", json!(1)),
    ]);
    let code = r#"S.props = { hitPoints = 1, speed = 0, angry = false, says = "", mood = prop.enum({ "Glad", "Sad" }),
        glow = prop.color(), home = vector.zero, skin = prop.image(), icon = {}, loot = {}, patrol = {},
        title = "Bat", spare = { 7 }, entitySize = vector.zero, entity = {} }
    function S:ready()
        print(self.hitPoints, self.speed, self.angry, self.says, self.mood, self.glow, self.home.x, self.home.y)
        print(self.skin, self.icon.image, self.icon.position.x, self.loot[2], self.patrol[2].x, self.title, self.spare[1])
        print(self.entitySize.x, self.entity.id, self.entity.fields.unused, self.node:fields().Hit_Points)
    end"#;
    let run = ldtk_game("", "", &cave(json!([things(json!([bat(fields)]))]))).script("Bat", code).run(1);
    let expected = [
        "3 1.5 true a\n\"b\" Sad #ff8000 20 12",
        "maps/tiles.png maps/tiles.png 8 Gem 28 Bat 7",
        "8 bat 1 3",
    ];
    assert_eq!(run.printed(), expected);
}

#[test]
fn fields_win_over_a_components_props_and_reach_rust_scripts() {
    /// Flies.
    #[derive(Props)]
    struct Flier {
        /// How fast.
        top_speed: f32,
        /// What it drops.
        loot: Vec<Text>,
    }
    impl Script for Flier {}
    let fields = json!([field("TopSpeed", "Int", json!(9)), field("loot", "Array<String>", json!(["Gem"]))]);
    let game = ldtk_game(
        "",
        r#"<entity name="Bat" component="bat.component.xml"/>"#,
        &cave(json!([things(json!([bat(fields)]))])),
    )
    .component("bat", r#"<node><script name="Flier"><prop name="topSpeed" value="2"/></script></node>"#);
    let mut options = Options::default();
    options.registry.script::<Flier>();
    let mut run = game.start_with(options);
    let node = run.step(1).node("Bat");
    let mut world = run.game.world_mut();
    let flier = world.script_mut::<Flier>(node).unwrap();
    assert_eq!((flier.top_speed, &flier.loot[..]), (9.0, &["Gem".into()][..]));
}

#[test]
fn a_reference_becomes_a_node_even_one_that_is_spawned_later() {
    let fields = json!([
        field("prey", "EntityRef", reference("moth", "Cave-id")),
        field("all", "Array<EntityRef>", json!([reference("bat", "Cave-id"), reference("moth", "Cave-id")])),
    ]);
    let code = "S.props = { prey = prop.node(), all = {} } function S:ready() print(self.prey.name, self.all[1].node.name) end";
    let file = cave(json!([things(json!([bat(fields), entity("Moth", "moth", 0, 0)]))]));
    assert_eq!(ldtk_game("", "", &file).script("Bat", code).run(1).printed(), ["Moth Bat"]);
}

#[test]
fn a_reference_into_another_level_can_be_followed_once_that_is_shown() {
    let fields = json!([field("exit", "EntityRef", reference("gate", "Pit-id"))]);
    let pit = level("Pit", json!([things(json!([entity("Gate", "gate", 8, 24)]))]));
    let file = ldtk(json!([level("Cave", json!([things(json!([bat(fields)]))])), pit]));
    let code = r#"function S:ready()
        self.exit = self.node:entityOf(self.node:entities("Bat")[1]).fields.exit
        print(self.exit.node, self.node:findEntity(self.exit.entity))
        self.node.level = self.exit.level
    end
    function S:onSpawned(_, node) print(node.name, node == self.node:findEntity(self.exit.entity), node.y) end"#;
    let children = r#"<script name="Travel"/><listener event="onEntitySpawned" handler="onSpawned"/>"#;
    assert_eq!(
        ldtk_game("", children, &file).script("Travel", code).run(3).printed(),
        ["nil nil", "Gate true 24"]
    );
}

#[test]
fn a_listener_in_the_scene_hears_of_each_entity_once() {
    let file = cave(json!([things(json!([entity("Bat", "a", 0, 0), entity("Rat", "b", 0, 0)]))]));
    let children = r#"<script name="Count"/><listener event="onEntitySpawned" handler="on"/>"#;
    let game = |attributes| {
        ldtk_game(attributes, children, &file).script("Count", "function S:on(_, node) print(node.name) end")
    };
    assert_eq!(game("").run(3).printed(), ["Bat", "Rat"]);
    assert_eq!(game(r#"spawnEntities="false""#).run(3).printed(), [""; 0]);
}

#[test]
fn an_entity_with_nothing_to_show_is_drawn_only_when_marks_are_asked_for() {
    let file =
        cave(json!([things(json!([with(entity("Spot", "s", 8, 8), json!({ "__smartColor": "#00FF00" }))]))]));
    assert_eq!(ldtk_game("", "", &file).run(1).pixel(8, 12), Color::BLACK);
    assert_eq!(ldtk_game(r#"markEntities="true""#, "", &file).run(1).pixel(8, 12), GREEN);
}
