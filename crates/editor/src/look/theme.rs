use std::sync::Arc;

use egui::epaint::Shadow;
use egui::{
    Color32, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Margin, RichText, Stroke, Style,
    TextStyle, Theme, Ui, vec2,
};

const BOLD: &str = "bold";

/// The colours of one look. Panels take theirs from here, so that both looks stay whole.
pub struct Palette {
    /// Between the panels, and behind their tabs.
    pub backdrop: Color32,
    pub panel: Color32,
    /// Text fields, and areas that are drawn in.
    pub well: Color32,
    /// Buttons, headers and cards.
    pub raised: Color32,
    pub hovered: Color32,
    pub line: Color32,
    pub text: Color32,
    pub strong_text: Color32,
    pub weak_text: Color32,
    pub accent: Color32,
    /// Behind what is selected.
    pub selected: Color32,
    /// What an instance has overridden, and the handles in the viewport.
    pub mark: Color32,
    pub success: Color32,
    pub warning: Color32,
    pub error: Color32,
}

const fn hex(rgb: u32) -> Color32 {
    let [_, r, g, b] = rgb.to_be_bytes();
    Color32::from_rgb(r, g, b)
}

const DARK: Palette = Palette {
    backdrop: hex(0x14161c),
    panel: hex(0x1f222b),
    well: hex(0x171920),
    raised: hex(0x2c303c),
    hovered: hex(0x393e4d),
    line: hex(0x323644),
    text: hex(0xd3d7e2),
    strong_text: hex(0xffffff),
    weak_text: hex(0x8b91a3),
    accent: hex(0x6ea8ff),
    selected: hex(0x2b4573),
    mark: hex(0xffa94d),
    success: hex(0x6fd08c),
    warning: hex(0xf2c55c),
    error: hex(0xff7a7a),
};

const LIGHT: Palette = Palette {
    backdrop: hex(0xdcdfe6),
    panel: hex(0xf4f5f8),
    well: hex(0xffffff),
    raised: hex(0xe4e7ed),
    hovered: hex(0xd5d9e3),
    line: hex(0xcdd1db),
    text: hex(0x2a2e39),
    strong_text: hex(0x0c0e13),
    weak_text: hex(0x666d7e),
    accent: hex(0x2464d6),
    selected: hex(0xc9dcff),
    mark: hex(0xd46a00),
    success: hex(0x1d8a44),
    warning: hex(0x9a6b00),
    error: hex(0xcc2f35),
};

impl Palette {
    pub fn of(ui: &Ui) -> &'static Self {
        if ui.visuals().dark_mode { &DARK } else { &LIGHT }
    }
}

pub fn bold(text: impl Into<String>) -> RichText {
    RichText::new(text).family(FontFamily::Name(BOLD.into()))
}

/// Gives a context both looks. Its fonts are there from the next pass.
pub fn install(context: &egui::Context) {
    context.set_fonts(fonts());
    context.style_mut_of(Theme::Dark, |style| restyle(style, &DARK));
    context.style_mut_of(Theme::Light, |style| restyle(style, &LIGHT));
}

fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let mut icons = FontData::from_static(lucide_icons::LUCIDE_FONT_BYTES);
    (icons.tweak.scale, icons.tweak.y_offset_factor) = (1.08, 0.1);
    let faces = [("regular", notosans::REGULAR_TTF), (BOLD, notosans::BOLD_TTF)];
    let faces =
        faces.map(|(name, bytes)| (name, FontData::from_static(bytes))).into_iter().chain([("icons", icons)]);
    fonts.font_data.extend(faces.map(|(name, face)| (name.into(), Arc::new(face))));
    let fallbacks =
        [FontFamily::Proportional, FontFamily::Monospace].map(|it| fonts.families[&it].clone()).concat();
    for (family, face) in [(FontFamily::Proportional, "regular"), (FontFamily::Name(BOLD.into()), BOLD)] {
        fonts.families.insert(family, [vec![face.into(), "icons".into()], fallbacks.clone()].concat());
    }
    fonts
}

fn restyle(style: &mut Style, palette: &Palette) {
    style.text_styles.extend([
        (TextStyle::Body, FontId::proportional(13.0)),
        (TextStyle::Button, FontId::proportional(13.0)),
        (TextStyle::Small, FontId::proportional(11.0)),
        (TextStyle::Monospace, FontId::monospace(12.0)),
        (TextStyle::Heading, FontId::new(16.0, FontFamily::Name(BOLD.into()))),
    ]);
    style.interaction.selectable_labels = false;
    let spacing = &mut style.spacing;
    (spacing.item_spacing, spacing.button_padding) = (vec2(6.0, 4.0), vec2(7.0, 2.0));
    (spacing.interact_size, spacing.tooltip_width) = (vec2(40.0, 22.0), 360.0);
    (spacing.window_margin, spacing.menu_margin) = (Margin::same(16), Margin::same(6));

    let visuals = &mut style.visuals;
    (visuals.panel_fill, visuals.window_fill) = (palette.panel, palette.panel);
    (visuals.extreme_bg_color, visuals.code_bg_color) = (palette.well, palette.well);
    visuals.faint_bg_color = palette.raised.gamma_multiply(0.4);
    (visuals.warn_fg_color, visuals.error_fg_color) = (palette.warning, palette.error);
    (visuals.hyperlink_color, visuals.weak_text_color) = (palette.accent, Some(palette.weak_text));
    (visuals.selection.bg_fill, visuals.selection.stroke) =
        (palette.selected, Stroke::new(1.0, palette.strong_text));
    (visuals.window_corner_radius, visuals.menu_corner_radius) =
        (CornerRadius::same(8), CornerRadius::same(6));
    visuals.window_stroke = Stroke::new(1.0, palette.line);
    let color = Color32::from_black_alpha(if visuals.dark_mode { 110 } else { 40 });
    visuals.popup_shadow = Shadow { offset: [0, 4], blur: 16, spread: 0, color };
    visuals.window_shadow = visuals.popup_shadow;
    visuals.slider_trailing_fill = true;
    // A blinking caret would keep an idle editor drawing.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke.color = palette.accent;
    let widgets = &mut visuals.widgets;
    for (state, fill, border, text) in [
        (&mut widgets.noninteractive, palette.panel, palette.line, palette.text),
        (&mut widgets.inactive, palette.raised, Color32::TRANSPARENT, palette.text),
        (&mut widgets.hovered, palette.hovered, palette.hovered, palette.strong_text),
        (&mut widgets.active, palette.hovered, palette.accent, palette.strong_text),
        (&mut widgets.open, palette.hovered, palette.line, palette.strong_text),
    ] {
        (state.bg_fill, state.weak_bg_fill, state.expansion) = (fill, fill, 0.0);
        (state.bg_stroke, state.fg_stroke) = (Stroke::new(1.0, border), Stroke::new(1.3, text));
        state.corner_radius = CornerRadius::same(4);
    }
    // An empty check box has nothing but its fill to show it.
    widgets.inactive.bg_fill = palette.hovered;
}
