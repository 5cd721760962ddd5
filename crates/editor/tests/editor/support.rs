//! A project on disk with an editor open on it, and the things that a person does there.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use egui::{Event, Key, Modifiers, PointerButton, Pos2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use glam::Vec2;
use playfield_editor::{Editor, Host};
use tempfile::TempDir;

pub const SCENE: &str = "scenes/Main.scene.xml";
pub const PROJECT: &str = r#"<project formatVersion="14" name="Test" width="320" height="180">
  <scene name="Main" path="scenes/Main.scene.xml"/>
</project>
"#;
pub const CTRL: Modifiers = Modifiers::COMMAND;

/// A scene file round some lines.
pub fn scene(nodes: &str) -> String {
    let lines: String =
        nodes.trim_matches('\n').trim_end().lines().map(|line| format!("  {line}\n")).collect();
    format!("<scene formatVersion=\"14\">\n{lines}</scene>\n")
}

/// A PNG file of one colour.
pub fn png(width: u32, height: u32, color: [u8; 4]) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image::RgbaImage::from_pixel(width, height, color.into())
        .write_to(&mut bytes, image::ImageFormat::Png)
        .unwrap();
    bytes.into_inner()
}

/// A project's folder, and a home for the editor's own files.
pub struct Project {
    top: TempDir,
    pub host: Host,
}

impl Project {
    /// A project whose one scene holds these lines.
    pub fn with_scene(nodes: &str) -> Self {
        let top = TempDir::new().unwrap();
        let host = Host {
            registry: playfield_nodes::registry,
            player: top.path().join("player"),
            templates: &[("blank", "An empty scene.")],
            create_project: |folder, _| {
                playfield_document::write_atomically(&folder.join("project.xml"), PROJECT.as_bytes())?;
                playfield_document::write_atomically(&folder.join(SCENE), scene("").as_bytes())
            },
            home: Some(top.path().join("home")),
            uses_trash: false,
        };
        Self { top, host }.with("project.xml", PROJECT).with(SCENE, scene(nodes))
    }

    /// A copy of a platformer that is stored for tests, and never changes.
    pub fn foxfire() -> Self {
        Self::copy_of("tests/released/foxfire")
    }

    /// A copy of a project, from the repository's top.
    pub fn copy_of(folder: &str) -> Self {
        let (project, from) =
            (Self::with_scene(""), Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder));
        fs::remove_file(project.folder().join(SCENE)).unwrap();
        let files =
            playfield_world::Assets::new(playfield_world::DiskFiles::new(&from)).folder.files_under("");
        files.iter().fold(project, |project, path| project.with(path, fs::read(from.join(path)).unwrap()))
    }

    pub fn with(self, path: &str, content: impl AsRef<[u8]>) -> Self {
        self.write(path, content);
        self
    }

    pub fn folder(&self) -> PathBuf {
        self.top.path().join("game")
    }

    pub fn write(&self, path: &str, content: impl AsRef<[u8]>) {
        playfield_document::write_atomically(&self.folder().join(path), content.as_ref()).unwrap();
    }

    pub fn bytes(&self, path: &str) -> Vec<u8> {
        fs::read(self.folder().join(path)).unwrap()
    }

    pub fn read(&self, path: &str) -> String {
        String::from_utf8(self.bytes(path)).unwrap()
    }

    pub fn edit(self) -> Session {
        let folder = self.folder();
        self.start(Some(&folder))
    }

    /// Starts the editor on a path, or on its welcome page.
    pub fn start(self, path: Option<&Path>) -> Session {
        let editor = Editor::new(self.host.clone(), path).unwrap();
        let harness = Harness::builder()
            .with_size([1440.0, 900.0])
            .with_step_dt(1.0 / 60.0)
            .with_os(egui::os::OperatingSystem::Nix);
        let mut session =
            Session { ui: harness.build_ui_state(|ui, editor| editor.show(ui), editor), project: self };
        session.ui.ctx.all_styles_mut(|style| {
            (style.animation_time, style.scroll_animation) = (0.0, egui::style::ScrollAnimation::none())
        });
        session.settle();
        session
    }
}

pub struct Session {
    pub ui: Harness<'static, Editor>,
    pub project: Project,
}

impl Session {
    /// Shows a few frames, as many as the editor needs to answer what was done.
    pub fn settle(&mut self) {
        self.ui.run_ok();
    }

    /// Shows frames until something that a thread or another process does has happened.
    #[track_caller]
    pub fn wait_until(&mut self, mut has_happened: impl FnMut(&mut Self) -> bool) {
        let began = Instant::now();
        while !has_happened(self) {
            assert!(began.elapsed() < Duration::from_secs(60), "it never happened");
            std::thread::sleep(Duration::from_millis(20));
            self.ui.step();
        }
    }

    /// Whether any widget has this label.
    pub fn has(&self, label: &str) -> bool {
        self.ui.query_all_by_label(label).next().is_some()
    }

    /// Whether any widget's label has this in it.
    pub fn says(&self, text: &str) -> bool {
        self.ui.query_all_by_label_contains(text).next().is_some()
    }

    /// The last widget with this label, which is the one on top if a menu or a dialog has one too.
    #[track_caller]
    pub fn widget<'a>(&'a self, label: &'a str) -> egui_kittest::Node<'a> {
        self.ui.get_all_by_label(label).last().unwrap()
    }

    #[track_caller]
    pub fn place_of(&self, label: &str) -> Pos2 {
        self.widget(label).rect().center()
    }

    /// Where a point of the scene is in the window.
    pub fn place_in_scene(&self, x: f32, y: f32) -> Pos2 {
        self.ui.state().place_on_screen(Vec2::new(x, y)).unwrap()
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) {
        self.click_at(self.place_of(label), PointerButton::Primary, Modifiers::NONE);
    }

    #[track_caller]
    pub fn right_click(&mut self, label: &str) {
        self.click_at(self.place_of(label), PointerButton::Secondary, Modifiers::NONE);
    }

    pub fn click_at(&mut self, place: Pos2, button: PointerButton, modifiers: Modifiers) {
        self.drag_along(&[place], button, modifiers);
    }

    pub fn double_click_at(&mut self, place: Pos2) {
        self.click_at(place, PointerButton::Primary, Modifiers::NONE);
        self.press_along(&[place], PointerButton::Primary, Modifiers::NONE);
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2) {
        self.drag_along(&[from, from.lerp(to, 0.5), to], PointerButton::Primary, Modifiers::NONE);
    }

    /// Presses at the first place and lets go at the last.
    pub fn drag_along(&mut self, places: &[Pos2], button: PointerButton, modifiers: Modifiers) {
        // A second passes first, so that two clicks are not a double one.
        self.ui.input_mut().time = Some(self.ui.ctx.time() + 1.0);
        self.press_along(places, button, modifiers);
        self.ui.input_mut().time = None;
    }

    fn press_along(&mut self, places: &[Pos2], button: PointerButton, modifiers: Modifiers) {
        let press = |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers };
        let start =
            [Event::ModifiersChanged(modifiers), Event::PointerMoved(places[0]), press(places[0], true)];
        let end = [press(places[places.len() - 1], false), Event::ModifiersChanged(Modifiers::NONE)];
        let moves = places[1..].iter().map(|&place| Event::PointerMoved(place));
        start.into_iter().chain(moves).chain(end).for_each(|event| self.ui.event(event));
        self.settle();
    }

    pub fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.ui.key_press_modifiers(modifiers, key);
        self.settle();
    }

    pub fn key(&mut self, key: Key) {
        self.press(Modifiers::NONE, key);
    }

    /// Types into whatever has the keyboard.
    pub fn type_text(&mut self, text: &str) {
        self.ui.event(Event::Text(text.into()));
        self.settle();
    }

    /// Clicks a field, and types over what it holds.
    #[track_caller]
    pub fn fill(&mut self, label: &str, text: &str) {
        self.click(label);
        self.press(CTRL, Key::A);
        self.type_text(text);
    }

    /// [`Session::fill`], then Enter.
    #[track_caller]
    pub fn enter(&mut self, label: &str, text: &str) {
        self.fill(label, text);
        self.key(Key::Enter);
    }

    /// Runs a command, or opens a file, from the palette.
    pub fn command(&mut self, name: &str) {
        self.press(CTRL, Key::P);
        self.type_text(name);
        self.key(Key::Enter);
    }

    pub fn undo(&mut self) {
        self.press(CTRL, Key::Z);
    }

    pub fn redo(&mut self) {
        self.press(CTRL, Key::Y);
    }

    /// Saves, and reads a file from the disk.
    pub fn saved(&mut self, path: &str) -> String {
        self.press(CTRL, Key::S);
        self.project.read(path)
    }

    /// Writes a picture of the window into the folder that `PLAYFIELD_PICTURES` names, if it names one.
    pub fn picture(&mut self, name: &str) {
        if let Some(folder) = std::env::var_os("PLAYFIELD_PICTURES") {
            self.ui.render().unwrap().save(Path::new(&folder).join(name).with_extension("png")).unwrap();
        }
    }
}
