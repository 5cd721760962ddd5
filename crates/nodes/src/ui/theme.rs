use std::rc::Rc;

use playfield_document::{Diagnostic, Report};
use playfield_render::Font;
use playfield_schema::{Color, Props, Text};
use playfield_world::{Asset, Assets, Reader, open_document};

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
    #[prop(skip)]
    pub(crate) loaded_font: Rc<Font>,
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
        }
        Ok(theme)
    }
}

impl Theme {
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
