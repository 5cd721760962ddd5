use std::rc::Rc;

use playfield_document::{Diagnostic, Element, Report};
use playfield_render::Font;
use playfield_schema::{Color, Props, Text};
use playfield_world::{Asset, Assets, Context, Reader, open_document};

use super::patch::Patch;
use crate::audio::{self, Sound};

/// A `.theme.xml` file: how controls look. What it leaves out is the default.
#[derive(Props, Clone)]
#[non_exhaustive]
pub struct Theme {
    /// A TrueType, OpenType or BMFont file; empty for the built-in font.
    #[prop(asset = Font)]
    pub font: Text,
    /// Pixels to the em.
    #[prop(default = 20.0, min = 1.0, max = 4096.0)]
    pub text_size: f32,
    /// From one line of a RichText to the next, in ems; 0 for what its font says.
    #[prop(default = 1.25, min = 0.0, max = 64.0)]
    pub line_height: f32,
    /// Text, other than a button's.
    #[prop(default = Color::hex(0xebf0ff))]
    pub text_color: Color,
    /// The text of a disabled control.
    #[prop(default = Color::hex(0x788096))]
    pub disabled_text_color: Color,
    /// The fill of a Panel or ScrollBox.
    #[prop(default = Color::rgba(0x16, 0x1c, 0x2e, 0xe6))]
    pub panel_color: Color,
    /// Every border.
    #[prop(default = Color::hex(0x465682))]
    pub border_color: Color,
    /// The thickness of borders.
    #[prop(default = 1.0, min = 0.0, max = 4096.0)]
    pub border_width: f32,
    /// How round corners are.
    #[prop(default = 8.0, min = 0.0, max = 4096.0)]
    pub corner_radius: f32,
    /// From a control's edge to what it holds.
    #[prop(default = 10.0, min = 0.0, max = 4096.0)]
    pub padding: f32,
    /// Between the children of a row, column or grid.
    #[prop(default = 8.0, min = 0.0, max = 4096.0)]
    pub spacing: f32,
    /// A button at rest.
    #[prop(default = Color::hex(0x2c3e68))]
    pub button_color: Color,
    /// A button under the pointer, and selected text.
    #[prop(default = Color::hex(0x3e568c))]
    pub button_hover_color: Color,
    /// A button that is held down.
    #[prop(default = Color::hex(0x202c4c))]
    pub button_pressed_color: Color,
    /// A disabled button.
    #[prop(default = Color::hex(0x242838))]
    pub button_disabled_color: Color,
    /// A button's text, and a slider's knob.
    #[prop(default = Color::hex(0xf5f8ff))]
    pub button_text_color: Color,
    /// The outline of the control that has the focus.
    #[prop(default = Color::hex(0xffd25a))]
    pub focus_color: Color,
    /// The fill of a TextField, and of a CheckBox's box.
    #[prop(default = Color::hex(0x0e121e))]
    pub field_color: Color,
    /// What an empty TextField says.
    #[prop(default = Color::hex(0x6e7896))]
    pub placeholder_color: Color,
    /// A TextField's caret.
    #[prop(default = Color::hex(0xffd25a))]
    pub caret_color: Color,
    /// The empty part of a ProgressBar or Slider.
    #[prop(default = Color::hex(0x0e121e))]
    pub progress_back_color: Color,
    /// The filled part of a ProgressBar or Slider.
    #[prop(default = Color::hex(0x5ac878))]
    pub progress_fill_color: Color,
    /// A ScrollBox's thumb.
    #[prop(default = Color::rgba(0x5a, 0x68, 0x96, 0xc8))]
    pub scrollbar_color: Color,
    /// A CheckBox's tick.
    #[prop(default = Color::hex(0x5ac878))]
    pub check_color: Color,
    /// The text of the Button, CheckBox or Slider that has the focus; by default, as the others'.
    pub focus_text_color: Option<Color>,

    /// How many of the game's pixels a pixel of a texture covers, its own or a control's.
    #[prop(default = 1.0, min = 0.01, max = 64.0)]
    pub texture_scale: f32,
    /// The edges of its textures that do not stretch: left, top, right and bottom. An Aseprite file
    /// with a nine-patch slice goes by that instead.
    pub patch_margins: Vec<f32>,
    /// Drawn instead of the fill and border of a Panel, ScrollBox or DialogueBox.
    #[prop(asset = Image)]
    pub panel_texture: Text,
    /// Drawn instead of a button's fill and border.
    #[prop(asset = Image)]
    pub button_texture: Text,
    /// A button that has the focus or is under the pointer. It replaces the outline.
    #[prop(asset = Image)]
    pub button_focus_texture: Text,
    /// A button that is held down.
    #[prop(asset = Image)]
    pub button_pressed_texture: Text,
    /// A disabled button.
    #[prop(asset = Image)]
    pub button_disabled_texture: Text,
    /// Drawn instead of a TextField's fill and border.
    #[prop(asset = Image)]
    pub field_texture: Text,
    /// The whole length of a ProgressBar or Slider.
    #[prop(asset = Image)]
    pub track_texture: Text,
    /// Drawn over the track, and cut off at the value.
    #[prop(asset = Image)]
    pub fill_texture: Text,
    /// A Slider's knob, at its own size.
    #[prop(asset = Image)]
    pub knob_texture: Text,
    /// A CheckBox's box, at its own size.
    #[prop(asset = Image)]
    pub check_texture: Text,
    /// That box with its tick.
    #[prop(asset = Image)]
    pub checked_texture: Text,

    /// Played when keys or a gamepad move the focus, and when a slider takes a step.
    #[prop(asset = Sound)]
    pub focus_sound: Text,
    /// Played when a button is pressed, a box ticked or an option chosen.
    #[prop(asset = Sound)]
    pub press_sound: Text,
    /// Played with `onBackPressed`.
    #[prop(asset = Sound)]
    pub back_sound: Text,

    #[prop(skip)]
    pub(crate) loaded_font: Rc<Font>,
    #[prop(skip)]
    pub(crate) skin: Skin,
}

/// A theme's textures.
#[derive(Clone, Default)]
pub(crate) struct Skin {
    pub panel: Option<Patch>,
    pub button: Option<Patch>,
    pub button_focus: Option<Patch>,
    pub button_pressed: Option<Patch>,
    pub button_disabled: Option<Patch>,
    pub field: Option<Patch>,
    pub track: Option<Patch>,
    pub fill: Option<Patch>,
    pub knob: Option<Patch>,
    pub check: Option<Patch>,
    pub checked: Option<Patch>,
}

/// What a theme may have a sound for.
#[derive(Clone, Copy)]
pub(crate) enum Cue {
    Focus,
    Press,
    Back,
}

/// The empty path is the default theme.
impl Asset for Theme {
    fn load(path: &str, assets: &mut Assets, report: &mut Report) -> Result<Self, Diagnostic> {
        let mut theme = Self { loaded_font: assets.default_font(report), ..Self::default() };
        if !path.is_empty() {
            let document = open_document(path, "theme", assets)?;
            Reader { assets, report }.read(document.root(), &mut theme, &["formatVersion"]);
            match assets.load(&theme.font, report) {
                Ok(font) => theme.loaded_font = font,
                Err(problem) => report.add(document.root().place("font", problem)),
            }
            theme.skin = theme.load_skin(document.root(), assets, report);
            theme.check_sounds(document.root(), assets, report);
        }
        Ok(theme)
    }
}

impl Theme {
    /// A texture that cannot be used is reported, and left to the colours.
    fn load_skin(&self, root: Element<'_>, assets: &mut Assets, report: &mut Report) -> Skin {
        let mut patch = |attribute, path: &Text| {
            let image = load_named(root, attribute, path, assets, report)?;
            Some(Patch::new(image, &self.patch_margins, self.texture_scale).or_as_sliced())
        };
        Skin {
            panel: patch("panelTexture", &self.panel_texture),
            button: patch("buttonTexture", &self.button_texture),
            button_focus: patch("buttonFocusTexture", &self.button_focus_texture),
            button_pressed: patch("buttonPressedTexture", &self.button_pressed_texture),
            button_disabled: patch("buttonDisabledTexture", &self.button_disabled_texture),
            field: patch("fieldTexture", &self.field_texture),
            track: patch("trackTexture", &self.track_texture),
            fill: patch("fillTexture", &self.fill_texture),
            knob: patch("knobTexture", &self.knob_texture),
            check: patch("checkTexture", &self.check_texture),
            checked: patch("checkedTexture", &self.checked_texture),
        }
    }

    fn check_sounds(&self, root: Element<'_>, assets: &mut Assets, report: &mut Report) {
        let sounds = [
            ("focusSound", &self.focus_sound),
            ("pressSound", &self.press_sound),
            ("backSound", &self.back_sound),
        ];
        for (attribute, path) in sounds {
            load_named::<Sound>(root, attribute, path, assets, report);
        }
    }

    /// Plays one of its sounds, if it has that one.
    pub(crate) fn play(&self, cue: Cue, context: &mut Context<'_>) {
        let sound = match cue {
            Cue::Focus => &self.focus_sound,
            Cue::Press => &self.press_sound,
            Cue::Back => &self.back_sound,
        };
        if !sound.is_empty() {
            audio::play_checked(context, sound);
        }
    }

    /// The project's `uiTheme`, or the default if it has none that can be used.
    pub(super) fn of_project(assets: &mut Assets, report: &mut Report) -> Rc<Self> {
        let project = assets.project.clone();
        assets.load(&project.ui_theme, report).unwrap_or_else(|problem| {
            // A missing file was reported where the project names it.
            if problem.is_placed() {
                report.add(problem);
            }
            assets.load("", report).unwrap_or_default()
        })
    }
}

/// The file that an attribute names, if any. One that cannot be used is reported there.
fn load_named<A: Asset>(
    root: Element<'_>,
    attribute: &str,
    path: &str,
    assets: &mut Assets,
    report: &mut Report,
) -> Option<Rc<A>> {
    let loaded = (!path.is_empty()).then(|| assets.load(path, report))?;
    report.ok(loaded.map_err(|problem| root.place(attribute, problem)))
}
