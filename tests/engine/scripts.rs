//! Luau: props, nodes, time, events, and modules.

use playfield::prelude::*;

use crate::support::*;

/// A node `Hero`, with a child `Sword`, whose script `S` has this code.
pub fn scripted(code: &str) -> Project {
    with_props(code, "")
}

fn with_props(code: &str, props: &str) -> Project {
    Project::new(&format!("<node name=\"Hero\"><node kind=\"Sprite\" name=\"Sword\"/><script name=\"S\">\n{props}</script></node>")).script("S", code)
}

/// What `ready` prints.
pub fn ready(body: &str) -> Vec<String> {
    scripted(&format!("function S:ready() {body} end")).run(1).printed()
}

fn props(pairs: &[(&str, &str)]) -> String {
    pairs.iter().map(|(name, value)| format!("<prop name=\"{name}\" value=\"{value}\"/>\n")).collect()
}

const TYPED: &str = r##"S.props = { speed = 1.5, lives = prop.int(3, 0, 9), armed = true, title = "x", aim = vector.create(0, 1),
        glow = prop.color("#102030"), mood = prop.enum({ "Calm", "Wild" }), skin = prop.image(), blade = prop.node() }
    function S:ready() print(self.speed, self.lives, self.armed, self.title, self.aim.x, self.aim.y, self.glow, self.mood, self.skin, self.blade) end"##;

#[test]
fn props_have_their_defaults_until_a_file_sets_them() {
    assert_eq!(with_props(TYPED, "").run(1).printed(), ["1.5 3 true x 0 1 #102030 Calm  nil"]);
    let given = [
        ("speed", "9"),
        ("speed", " 2.5 "),
        ("lives", "4"),
        ("armed", "0"),
        ("title", " Sir é "),
        ("aim", "3,-4"),
        ("glow", "#FF000080"),
        ("mood", "Wild"),
        ("skin", "red.png"),
        ("blade", "Sword"),
    ];
    assert_eq!(
        with_props(TYPED, &props(&given)).run(1).printed(),
        ["2.5 4 false Sir é 3 -4 #ff000080 Wild red.png Sprite(Hero/Sword)"]
    );
    let empty = ["speed", "armed", "title", "aim", "glow"].map(|name| (name, ""));
    assert_eq!(with_props(TYPED, &props(&empty)).run(1).printed(), ["0 3 false  0 0 #ffffff Calm  nil"]);
}

#[test]
fn a_prop_that_cannot_be_read_keeps_its_default_and_is_reported() {
    let given = [
        ("speed", "1,5"),
        ("lives", "12"),
        ("armed", "yes"),
        ("mood", "wild"),
        ("blade", "Swrod"),
        ("sped", "1"),
    ];
    let mut run = with_props(TYPED, &props(&given)).start();
    assert_eq!(run.step(1).printed(), ["1.5 9 true x 0 1 #102030 Calm  nil"]);
    assert_eq!(
        run.problems(),
        [
            r#"Main.scene.xml:3 bad-value: speed must be a number, not "1,5"; using the default, 1.5"#,
            "Main.scene.xml:4 bad-value: lives must be at most 9, not 12; using 9",
            r#"Main.scene.xml:5 bad-value: armed must be true or false, not "yes"; using the default, true"#,
            r#"Main.scene.xml:6 bad-value: mood must be one of Calm, Wild, not "wild"; using the default, Calm; did you mean "Wild"?"#,
            r#"Main.scene.xml:7 unknown-node: the path "Swrod" leads nowhere: there is no "Swrod" under "Hero"; did you mean "Sword"?"#,
            r#"Main.scene.xml:8 unknown-attribute: the script S has no prop "sped"; did you mean "speed"?"#,
        ]
    );
}

#[test]
fn each_node_has_its_own_fields_and_its_own_copy_of_a_table_prop() {
    let code = "S.props = { seen = {} } function S:update() table.insert(self.seen, 1) print(#self.seen) end";
    assert_eq!(
        Project::new(&r#"<node><script name="S"/></node>"#.repeat(2)).script("S", code).run(2).printed(),
        ["1", "1", "2", "2"]
    );
}

#[test]
fn a_script_is_found_by_either_spelling_anywhere_under_scripts() {
    let project = Project::new(r#"<node><script name="HUDController"/><script name="Other"/></node>"#)
        .script("ui/hud_controller", "function S:ready() print('snake') end")
        .script("a/b/Other", "function S:ready() print('pascal') end");
    assert_eq!(project.run(1).printed(), ["snake", "pascal"]);
}

#[test]
fn properties_have_the_names_of_attributes_and_methods_reach_the_tree() {
    let body = r##"local node, sword = self.node, self.node:find("Sword")
        node.x, node.y, node.zIndex, node.scaleX, node.tint = 3, 4, 2, 2, "#ff8000"
        sword.position = vector.create(1, 1)
        print(node.position, node.zIndex, node.tint, sword.worldPosition.x, sword.path, sword.kind)
        print(sword.parent == node, node:children()[1] == sword, sword:find("../../Hero") == node, sword:find("/Hero/Sword") == sword)
        print(node:find("Shield"), node:find(""), scene.find("Sword") == sword, typeof(node))"##;
    assert_eq!(
        ready(body),
        ["3, 4, 0 2 #ff8000 5 Hero/Sword Sprite", "true true true true", "nil nil true Node"]
    );
}

#[test]
fn a_module_runs_once_and_its_path_starts_at_the_file_that_asks() {
    let project = scripted(
        "local a, b = require('./lib/count'), require('./lib') function S:ready() print(a == b.count) end",
    )
    .script("lib/count", "print('loading')")
    .script("lib/init", "S.count = require('../lib/count')");
    assert_eq!(project.run(1).printed(), ["loading", "true"]);
}

#[test]
fn modules_that_need_each_other_are_an_error() {
    let problems =
        scripted("require('./a')").script("a", "require('./b')").script("b", "require('./a')").check();
    assert!(
        problems.iter().any(|problem| problem.contains("scripts/a.luau -> scripts/b.luau -> scripts/a.luau")),
        "{problems:?}"
    );
}

#[test]
fn timers_and_waits_count_steps_exactly() {
    let code = "function S:ready()
        self:after(0.5, function() print('after', game.step) end)
        self:after(0.1, function() print('cancelled') end):cancel()
        local timer timer = self:every(0.125, function() print('every', game.step) if game.step > 20 then timer:cancel() end end)
        self:start(function(word) wait(0.2) print(word, game.step) end, 'started')
        coroutine.wrap(function() wait(0.75) print('wrapped', game.step) end)()
        wait(1) print('waited', game.step) wait() print('next', game.step)
    end";
    assert_eq!(
        scripted(code).run(90).printed(),
        ["every 8", "started 12", "every 15", "every 23", "after 30", "wrapped 45", "waited 60", "next 61"]
    );
}

#[test]
fn timers_stand_still_while_paused_and_end_with_their_node() {
    let mut run = scripted("function S:ready() self:every(0.1, function() print(game.step) end) end").run(4);
    run.game.world_mut().scene_mut().paused = true;
    run.step(100).game.world_mut().scene_mut().paused = false;
    let hero = run.step(3).node("Hero");
    run.game.world_mut().remove(hero).unwrap();
    assert_eq!(run.step(60).printed(), ["106"]);
}

#[test]
fn waiting_in_update_is_refused_with_the_fix() {
    let problems = scripted("function S:update() wait(1) end").start().step(1).problems();
    assert!(
        problems[0].starts_with("S.luau:1 script-error: wait works in ready")
            && problems[0].contains("self:start"),
        "{problems:?}"
    );
}

#[test]
fn a_scripts_own_event_reaches_listeners_in_files_in_code_and_in_waits() {
    let project = Project::new(
        r#"<node name="Bell"><script name="Bell"/><listener event="script.onRing" target="../Ear" handler="hear"/></node>
           <node name="Ear"><script name="Deaf"/><script name="Ear"/></node>"#,
    )
    .script("Deaf", "")
    .script("Bell", "S.events = { 'onRing' } function S:update() self:emit('onRing', { step = game.step, call = tostring }) end")
    .script(
        "Ear",
        "function S:hear(source, data) print('file', source.name, data.call(data.step)) end
         function S:ready()
             local once once = self:listen(scene.find('Bell'), 'onRing', function(_, data) print('code', data.step) once:cancel() end)
             print('waited', waitFor(scene.find('Bell'), 'script.onRing').step)
         end",
    );
    assert_eq!(project.run(2).printed(), ["file Bell 0", "code 0", "waited 0", "file Bell 1"]);
}

#[test]
fn globals_start_first_outlive_scenes_and_send_events() {
    let node =
        r#"<node><script name="S"/><listener global="State" event="script.onScore" handler="show"/></node>"#;
    let mut run = Project::new(node)
        .settings("", r#"<global script="State"><prop name="score" value="10"/></global><global script="Last"/>"#)
        .script("Last", "function S:destroy() print('last ends') end")
        .script(
            "State",
            "S.props = { score = 0 } function S:ready() print('state ready') end function S:destroy() print('state ends') end
             function S:sceneChanged(name) print('now', name) end
             function S:add() self.score += 1 self:emit('onScore', self.score) end",
        )
        .script("S", "function S:ready() globals.State:add() if globals.State.score < 12 then game.switchScene('Main') end end function S:show(source, score) print(source, score) end")
        .run(3);
    run.game.finish();
    assert_eq!(
        run.printed(),
        ["state ready", "now Main", "nil 11", "now Main", "nil 12", "last ends", "state ends"]
    );
}

#[test]
fn a_custom_kind_is_its_base_with_a_script_that_runs_first() {
    let door = |base: &str| {
        Project::new(&format!(r#"<node kind="Door" baseKind="{base}" name="Gate"><script name="S"/><prop name="locked" value="1"/></node>"#))
            .script("Door", "S.baseKind = 'Sprite' S.props = { locked = false } function S:ready() print('door') end function S:open() self.locked = false end")
            .script("S", "function S:ready() local door = self.node print(door.kind, door.texture, door.locked) door:open() print(door.locked) end")
    };
    assert_eq!(door("Sprite").run(1).printed(), ["door", "Door  true", "false"]);
    assert_eq!(
        door("Label").check(),
        [
            r#"Main.scene.xml:2 unknown-kind: Door is made for baseKind="Sprite"; it is built as a plain Label"#
        ]
    );
}

#[test]
fn code_creates_a_custom_kind() {
    let run = |base: &str| {
        let code = format!(
            "function S:ready() scene.create('Door', nil, {{ baseKind = '{base}', x = 3, locked = true }}) end"
        );
        let door = "S.baseKind = 'Sprite' S.props = { locked = false }
            function S:ready() local it = self.node print(it.kind, it.name, it:isA('Sprite'), it.x, self.locked) end";
        let mut run = scripted(&code).script("Door", door).start();
        run.step(3);
        run
    };
    let fitting = run("Sprite");
    assert_eq!(fitting.printed(), ["Door Door true 3 true"]);
    assert_eq!(fitting.problems(), [""; 0]);
    assert!(
        run("Label").problems()[0]
            .starts_with(r#"Door.luau:1 unknown-kind: Door is made for baseKind="Sprite""#)
    );
}

#[test]
fn a_list_of_layers_or_points_loses_only_its_unreadable_items() {
    let run = Project::new(
        r#"<node kind="Area" name="Pit" collisionMask="2 65,3" collisionLayer="x">
        <node kind="CollisionShape" shape="Polygon" name="Edge" points="0,0 8;1 16,0 16,9"/></node>"#,
    )
    .start();
    assert_eq!([run.get("Pit", "collisionMask"), run.get("Pit", "collisionLayer")], ["2 3", "1"]);
    let edge = run.node("Edge");
    let points = run.game.world().get(edge, "points").unwrap();
    assert_eq!(points, [0.0, 0.0, 16.0, 0.0, 16.0, 9.0].into_iter().map(Value::Number).collect());
    assert_eq!(run.problems().len(), 3, "{:?}", run.problems());
}

#[test]
fn a_data_file_is_shared_and_typed_by_the_script_that_its_type_names() {
    let code = "S.props = { weapon = prop.data('sword.data.json') }
        function S:ready() local loose = assets.data('loose.data.json')
            print(self.weapon.damage + 1, self.weapon.range, self.weapon:title(), self.weapon == assets.data('./sword.data.json'), loose.n + 1, loose.on, loose.word) end";
    let project = scripted(code)
        .script("Weapon", "S.props = { damage = 1, range = 7, name = '' } function S:title() return 'The ' .. self.name end")
        .file("sword.data.json", r#"{"formatVersion": 1, "type": "Weapon", "values": {"damage": "4", "name": 12}}"#)
        .file("loose.data.json", r#"{"type": "Loose", "values": {"n": "2", "on": true, "word": "hi"}}"#);
    assert_eq!(project.run(1).printed(), ["5 7 The 12 true 3 true hi"]);
}

#[test]
fn fields_of_the_api_are_read_afresh_each_time() {
    let body =
        "scene.paused = true physics.gravity = vector.create(0, 5) print(scene.paused, physics.gravity.y)";
    assert_eq!(ready(body), ["true 5"]);
}

#[test]
fn random_numbers_follow_the_seed() {
    let roll = |seed| {
        let mut options = Options::default();
        options.seed = seed;
        scripted("function S:ready() print(math.random(1e9)) end").start_with(options).step(1).printed()
    };
    assert_eq!(roll(7), roll(7));
    assert_ne!(roll(7), roll(8));
}

#[test]
fn colours_mix_as_text() {
    assert_eq!(
        ready(
            "print(color.mix('#000000', '#ff000000', 0.2), color.rgb(300, 16, 0), color.channels('#01020304'))"
        ),
        ["#330000cc #ff1000 1 2 3 4"]
    );
}

#[test]
fn a_node_is_of_its_kind_and_of_its_family() {
    let nodes = r#"<node><script name="S"/><node kind="Area" name="A"><node kind="CollisionShape"/></node>
        <node kind="Button"/><node kind="MusicPlayer"/><node kind="Door" baseKind="Sprite"/></node>"#;
    let code = "S.props = { body = prop.node('A', 'PhysicsBody') }
        function S:ready() print(self.body.name) for _, child in self.node:children() do local fits = {}
        for _, kind in { 'Node', 'PhysicsBody', 'Control', 'SoundPlayer', 'Sprite', 'Door' } do
            if child:isA(kind) then table.insert(fits, kind) end end print(table.concat(fits, ' ')) end end";
    assert_eq!(
        Project::new(nodes).script("S", code).script("Door", "").run(1).printed(),
        ["A", "Node PhysicsBody", "Node Control", "Node SoundPlayer", "Node Sprite Door"]
    );
}

#[test]
fn a_script_chooses_the_layers_that_the_camera_leaves_alone() {
    let nodes = r#"<node kind="Camera" x="900"/><node kind="Sprite" layer="2" texture="red.png"><script name="S"/></node>"#;
    let code = "function S:ready() wait() scene.screenLayers = { 3 } print(scene.screenLayers[1])
        print(pcall(function() scene.screenLayers = { 0 } end)) end";
    let mut run = Project::new(nodes).script("S", code).start();
    assert_eq!(run.step(3).pixel(1, 1), RED);
    assert!(run.printed()[0] == "3" && run.printed()[1].ends_with("screenLayers are 1 to 8, not 0"));
}
