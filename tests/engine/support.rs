//! Small games written in place, and ways to look at them.

use std::cell::RefCell;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::rc::Rc;

use playfield::aseprite::{self, Aseprite, Cel, Frame, Layer};
use playfield::document::{Diagnostic, Source};
use playfield::prelude::*;
use playfield::render::{GpuOptions, GpuRenderer, Picture};
use playfield::world::RendererChoice;
use playfield::{Recording, nodes};
use proptest::test_runner::{Config as ProptestConfig, RngSeed};

/// The folder of what a released Playfield made.
pub const RELEASED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released");

pub const RED: Color = Color::hex(0xff0000);
pub const GREEN: Color = Color::hex(0x00ff00);
pub const BLUE: Color = Color::hex(0x0000ff);

/// A project's files. It starts as a 64 x 64 game whose one scene is `Main`.
#[derive(Clone)]
pub struct Project(Vec<(String, Vec<u8>)>);

impl Project {
    /// A project whose scene holds these nodes, from line 2 on. It has `red.png`, `green.png` and
    /// `blue.png`, each 8 x 8.
    pub fn new(nodes: &str) -> Self {
        let squares = [("red.png", RED), ("green.png", GREEN), ("blue.png", BLUE)];
        let files = squares.map(|(name, color)| (name.to_owned(), png(8, 8, |_, _| color)));
        Self(files.into()).settings("", "").scene("Main", "", nodes)
    }

    /// Gives `<project>` these attributes and children.
    pub fn settings(self, attributes: &str, children: &str) -> Self {
        let size = if attributes.contains("width=") { "" } else { r#"width="64" height="64""# };
        let main = r#"<scene name="Main" path="scenes/Main.scene.xml"/>"#;
        self.file(
            "project.xml",
            format!("<project formatVersion=\"14\" {size} {attributes}>\n{main}\n{children}\n</project>"),
        )
    }

    pub fn scene(self, name: &str, attributes: &str, nodes: &str) -> Self {
        let text = format!("<scene formatVersion=\"14\" name=\"{name}\" {attributes}>\n{nodes}\n</scene>");
        self.file(&format!("scenes/{name}.scene.xml"), text)
    }

    /// Adds `NAME.component.xml`.
    pub fn component(self, name: &str, nodes: &str) -> Self {
        self.file(
            &format!("{name}.component.xml"),
            format!("<component formatVersion=\"14\">\n{nodes}\n</component>"),
        )
    }

    /// Adds a script whose table is `S`. Its code starts on line 1.
    pub fn script(self, name: &str, code: &str) -> Self {
        self.file(&format!("scripts/{name}.luau"), format!("local S = {{}} {code}\nreturn S\n"))
    }

    pub fn file(mut self, path: &str, content: impl AsRef<[u8]>) -> Self {
        self.0.retain(|(other, _)| other != path);
        self.0.push((path.into(), content.as_ref().into()));
        self
    }

    pub fn location(&self) -> Location {
        let files =
            self.0.iter().fold(MemoryFiles::default(), |files, (path, bytes)| files.with(path, bytes));
        Location::new(files, "project.xml").unwrap()
    }

    pub fn start(&self) -> Run {
        self.start_with(Options::default())
    }

    pub fn start_with(&self, options: Options) -> Run {
        Run::start(self.location(), options)
    }

    /// Takes some steps, and expects no problems.
    #[track_caller]
    pub fn run(&self, steps: u64) -> Run {
        self.play("", steps)
    }

    /// Takes some steps with a recording's input, and expects no problems.
    #[track_caller]
    pub fn play(&self, recording: &str, steps: u64) -> Run {
        let mut run = self.start();
        run.input = Some(Recording::parse(Source::new("test.input", recording)).unwrap());
        run.step(steps);
        assert_eq!(run.problems(), [""; 0]);
        run
    }

    /// What `check` finds, each as `FILE:LINE CODE: MESSAGE`.
    pub fn check(&self) -> Vec<String> {
        playfield::check(self.location(), nodes::registry()).iter().map(brief).collect()
    }

    pub fn on_disk(&self) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        for (path, bytes) in &self.0 {
            let path = folder.path().join(path);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, bytes).unwrap();
        }
        folder
    }
}

fn brief(problem: &Diagnostic) -> String {
    let name = problem.file().rsplit('/').next().unwrap();
    format!("{name}:{} {}: {}", problem.line(), problem.code().name(), problem.message())
}

/// A game under way.
pub struct Run {
    pub game: Game,
    printed: Rc<RefCell<Vec<String>>>,
    input: Option<Recording>,
}

impl Run {
    pub fn start(location: Location, mut options: Options) -> Self {
        let printed = Rc::new(RefCell::new(Vec::new()));
        let lines = printed.clone();
        options.printer = Box::new(move |line| lines.borrow_mut().push(line.replace('\t', " ")));
        let game = Game::new(location, options).unwrap_or_else(|report| panic!("{report}"));
        Self { game, printed, input: None }
    }

    /// Starts a project that is on disk, with a recording's input.
    pub fn open(folder: &str, recording: &str) -> Self {
        let game = Game::open(folder, Options::default()).unwrap_or_else(|report| panic!("{report}"));
        let input = Recording::parse(Source::new("test.input", recording)).unwrap();
        Self { game, printed: Rc::default(), input: Some(input) }
    }

    pub fn step(&mut self, steps: u64) -> &mut Self {
        for _ in 0..steps {
            self.input.iter().for_each(|recording| recording.feed(&mut self.game));
            self.game.step();
        }
        self
    }

    /// The lines that scripts printed, with spaces for tabs.
    pub fn printed(&self) -> Vec<String> {
        self.printed.borrow().clone()
    }

    /// The problems so far, as [`Project::check`] gives them.
    pub fn problems(&self) -> Vec<String> {
        self.game.problems().iter().map(brief).collect()
    }

    #[track_caller]
    pub fn node(&self, name_or_path: &str) -> NodeId {
        self.game.world().find(name_or_path).unwrap_or_else(|| panic!("there is no node {name_or_path}"))
    }

    /// A node's property in its text form.
    #[track_caller]
    pub fn get(&self, node: &str, property: &str) -> String {
        self.game.world().get(self.node(node), property).unwrap().to_string()
    }

    /// Where a node is in the world.
    #[track_caller]
    pub fn position(&self, node: &str) -> Vec2 {
        self.game.world().tree.world_position(self.node(node))
    }

    /// The paths of the current scene's nodes, in tree order.
    pub fn paths(&self) -> Vec<String> {
        let world = self.game.world();
        world.tree.subtree(world.scene().root).skip(1).map(|node| world.tree.path(node)).collect()
    }

    pub fn picture(&mut self) -> Picture {
        self.game.picture().unwrap()
    }

    pub fn pixel(&mut self, x: u32, y: u32) -> Color {
        self.picture().pixel(x, y)
    }
}

/// Has a game draw through wgpu, or says that the test is skipped.
pub fn use_gpu(run: &mut Run) -> bool {
    let started = run.game.use_renderer(RendererChoice::Gpu);
    started.inspect_err(|problem| skip("PLAYFIELD_REQUIRE_GPU", problem.message())).is_ok()
}

/// Checks that wgpu draws a game within 3 of 255 of the software renderer, but for some pixels.
#[track_caller]
pub fn assert_same_on_gpu(run: &mut Run, most_strays: usize) {
    let software = run.picture();
    if use_gpu(run) {
        let differs = |(a, b): &(&[u8], &[u8])| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > 3);
        let strays = software.pixels.chunks(4).zip(run.picture().pixels.chunks(4)).filter(differs).count();
        assert!(strays <= most_strays, "{strays} pixels differ at step {}", run.game.world().steps);
        run.game.use_renderer(RendererChoice::Software).unwrap();
    }
}

/// Scrolls a node that shows 32 x 32 tiles of 8 pixels, and checks that only the first frame sends them.
#[track_caller]
pub fn assert_tiles_are_sent_once(run: &mut Run, map: &str) {
    let mut gpu = match GpuRenderer::headless(GpuOptions::default()) {
        Ok(gpu) => gpu,
        Err(error) => return skip("PLAYFIELD_REQUIRE_GPU", &error.to_string()),
    };
    let map = run.node(map);
    for tiles_sent in [1024, 0, 0, 0, 0] {
        run.game.world_mut().tree.transform_mut(map).position -= vec2(17.3, 9.0);
        let picture = gpu.picture(run.game.draw_list(playfield::world::Frame::of_size([64; 2].into())));
        assert!(picture.unwrap() == run.picture());
        // Two blocks of 256 bytes say where the target and the tiles are.
        assert_eq!((gpu.draw_calls(usize::MAX), gpu.bytes_sent()), (1, 48 * tiles_sent + 512));
    }
}

/// The left, top, width and height of the smallest box round the pixels that `counts` picks.
pub fn extent(picture: &Picture, counts: impl Fn(Color) -> bool) -> Option<[u32; 4]> {
    let all = (0..picture.height).flat_map(|y| (0..picture.width).map(move |x| (x, y)));
    let (xs, ys): (Vec<_>, Vec<_>) = all.filter(|&(x, y)| counts(picture.pixel(x, y))).unzip();
    let (left, top) = (*xs.iter().min()?, *ys.iter().min()?);
    Some([left, top, xs.iter().max()? - left + 1, ys.iter().max()? - top + 1])
}

pub fn image(width: u32, height: u32, paint: impl Fn(u32, u32) -> Color) -> aseprite::Image {
    let channels = |at| {
        let Color { r, g, b, a } = paint(at % width, at / width);
        [r, g, b, a]
    };
    aseprite::Image { width, height, pixels: (0..width * height).flat_map(channels).collect() }
}

pub fn png(width: u32, height: u32, paint: impl Fn(u32, u32) -> Color) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    let pixels = image::RgbaImage::from_raw(width, height, image(width, height, paint).pixels).unwrap();
    pixels.write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

/// An 8 x 8 Aseprite file with one layer, `Body`, and a frame of 100 ms for each colour.
pub fn art(frames: &[Color]) -> Aseprite {
    let mut file = Aseprite::new(8, 8);
    file.layers.push(Layer::new("Body"));
    let frame = |&color| Frame { duration_ms: 100, cels: vec![Cel::new(0, image(8, 8, |_, _| color))] };
    file.frames = frames.iter().map(frame).collect();
    file
}

/// The folder of each project in `games/`.
pub fn sample_games() -> Vec<PathBuf> {
    let entries = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/games")).unwrap();
    entries.map(|entry| entry.unwrap().path()).filter(|path| path.join("project.xml").is_file()).collect()
}

/// What the `playfield` command did.
pub struct Output {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

/// Runs the command in a folder, with no display.
pub fn playfield(folder: impl AsRef<Path>, arguments: &[&str]) -> Output {
    run_program(env!("CARGO_BIN_EXE_playfield"), folder, arguments)
}

/// The same, for another program.
pub fn run_program(program: impl AsRef<Path>, folder: impl AsRef<Path>, arguments: &[&str]) -> Output {
    let mut command = Command::new(program.as_ref());
    command.current_dir(&folder).args(arguments).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    // A program that has just been written is busy while a child of another test still has it open.
    let output = loop {
        match command.output() {
            Err(error) if error.kind() == std::io::ErrorKind::ExecutableFileBusy => std::thread::yield_now(),
            outcome => break outcome.unwrap(),
        }
    };
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Output { status: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

/// Says that a test cannot run on this machine, or fails it where the variable `required` is set.
pub fn skip(required: &str, why: &str) {
    assert!(std::env::var_os(required).is_none(), "{why}");
    // Straight to the stream, so that it shows although the test passes.
    _ = writeln!(std::io::stderr(), "SKIPPED {}: {why}", std::thread::current().name().unwrap_or("a test"));
}

/// Settings for a property test that tries the same cases in every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}
