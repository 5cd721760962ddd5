//! What the engine asks of the allocator. This is a program of its own, since it replaces that.

use allocation_counter::measure;
use playfield::aseprite::{Aseprite, Cel, Frame, Image, Layer};
use playfield::prelude::*;
use playfield::render::SoftwareRenderer;
use playfield::world::Stage;

const BUSY_SCENE: &str = r##"
  <node kind="Camera" x="100" y="100"><script name="Drift"/></node>
  <node kind="Sprite" name="Dot" texture="dot.aseprite" x="50" y="50" zIndex="2"><script name="Drift"/></node>
  <node kind="AnimatedSprite" texture="dot.aseprite" columns="2" x="70" y="50"/>
  <node kind="Label" text="Steady" x="90" y="20"/>
  <node kind="Panel" layout="Row"><node kind="Button" text="Go"/><node kind="Slider"/></node>
  <node kind="Node2D" name="Swing"><script name="Swing"/></node>
  <node kind="Animator" autoplay="go"><clip name="go" loop="true">
    <track property="x"><key value="0"/><key time="1" value="60"/></track></clip></node>
  <node kind="StateMachine"><param name="hp" value="3"/><state name="calm"/><state name="gone"/>
    <transition from="calm" to="gone" when="hp &lt; 0"/></node>"##;
const DRIFT: &str = r##"local Drift = {}
  function Drift:update(dt: number)
    local node = self.node
    node.position += vector.create(dt + input.axis("left", "right"), 0)
    node.rotation, node.opacity, node.visible = node.x, 0.5 + dt, game.step >= 0
    node.parent:find("Dot").scaleX = 1 + math.sin(game.step) / 2
  end
  return Drift"##;
const SWING: &str = "return { ready = function(self) tween(self.node):by({ x = 9 }, 0.2):yoyo() end }";

fn game(nodes: &str, files: &[(&str, &str)]) -> Game {
    let mut dot = Aseprite::new(2, 1);
    dot.layers.push(Layer::new("Body"));
    let cel = Cel::new(0, Image { width: 2, height: 1, pixels: vec![255; 8] });
    dot.frames = vec![Frame { cels: vec![cel], ..Frame::default() }];
    let project = r#"<project formatVersion="14" width="320" height="180"><scene name="Main" path="Main.scene.xml"/>
      <action name="left"/><action name="right"/></project>"#;
    let folder = MemoryFiles::default()
        .with("project.xml", project)
        .with("Main.scene.xml", format!("<scene formatVersion=\"14\">{nodes}</scene>"))
        .with("dot.aseprite", dot.to_bytes().unwrap());
    let folder = files.iter().fold(folder, |folder, (path, text)| folder.with(path, text));
    Game::new(Location::new(folder, "project.xml").unwrap(), Options::default()).unwrap()
}

/// Allocations are counted by thread, so this leaves the renderer no other.
fn on_one_thread(work: impl FnOnce() + Send) {
    rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap().install(work);
}

/// How many allocations each of some frames takes, stepped and drawn, once the game has settled.
fn allocations(mut game: Game, frames: usize) -> Vec<u64> {
    let size = game.world().assets.project.size() / 4;
    let (mut renderer, mut pixels) = (SoftwareRenderer::default(), vec![0; size.element_product() as usize]);
    (0..120).for_each(|_| game.step());
    let mut frame = || {
        game.world_mut().tree.remember_transforms();
        game.step();
        renderer.render(game.draw_list(playfield::world::Frame::of_size(size)), &mut pixels);
    };
    let counts =
        (0..2 * frames).map(|_| measure(&mut frame).count_total).collect::<Vec<_>>().split_off(frames);
    assert_eq!(game.problems(), []);
    counts
}

#[test]
fn a_steady_frame_allocates_nothing() {
    on_one_thread(|| {
        let game = game(BUSY_SCENE, &[("scripts/Drift.luau", DRIFT), ("scripts/Swing.luau", SWING)]);
        assert_eq!(allocations(game, 60), [0; 60]);
    });
}

/// The others are those in which something happens: an event, a new glyph, or a list that grows.
/// Scripts are stopped, since many ask for lists and text.
#[test]
fn most_frames_of_each_scene_in_the_gallery_allocate_nothing() {
    let open = |scene: Option<String>| {
        let mut options = Options::default();
        options.scene = scene;
        let mut game = Game::open(concat!(env!("CARGO_MANIFEST_DIR"), "/games/gallery"), options).unwrap();
        game.step();
        let mut world = game.world_mut();
        let scripts = Vec::from_iter(world.nodes().flat_map(|node| world.tree.scripts(node)).copied());
        scripts.into_iter().for_each(|script| world.scripts.set_stage(script, Stage::Stopped));
        drop(world);
        game
    };
    on_one_thread(|| {
        let project = open(None).world().assets.project.clone();
        // That one animates a list of points, and a list is a new value each time.
        let medians = project.scenes.iter().filter(|scene| scene.name != "Lines").map(|scene| {
            let mut counts = allocations(open(Some(scene.name.to_string())), 15);
            counts.sort_unstable();
            (scene.name.as_str(), counts[counts.len() / 2])
        });
        assert_eq!(Vec::from_iter(medians.filter(|&(_, count)| count > 0)), []);
    });
}

#[test]
fn an_idle_sprite_takes_under_300_bytes_with_its_line_of_the_file() {
    // Just short of a power of two, as a million is, so that lists have as little room to spare.
    const COUNT: i64 = 31_250;
    let line = |index| format!("<node kind=\"Sprite\" x=\"{index}\" y=\"100\" texture=\"dot.aseprite\"/>\n");
    let held_by = |count| {
        let nodes = String::from_iter((0..count).map(line));
        let mut kept = None;
        // On disk, a game would not hold its files a second time.
        measure(|| kept.insert(game(&nodes, &[])).step()).bytes_current - nodes.len() as i64
    };
    let empty = held_by(0);
    let each = (held_by(COUNT) - empty) / COUNT;
    assert!((100..300).contains(&each), "{each} bytes");
}

#[test]
fn spawning_and_removing_keeps_memory_flat() {
    let spawner =
        "return { update = function() for _ = 1, 20 do scene.spawn('spark.component.xml') end end }";
    let spark = "local Spark = {}
      function Spark:ready()
        tween(self.node):to({ opacity = 0 }, 0.01)
        self:after(5, print)
        self:listen(self.node, 'onExit', function() end)
      end
      function Spark:update() self.node:remove() end
      return Spark";
    let component = r#"<component formatVersion="14"><node kind="Area"><script name="Spark"/>
      <node kind="CollisionShape"/><node kind="Sprite" texture="dot.aseprite"/></node></component>"#;
    let mut game = game(
        r#"<node><script name="Spawner"/></node>"#,
        &[
            ("scripts/Spawner.luau", spawner),
            ("scripts/Spark.luau", spark),
            ("spark.component.xml", component),
        ],
    );
    // Luau collects its garbage now and then, so each stretch is judged by its peak.
    let mut held = 0;
    let peaks = [(); 3].map(|()| {
        let stretch = measure(|| (0..300).for_each(|_| game.step()));
        let peak = held + stretch.bytes_max as i64;
        held += stretch.bytes_current;
        peak
    });
    assert_eq!(game.problems(), []);
    assert!(game.world().tree.count() > 60);
    // A leak of 16 bytes for each component would be more.
    assert!(peaks[2] - peaks[1] < 16 * 20 * 300, "{peaks:?}");
}
