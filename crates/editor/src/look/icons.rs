use egui::{Color32, Ui};
use playfield_player::FileType;
use playfield_world::{Category, KindInfo};

use super::Icon;

/// A kind that is not listed here takes its category's icon.
const KIND_ICONS: &[(&str, Icon)] = &[
    ("AnimatedSprite", Icon::Film),
    ("Animator", Icon::Clapperboard),
    ("Area", Icon::SquareDashed),
    ("Bone2D", Icon::Bone),
    ("Button", Icon::MousePointerClick),
    ("Camera", Icon::Video),
    ("CameraView", Icon::PictureInPicture2),
    ("CameraZone", Icon::Scan),
    ("CharacterMover", Icon::PersonStanding),
    ("CheckBox", Icon::SquareCheck),
    ("CollisionShape", Icon::Shapes),
    ("DialogueBox", Icon::MessageSquareText),
    ("DynamicBody", Icon::Weight),
    ("IKChain", Icon::Spline),
    ("Joint", Icon::Link),
    ("Label", Icon::Type),
    ("Light2D", Icon::Lightbulb),
    ("LightOccluder", Icon::Eclipse),
    ("Line2D", Icon::PenTool),
    ("Menu", Icon::Menu),
    ("MusicPlayer", Icon::Music),
    ("NavAgent", Icon::Navigation),
    ("ParallaxLayer", Icon::Layers),
    ("ParticleEmitter", Icon::Sparkles),
    ("ProgressBar", Icon::BatteryMedium),
    ("RayCast", Icon::MoveUpRight),
    ("RichText", Icon::LetterText),
    ("ScreenEffect", Icon::WandSparkles),
    ("ScrollBox", Icon::ScrollText),
    ("Slider", Icon::SlidersHorizontal),
    ("StateMachine", Icon::Workflow),
    ("StaticBody", Icon::BrickWall),
    ("TextField", Icon::TextCursorInput),
    ("TileMap", Icon::Grid3x3),
    ("TouchButton", Icon::Pointer),
    ("Trail2D", Icon::Wind),
    ("VirtualJoystick", Icon::Joystick),
];

pub fn icon_of_kind(kind: &KindInfo) -> Icon {
    let own = KIND_ICONS.iter().find(|(name, _)| *name == kind.name());
    own.map(|(_, icon)| *icon).unwrap_or(match kind.category() {
        Category::Graphics => Icon::Image,
        Category::Animation => Icon::Activity,
        Category::Levels => Icon::Map,
        Category::Navigation => Icon::Route,
        Category::Physics => Icon::Atom,
        Category::Sound => Icon::Volume2,
        Category::Ui => Icon::PanelTop,
        _ => Icon::CircleDot,
    })
}

/// The colour of a category's icons.
pub fn tint_of_category(ui: &Ui, category: Category) -> Color32 {
    let hue = match category {
        Category::Graphics => 205.0,
        Category::Animation => 275.0,
        Category::Levels => 35.0,
        Category::Navigation => 170.0,
        Category::Physics => 5.0,
        Category::Sound => 325.0,
        Category::Ui => 115.0,
        _ => 230.0,
    };
    let (saturation, value) = if ui.visuals().dark_mode { (0.7, 0.9) } else { (0.95, 0.36) };
    egui::ecolor::Hsva::new(hue / 360.0, saturation, value, 1.0).into()
}

pub fn icon_of_file(path: &str) -> Icon {
    match FileType::of_name(path) {
        Some(FileType::Project) => Icon::Settings,
        Some(FileType::Scene) => Icon::LayoutTemplate,
        Some(FileType::Component) => Icon::Component,
        Some(FileType::Animations) => Icon::Film,
        Some(FileType::Image | FileType::Aseprite | FileType::Atlas) => Icon::Image,
        Some(FileType::Dialogue | FileType::Yarn) => Icon::MessageSquareText,
        Some(FileType::Script) => Icon::FileCode,
        Some(FileType::Sound) => Icon::Volume2,
        Some(FileType::Shader) => Icon::WandSparkles,
        Some(FileType::Font) => Icon::Type,
        Some(FileType::Level) => Icon::Map,
        Some(FileType::Translations) => Icon::Languages,
        Some(FileType::Theme) => Icon::Palette,
        Some(FileType::Material) => Icon::Atom,
        Some(FileType::Data) => Icon::Braces,
        _ => Icon::File,
    }
}
