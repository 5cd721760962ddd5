//! `project.xml`: a game's settings, scenes, assets, globals and input actions.

use std::rc::Rc;

use glam::{UVec2, Vec2};
use playfield_aseprite::is_aseprite_path;
use playfield_document::{Code, Diagnostic, Document, Report, did_you_mean};
use playfield_render::Filter;
use playfield_schema::{Choice, Color, Props, Text};

use crate::{
    Achievement, Action, Assets, Bus, PlayerSettings, Reader, ScaleMode, TransitionKind, open_document,
    plain_path,
};

/// The name of a project's file.
pub const PROJECT_FILE: &str = "project.xml";

/// Settings of the format for features that Playfield does not have. They are kept, and do nothing.
const WITHOUT_EFFECT: &[&str] = &["grid"];

/// A game's settings.
#[derive(Props, Clone, Debug)]
#[non_exhaustive]
pub struct Project {
    /// The game's name, which is its window's title.
    pub name: Text,
    /// The game's width in pixels.
    #[prop(default = 1280, min = 1, max = 8192)]
    pub width: u32,
    /// The game's height in pixels.
    #[prop(default = 720, min = 1, max = 8192)]
    pub height: u32,
    /// How the game fits its window.
    pub scale_mode: ScaleMode,
    /// The colour behind everything.
    #[prop(default = Color::BLACK)]
    pub background: Color,
    /// The scene that the game starts in; else the first listed.
    pub start_scene: Text,
    /// The scene that is shown during a switch, while the next one's files load.
    pub loading_scene: Text,
    /// How the screen is covered during a switch of scene.
    pub transition: TransitionKind,
    /// Real seconds to cover the screen and uncover it; 0 for at once.
    #[prop(default = 0.5, min = 0.0)]
    pub transition_time: f64,
    /// What covers it.
    #[prop(default = Color::BLACK)]
    pub transition_color: Color,
    /// The language that the game starts in; else the system's, or the tables' first.
    pub locale: Text,
    /// What draws the game.
    pub renderer: RendererChoice,
    /// It has shaders of its own, so `Auto` takes any wgpu adapter. Holding a shader's file says the same.
    pub shaders: bool,
    /// Start filling the display.
    pub fullscreen: bool,
    /// Wait for the display's refresh.
    #[prop(default = true)]
    pub vsync: bool,
    /// With `scaleMode="None"`, a game pixel is one of the display's own, rather than one of the
    /// desktop's. Drawing always uses every pixel that the display has.
    #[prop(name = "highDPI")]
    pub high_dpi: bool,
    /// The window's icon.
    #[prop(asset = Image)]
    pub icon: Text,
    /// The `.theme.xml` file of the controls that name none.
    #[prop(asset = File)]
    pub ui_theme: Text,
    /// How images are smoothed, unless an asset says otherwise.
    pub texture_filter: TextureFilter,
    /// Draw every node on a whole pixel of the game, so that pixel art does not shimmer.
    pub pixel_snap: bool,
    /// The size of a metre, which sets what bodies weigh and how near counts as touching.
    #[prop(default = 100.0, min = 1.0, max = 1000.0)]
    pub pixels_per_meter: f32,
    /// What pulls dynamic bodies, in pixels a second, every second. A scene may have its own.
    #[prop(attrs = ["gravityX", "gravityY"], default = Project::DEFAULT_GRAVITY)]
    pub gravity: Vec2,
    /// Draw collision shapes, rays and joints over the scene.
    pub physics_debug: bool,
    /// Draw dynamic bodies on their way between two steps, as everything else is.
    #[prop(default = true)]
    pub physics_smoothing: bool,
    /// The sample rate that sound is mixed at; 0 for the device's own.
    #[prop(default = 48_000, max = 384_000)]
    pub audio_frequency: u32,
    /// The channels that the sound device is asked for; 0 for its own.
    #[prop(default = 2, max = 8)]
    pub audio_channels: u8,
    /// How far to one side of the camera a sound is wholly in one ear; 0 for half the game's width.
    #[prop(min = 0.0)]
    pub pan_distance: f32,
    /// The bus of the sounds that name none; empty for Master.
    pub sound_bus: Text,
    /// The bus of the music that names none; empty for Master.
    pub music_bus: Text,
    /// The mix buses. The first is always Master.
    #[prop(element = "bus", default = vec![Bus::default()])]
    pub buses: Vec<Bus>,
    /// The game's number on Steam; 0 for none.
    pub steam_app_id: u32,
    /// Saves go to the Steam Cloud too.
    pub steam_cloud: bool,
    /// What a player can earn.
    #[prop(element = "achievement")]
    pub achievements: Vec<Achievement>,
    /// The scenes, by name.
    #[prop(element = "scene")]
    pub scenes: Vec<SceneEntry>,
    /// Files with settings of their own. A file need not be listed to be used.
    #[prop(element = "asset")]
    pub assets: Vec<AssetEntry>,
    /// The input actions.
    #[prop(element = "action")]
    pub actions: Vec<Action>,
    /// Who may join. Only the first counts.
    #[prop(element = "players")]
    pub players: Vec<PlayerSettings>,
    /// The file itself; `None` for a scene or image that plays without a project.
    #[prop(skip)]
    pub document: Option<Rc<Document>>,
}

/// A scene of the project.
#[derive(Props, Clone, Debug)]
pub struct SceneEntry {
    /// What scripts and menus call it.
    pub name: Text,
    /// Its file.
    #[prop(asset = File)]
    pub path: Text,
}

/// A file that the project lists.
#[derive(Props, Clone, Debug)]
#[non_exhaustive]
pub struct AssetEntry {
    /// The file.
    #[prop(asset = File)]
    pub path: Text,
    /// What it is: `Translation` for a table of texts; else, for tools, `Image`, `Data` and so on.
    pub kind: Text,
    /// How an image is smoothed.
    pub filter: TextureFilter,
    /// Accepted for a font. Text is sharp at any size either way.
    pub msdf: bool,
}

/// How an image is sampled when it is scaled or turned.
#[derive(Choice, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TextureFilter {
    /// As the next setting up says.
    #[default]
    Default,
    /// Blend neighbouring pixels.
    Smooth,
    /// Keep pixels square.
    Pixel,
}

impl TextureFilter {
    /// The filter, unless it is left to another setting.
    pub fn chosen(self) -> Option<Filter> {
        match self {
            Self::Default => None,
            Self::Smooth => Some(Filter::Smooth),
            Self::Pixel => Some(Filter::Pixel),
        }
    }
}

/// What draws a game.
#[derive(Choice, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RendererChoice {
    /// A hardware GPU if there is one, else the CPU.
    #[default]
    Auto,
    /// The CPU.
    Software,
    /// Any wgpu adapter.
    #[prop(name = "GPU")]
    Gpu,
    /// wgpu over Vulkan.
    Vulkan,
    /// wgpu over OpenGL.
    #[prop(name = "OpenGL")]
    OpenGl,
    /// The same as `OpenGL`.
    #[prop(name = "OpenGLES2")]
    OpenGlEs2,
    /// The same as `Direct3D12`.
    Direct3D11,
    /// wgpu over Direct3D 12.
    Direct3D12,
    /// wgpu over Metal.
    Metal,
}

impl Project {
    /// The Earth's gravity, at the default size of a metre.
    pub const DEFAULT_GRAVITY: Vec2 = Vec2::new(0.0, 980.0);

    /// Reads a project file, usually [`PROJECT_FILE`].
    pub fn read(path: &str, assets: &mut Assets, report: &mut Report) -> Result<Self, Diagnostic> {
        let document = Rc::new(open_document(path, "project", assets)?);
        assets.project_file = path.into();
        let root = document.root();
        report.extend(document.source().misreading());
        let mut project = Self { document: Some(document.clone()), ..Self::default() };
        let mut reader = Reader { assets, report };
        reader.read(root, &mut project, &[&["formatVersion", "global"], WITHOUT_EFFECT].concat());
        reader.expect_unique_names(root, "scene");
        reader.expect_unique_names(root, "action");
        reader.expect_unique_names(root, "achievement");
        PlayerSettings::check(&project, root, report);
        for scene in root
            .children_named("scene")
            .filter(|scene| scene.get("path").is_none_or(|path| path.trim().is_empty()))
        {
            report.add(scene.problem("path", Code::MissingFile, "a <scene> needs the path of its file"));
        }
        project.settle_buses(root, report);
        for asset in &mut project.assets {
            asset.path = plain_path(&asset.path).unwrap_or_default().into();
        }
        for (attribute, name) in
            [("startScene", &project.start_scene), ("loadingScene", &project.loading_scene)]
        {
            if !name.is_empty() {
                report.ok(project.expect_scene(name).map_err(|problem| root.place(attribute, problem)));
            }
        }
        Ok(project)
    }

    /// The game's size in pixels.
    pub fn size(&self) -> UVec2 {
        UVec2::new(self.width, self.height)
    }

    /// A scene, by name. The problem has no place.
    pub fn scene(&self, name: &str) -> Result<&SceneEntry, Diagnostic> {
        self.scenes.iter().find(|scene| scene.name == name).ok_or_else(|| {
            let hint = did_you_mean(name, self.scenes.iter().map(|scene| &scene.name));
            Diagnostic::new(Code::UnknownScene, format!("the project has no scene {name:?}{hint}"))
        })
    }

    /// Checks a scene's name. Without a project file there is nothing to check it against.
    pub fn expect_scene(&self, name: &str) -> Result<(), Diagnostic> {
        if self.document.is_some() { self.scene(name).map(drop) } else { Ok(()) }
    }

    /// The scene that the game starts in.
    pub fn first_scene(&self) -> Option<&SceneEntry> {
        self.scene(&self.start_scene).ok().or(self.scenes.first())
    }

    /// How the image at a plain path is smoothed.
    pub fn filter_for(&self, path: &str) -> Filter {
        let own =
            self.assets.iter().filter(|asset| asset.path == path).find_map(|asset| asset.filter.chosen());
        let by_type = if is_aseprite_path(path) { Filter::Pixel } else { Filter::Smooth };
        own.or(self.texture_filter.chosen()).unwrap_or(by_type)
    }
}
