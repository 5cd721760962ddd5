//! What goes into a save and comes out again.

use playfield::world::{Generation, SaveRequest};

use super::*;

/// Every form that version 1 has. Saves like this are in players' hands, so it must always load.
const VERSION_1: &str = r##"{"formatVersion":1,"globals":{"G":{"at":{"$vector":[1.5,-2]},"bag":[{"name":"épée\"","tint":"#ff8000"},[]],"best":{"$number":"inf"},"done":true,"odd":{"$table":[["$vector",1]]},"rooms":{"$table":[[true,{"$vector":[1,2,3]}],[7,"cave"]]},"sum":0.30000000000000004,"weapon":{"$data":"sword.data.json"}}}}"##;

fn armed(body: &str, damage: u32) -> Project {
    on_ready(body)
        .file("sword.data.json", format!(r#"{{"type": "Weapon", "values": {{"damage": {damage}}}}}"#))
}

#[test]
fn a_save_is_json_in_the_documented_form() {
    let store = MemoryStore::default();
    let body = r#"self.sum, self.done, self.best, self.at = 0.1 + 0.2, true, math.huge, vector.create(1.5, -2)
        self.bag = { { name = 'épée"', tint = color.rgb(255, 128, 0) }, {} }
        self.rooms, self.odd = { [7] = 'cave', [true] = vector.create(1, 2, 3) }, { ['$vector'] = 1 }
        self.weapon = assets.data('sword.data.json') print(game.save())"#;
    let run = play_on(&store, &armed(body, 4));
    assert_eq!((run.printed(), run.problems()), (vec!["true".into()], vec![]));
    assert_eq!(without_spaces(&store), VERSION_1);
}

#[test]
fn every_form_of_version_1_loads_exactly_however_an_editor_wrote_it() {
    let body = "print(game.load(), self.sum == 0.1 + 0.2, self.done, self.best, self.at, self.bag[1].name, self.bag[1].tint)
        print(#self.bag[2], self.rooms[7], self.rooms[true], self.odd['$vector'], self.weapon.damage)";
    let windows = format!("\u{feff}{}", VERSION_1.replace(",", ",\r\n"));
    let utf16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [VERSION_1.as_bytes(), windows.as_bytes(), &utf16] {
        assert_eq!(
            play_on(&holding("save.json", bytes), &armed(body, 9)).printed(),
            ["true true true inf 1.5, -2, 0 épée\" #ff8000", "0 cave 1, 2, 3 1 9"]
        );
    }
}

#[test]
fn numbers_come_back_to_the_last_bit() {
    let body = "self.all = {} for at = 1, 5000 do self.all[at] = (math.random() - 0.5) * 10 ^ math.random(-30, 30) end
        local before = self.all game.save() game.load()
        for at, number in before do assert(self.all[at] == number) end print(self.all ~= before, #self.all)";
    assert_eq!(on_ready(body).run(1).printed(), ["true 5000"]);
}

#[test]
fn props_stay_out_and_other_fields_go_in_unless_the_script_says_otherwise() {
    let store = MemoryStore::default();
    let code = "S.props = { speed = 1, lives = 3, items = { 'map' } } S.saved = { lives = true, cache = false, key = true }
        function S:ready()
            self.coins, self.cache, self.root, self.me, self.call = 5, 1, scene.root, self, print
            self.timer = self:after(1, print)
            game.save() self.key, self.lives = 'gold', 0 game.load() print(self.key, self.lives, self.timer.cancel ~= nil)
        end";
    let run = play_on(&store, &with_global(code));
    assert_eq!((run.printed(), run.problems()), (vec!["nil 3 true".into()], vec![]));
    assert!(without_spaces(&store).contains(r#"{"coins":5,"items":["map"],"lives":3,"key":null}"#));
}

#[test]
fn what_a_save_cannot_hold_is_left_out_with_a_warning_and_the_rest_is_kept() {
    let store = MemoryStore::default();
    let body = "self.bag = { gold = 2, owner = scene.root } self.ring = { size = 1 } self.ring.next = self.ring\ngame.save()";
    assert_eq!(
        play_on(&store, &on_ready(body)).problems(),
        [
            "G.luau:2 bad-value: G.bag holds a node, which is left out of the save",
            "G.luau:2 bad-value: G.ring holds a table that is inside itself, which is left out of the save"
        ]
    );
    assert!(without_spaces(&store).contains(r#"{"bag":{"gold":2},"ring":{"size":1}}"#));
}

#[test]
fn the_deepest_table_loads_again_and_one_too_deep_or_too_vast_leaves_the_old_save() {
    let nested = |levels: u32, pair: &str| {
        format!(
            "self.t = {{ [0] = vector.one / 0 }} for _ = 2, {levels} do self.t = {{ {pair} }} end print(game.save(), game.load())"
        )
    };
    let store = MemoryStore::default();
    assert_eq!(play_on(&store, &on_ready(&nested(32, "[0] = self.t"))).printed(), ["true true"]);
    let before = text_of(&store, "save.json");
    for (body, limit) in
        [(nested(33, "self.t"), "32"), (nested(32, "self.t, self.t, string.rep('x', 1e5)"), "16 MiB")]
    {
        let run = play_on(&store, &on_ready(&body));
        assert_eq!(run.printed(), ["false true"]);
        assert!(run.problems()[0].ends_with(&format!("the limit of {limit}")), "{:?}", run.problems());
    }
    assert_eq!(text_of(&store, "save.json"), before);
}

#[test]
fn an_old_save_loads_after_fields_and_globals_have_come_and_gone() {
    let old =
        r#"{"formatVersion":1,"globals":{"Gone":{"x":1},"G":{"coins":7,"heal":1,"speed":9,"lives":"many"}}}"#;
    let code = "S.props = { speed = 1, lives = 3 } S.saved = { lives = true } function S:heal() end
        function S:ready() self.coins, self.gems = 0, 2 game.load() end
        function S:loaded() print(self.coins, self.gems, self.speed, self.lives, type(self.heal)) end";
    let run = play_on(&holding("save.json", old), &with_global(code));
    assert_eq!(run.printed(), ["7 2 1 3 function"]);
    assert_eq!(
        run.problems(),
        [r#"G.luau:2 bad-value: in the save, lives must be a number, not "many"; it is left as it is"#]
    );
}

fn two_globals(first: &str, second: &str) -> Project {
    with_global(first).settings("", r#"<global script="G"/><global script="H"/>"#).script("H", second)
}

#[test]
fn a_later_globals_ready_does_not_undo_what_an_earlier_one_loaded() {
    let project = two_globals(
        "function S:ready() game.load() end",
        "function S:ready() self.coins = 0 end function S:loaded() print(self.coins) end",
    );
    assert_eq!(play_on(&holding("save.json", r#"{"globals":{"H":{"coins":7}}}"#), &project).printed(), ["7"]);
}

#[test]
fn a_slot_may_hold_some_globals_only_and_can_be_read_without_loading() {
    let project = two_globals(
        "function S:update() self.coins, globals.H.volume = 1, 2 game.save('options', { 'H' }) self.coins, globals.H.volume = 3, 4
            print(game.readSave('options').H.volume, globals.H.volume, game.readSave('none'))
            game.load('options') print(self.coins, globals.H.volume) end",
        "",
    );
    assert_eq!(project.run(1).printed(), ["2 4 nil", "3 2"]);
}

#[derive(Props)]
struct Purse {
    #[prop(runtime)]
    coins: u32,
    #[prop(runtime)]
    at: Vec2,
    #[prop(runtime)]
    tint: Color,
    #[prop(saved = true)]
    owner: Text,
    size: u32,
    #[prop(runtime, saved = false)]
    loads: u32,
}

impl Script for Purse {
    fn loaded(&mut self, _: &mut ScriptContext<'_>) -> ScriptResult {
        self.loads += 1;
        Ok(())
    }

    fn destroy(&mut self, context: &mut ScriptContext<'_>) -> ScriptResult {
        context.world.saves.request(SaveRequest::Save("save".into()));
        Ok(())
    }
}

#[test]
fn a_rust_global_saves_as_the_game_ends_and_loads_in_the_next_run() {
    let store = MemoryStore::default();
    let start = || {
        let mut options = Options::default();
        options.registry.script::<Purse>();
        options.storage = Storage::Custom(Box::new(store.clone()));
        Project::new("").settings("", r#"<global script="Purse"/>"#).start_with(options).game
    };
    let mut first = start();
    *first.world_mut().global_mut().unwrap() =
        Purse { coins: 7, at: vec2(1.0, 2.0), tint: RED, owner: "Ada".into(), size: 5, loads: 5 };
    first.finish();

    let mut second = start();
    assert_eq!(second.load("save", Generation::Latest), Ok(true));
    let mut world = second.world_mut();
    let Purse { coins, at, tint, owner, size, loads } = world.global_mut().unwrap();
    assert_eq!((*coins, *at, *tint, owner.as_str(), *size, *loads), (7, vec2(1.0, 2.0), RED, "Ada", 0, 1));
}

#[test]
fn a_data_file_that_has_gone_is_warned_of_and_neither_clears_a_field_nor_leaves_a_hole() {
    let old = r#"{"formatVersion":1,"globals":{"G":{"weapon":GONE,"bag":[GONE,"key","map"],
        "worn":{"hand":GONE,"hat":"cap"},"odd":{"$table":[[GONE,1],[7,2]]}}}}"#;
    let body = "self.weapon, self.worn = assets.data('sword.data.json'), { hand = 'stick' }
        print(game.load(), self.weapon.damage, table.concat(self.bag, ' '), self.worn.hand, self.worn.hat, self.odd[7])
        print(#game.readSave().G.bag)";
    let run = play_on(&holding("save.json", old.replace("GONE", r#"{"$data":"axe.json"}"#)), &armed(body, 4));
    assert_eq!(run.printed(), ["true 4 key map stick cap 2", "2"]);
    for field in ["weapon", "bag", "worn", "odd"] {
        let warning =
            format!(r#"G.luau:2 broken-reference: in the save, {field} holds the data file "axe.json""#);
        assert!(run.problems().iter().any(|it| it.starts_with(&warning)), "{:?}", run.problems());
    }
}
