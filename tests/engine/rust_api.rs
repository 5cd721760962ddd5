//! Scripts and node kinds written in Rust.

use playfield::prelude::*;

use crate::support::*;

/// A square that grows.
#[derive(Props)]
struct Blob {
    /// Its side.
    #[prop(default = 2.0, max = 20.0)]
    side: f32,
    /// Its colour.
    fill_color: Color,
}

impl Kind for Blob {
    type State = u32;

    fn declare(kind: &mut Declaration<'_, Self>) {
        kind.event("onFed", "It was fed.");
        kind.read_only("age", "Steps so far.", |_, age| *age);
        kind.each_step(|blob, _| *blob.state += 1);
        kind.method("feed", ["amount"], "Grows it.", |blob, (amount,): (f32,)| {
            blob.props.side += amount;
            blob.context.emit("onFed", amount);
            Ok(blob.props.side)
        });
    }

    fn draw(&self, _: &u32, canvas: &mut Canvas<'_>) {
        canvas.fill_rect(Rect::new(Vec2::ZERO, Vec2::splat(self.side)), 0.0, self.fill_color);
    }
}

/// Adds up what it hears, and spawns a crumb each time.
#[derive(Props)]
struct Tally {
    /// The sum so far.
    total: f32,
    /// Where crumbs go.
    plate: Option<NodeId>,
}

impl Script for Tally {
    fn declare(script: &mut ScriptDeclaration<Self>) {
        script.event("onCounted");
        script.handler("count", |tally, context, _, amount| {
            tally.total += amount.as_number().ok_or("no amount")? as f32;
            context.world.spawn("crumb.component.xml", tally.plate, Vec2::ZERO)?;
            context.emit("onCounted", tally.total);
            Ok(())
        });
    }

    fn update(&mut self, _: &mut ScriptContext<'_>, _: f32) -> ScriptResult {
        if self.total < 0.0 { Err("in debt".into()) } else { Ok(()) }
    }
}

fn start(luau: &str) -> Run {
    let nodes = r##"<node kind="Blob" name="Blob" fillColor="#ff0000"><listener event="onFed" target="../Till" handler="count"/></node>
        <node name="Till"><script name="Tally"><prop name="total" value="10"/><prop name="plate" value="../Blob"/></script>
        <script name="S"/><listener event="script.onCounted" handler="show"/></node>"##;
    let mut options = Options::default();
    options.registry.kind::<Blob>().script::<Tally>();
    let code = format!(
        "function S:show(_, total) print('total', total) end function S:ready() local blob = scene.find('Blob') {luau} end"
    );
    Project::new(nodes).component("crumb", r#"<node name="Crumb"/>"#).script("S", &code).start_with(options)
}

#[test]
fn a_rust_kind_is_loaded_scripted_drawn_and_dumped_from_its_one_declaration() {
    let mut run = start("print(blob:feed(3), blob.age) blob.side = 99");
    assert_eq!(extent(&run.step(2).picture(), |color| color == RED), Some([0, 0, 20, 20]));
    assert_eq!(run.printed(), ["5 0", "total 13"]);
    assert!(run.game.dump().contains(r##""side":20.0,"fillColor":"#ff0000","age":2"##));
    assert_eq!(run.paths(), ["Blob", "Blob/Crumb", "Till"]);
    assert_eq!(run.problems(), [""; 0]);
}

#[test]
fn a_rust_scripts_fields_are_reached_from_luau_and_from_rust() {
    let mut run = start("self.node.total += 5 print(self.node:script('Tally').plate == blob)");
    let till = run.step(1).node("Till");
    assert_eq!(run.printed(), ["true"]);
    assert_eq!(run.game.world_mut().script_mut::<Tally>(till).unwrap().total, 15.0);
}

#[test]
fn a_rust_scripts_error_is_reported_once_at_its_element() {
    let problems = start("self.node.total = -1").step(3).problems();
    assert_eq!(problems, [r#"Main.scene.xml:3 script-error: in debt (script Tally on node "Till")"#]);
}

#[test]
fn code_builds_and_changes_nodes_by_type_and_by_name() {
    let mut run = Project::new("").start();
    let mut world = run.game.world_mut();
    let sprite = world.add(None, Sprite { texture: "red.png".into(), ..Sprite::default() }).unwrap();
    world.set(sprite, "x", 4.0).unwrap();
    world.edit(sprite, |sprite: &mut Sprite| sprite.texture = "green.png".into()).unwrap();
    assert_eq!(
        world.node_mut::<Label>(sprite).err().unwrap().to_string(),
        r#""Sprite" is a Sprite, not a Label"#
    );
    drop(world);
    assert_eq!(extent(&run.step(1).picture(), |color| color == GREEN), Some([0, 0, 8, 4]));
}

#[test]
fn a_components_file_is_read_once_without_spawning_it() {
    let run = Project::new("").component("crumb", r#"<node name="Crumb"/>"#).run(1);
    let load = |path| run.game.world_mut().load_component(path);
    let [first, again] = ["crumb.component.xml", "./crumb.component.xml"].map(|path| load(path).unwrap());
    assert!(std::rc::Rc::ptr_eq(&first, &again) && first.text().contains("Crumb"));
    assert!(load("gone.component.xml").is_err() && run.paths().is_empty());
}

#[test]
fn rust_calls_a_library_by_the_names_that_scripts_use() {
    let run = Project::new("").settings("", r#"<bus name="Music"/>"#).run(1);
    let mut world = run.game.world_mut();
    world.call_library("audio.setBusVolume", vec!["Music".into(), 0.5.into()]).unwrap();
    assert_eq!(world.call_library("audio.busVolume", vec!["Music".into()]).unwrap(), 0.5.into());
    assert!(world.call_library("audio.hum", Vec::new()).is_err());
}
