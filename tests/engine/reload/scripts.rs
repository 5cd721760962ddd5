//! Edits to scripts, their modules and their data.

use playfield::prelude::*;

use super::scripted;
use crate::support::Project;

#[test]
fn a_script_gets_its_new_functions_keeps_its_fields_and_does_not_start_again() {
    let mut live = scripted(
        "function S:ready() print('ready') self.n = 0 end function S:update() self.n += 1 print(self.n) end",
    )
    .live();
    live.edit_script("Hero", "+= 1", "+= 10").step(2);
    assert_eq!(live.printed(), ["ready", "1", "11", "21"]);
    live.assert_sound();
}

#[test]
fn an_edited_default_applies_unless_a_file_gives_the_prop() {
    let nodes = r#"<node><script name="Hero"/></node><node><script name="Hero"><prop name="jump" value="7"/></script></node>"#;
    let code = "S.props = { jump = 1, lives = 3, bag = {} }
        function S:update() self.lives -= 1 table.insert(self.bag, 1) print(self.jump, self.lives, #self.bag, self.dash) end";
    let mut live = Project::new(nodes).script("Hero", code).live();
    assert_eq!(
        live.edit_script("Hero", "jump = 1", "jump = 2, dash = 5").next_printed(),
        ["2 1 2 5", "7 1 2 5"]
    );
    assert_eq!(live.edit_script("Hero", "{} }", "{ 1, 2, 3, 4 } }").next_printed(), ["2 0 5 5", "7 0 5 5"]);
}

#[test]
fn a_script_can_gain_and_lose_update_and_draw() {
    let hooks = "function S:update() print('update') end function S:draw() print('draw') end";
    let mut live = scripted("--here").live();
    assert_eq!(live.edit_script("Hero", "--here", hooks).next_printed(), ["update", "draw"]);
    assert_eq!(live.edit_script("Hero", "'draw'", "'again'").next_printed(), ["update", "again"]);
    assert!(live.edit_script("Hero", &hooks.replace("'draw'", "'again'"), "").next_printed().is_empty());
    live.assert_sound();
}

#[test]
fn an_edited_module_is_used_by_all_that_require_it() {
    let code = "local util = require('./util') local double, speed = util.double, require('./speed')
        function S:ready() self.util = util end
        function S:update() print(util.double(1), double(1), self.util.double(1), speed) end";
    let mut live = scripted(code)
        .file("scripts/util.luau", "local M = {} function M.double(n) return n * 2 end return M")
        .file("scripts/speed.luau", "return require('./util').double(5)")
        .live();
    assert_eq!(live.edit_script("util", "* 2", "* 3").next_printed(), ["3 3 3 15"]);
    assert_eq!(live.edit_script("util", "* 3", "* 4").next_printed(), ["4 4 4 20"]);
}

#[test]
fn a_module_that_is_edited_while_no_node_uses_it_is_new_when_one_does() {
    let mut live = scripted(
        "local word = require('./word') function S:ready() print(word) game.switchScene('Empty') end",
    )
    .settings(r#"transitionTime="0""#, r#"<scene name="Empty" path="scenes/Empty.scene.xml"/>"#)
    .scene("Empty", "", "")
    .file("scripts/word.luau", "return 'old'")
    .live();
    assert!(live.step(3).paths().is_empty());
    live.edit_script("word", "old", "new");
    live.game.world_mut().flow.request(playfield::world::SceneAction::Switch("Main".into()));
    assert_eq!(live.step(2).printed(), ["old", "new"]);
}

#[test]
fn what_play_has_put_in_a_files_tables_locals_and_globals_is_kept() {
    let code = "local count, seen, step = 0, {}, 1 total = 0 S.best = 0
        function S:update()
            count += step total += 1 S.best += 1 table.insert(seen, 1)
            print('a', count, #seen, total, S.best)
        end";
    let mut live = scripted(code).live();
    assert_eq!(live.edit_script("Hero", "'a'", "'b'").next_printed(), ["b 2 2 2 2"]);
    assert_eq!(live.edit_script("Hero", "{}, 1", "{}, 10").next_printed(), ["b 12 3 3 3"]);
    // An edit to where one starts is meant to be seen.
    assert_eq!(live.edit_script("Hero", "step = 0", "step = 100").next_printed(), ["b 110 4 4 4"]);
    assert_eq!(live.edit_script("Hero", "total = 0", "total = 50").next_printed(), ["b 120 5 51 5"]);
}

#[test]
fn objects_and_stored_functions_get_the_new_code() {
    let code = "local Bag = {} Bag.__index = Bag function Bag:say() return 'old' end
        local function idle() return 'old' end
        local function tick() print('timer', 'old') end
        function S:ready()
            self.bag, self.states = setmetatable({}, Bag), { now = idle }
            self:every(0, tick)
            self:every(0, function() print('closure', idle()) end)
        end
        function S:update() print(self.bag:say(), self.states.now()) end";
    let mut live = scripted(code).live();
    for word in ["new", "newer"] {
        live.save("scripts/Hero.luau", format!("local S = {{}} {} return S", code.replace("old", word)));
        assert_eq!(
            live.next_printed(),
            [format!("timer {word}"), format!("closure {word}"), format!("{word} {word}")]
        );
    }
}

#[test]
fn a_frozen_script_and_one_that_inherits_follow_too() {
    let mut live = scripted("")
        .file(
            "scripts/Hero.luau",
            "return table.freeze(setmetatable({ name = 'a' }, { __index = require('./Base') }))",
        )
        .file("scripts/Base.luau", "local B = {} function B:update() print(self.name, 1) end return B")
        .live();
    assert_eq!(live.edit_script("Base", "1", "2").next_printed(), ["a 2"]);
    assert_eq!(live.edit_script("Hero", "'a'", "'b'").next_printed(), ["b 2"]);
}

#[test]
fn a_data_file_changes_in_the_table_that_scripts_hold() {
    let code = "S.props = { sword = prop.data('sword.data.json') } local cost = assets.data('sword.data.json').cost
        function S:update() self.sword.wear = (self.sword.wear or 0) + 1 print(self.sword.cost, cost, self.sword.wear) end";
    let mut live =
        scripted(code).file("sword.data.json", r#"{ "type": "Item", "values": { "cost": 1 } }"#).live();
    assert_eq!(live.edit("sword.data.json", "1", "20").next_printed(), ["20 20 2"]);
    assert_eq!(live.edit("sword.data.json", "20", "oops").next_printed(), ["20 20 3"]);
    assert_eq!(live.problems().len(), 1);
    assert_eq!(live.edit("sword.data.json", "oops", "3").next_printed(), ["3 3 4"]);
    live.assert_sound();
}

#[test]
fn a_script_that_was_missing_starts_when_it_appears() {
    let nodes =
        r#"<node><script name="Hero"/><listener event="script.hi" handler="hear"/></node><node kind="Bat"/>"#;
    let mut live = Project::new(nodes).live();
    live.write("scripts/Bat.luau", "return { ready = function() print('bat') end }");
    live.save(
        "scripts/Hero.luau",
        "return { ready = function(self) self:emit('hi') end, hear = function() print('heard') end }",
    );
    assert_eq!(live.printed(), ["bat", "heard"]);
    live.assert_sound();
}

#[test]
fn a_new_script_is_there_for_a_scene_that_is_opened_later() {
    let mut live = scripted("")
        .settings(r#"transitionTime="0""#, r#"<scene name="Cave" path="scenes/Cave.scene.xml"/>"#)
        .scene("Cave", "", r#"<node><script name="Bat"/></node>"#)
        .live();
    live.save("scripts/Bat.luau", "return { ready = function() print('bat') end }");
    live.game.world_mut().flow.request(playfield::world::SceneAction::Switch("Cave".into()));
    assert_eq!(live.step(3).printed(), ["bat"]);
}

#[test]
fn an_edit_to_a_rust_scripts_prop_reaches_it() {
    /// Moves its node.
    #[derive(Props, Clone)]
    struct Drift {
        /// Pixels a step.
        speed: f32,
    }
    impl Script for Drift {
        fn update(&mut self, context: &mut ScriptContext<'_>, _: f32) -> ScriptResult {
            context.world.tree.transform_mut(context.node).position.x += self.speed;
            Ok(())
        }
    }
    let mut options = Options::default();
    options.registry.script::<Drift>();
    let node = r#"<node name="Raft"><script name="Drift"><prop name="speed" value="2"/></script></node>"#;
    let mut live = Project::new(node).live_with(options);
    assert_eq!(live.edit_scene(r#""2""#, r#""30""#).step(1).position("Raft").x, 32.0);
}

#[test]
fn a_random_value_outlasts_a_save_if_a_function_gave_it() {
    let code =
        "local seed = 0 function S:ready() seed = math.random(1e9) end function S:update() print(seed) end";
    let mut live = scripted(code).live();
    let seed = live.next_printed().remove(0);
    assert_eq!(live.edit_script("Hero", "print(seed)", "print(seed, 2)").next_printed(), [seed + " 2"]);
}
