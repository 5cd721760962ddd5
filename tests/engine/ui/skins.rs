//! Themes that draw with textures.

use playfield::aseprite::{self, Cel, Slice, SliceKey};
use playfield::prelude::*;

use super::*;
use crate::support::*;

/// A game whose theme has these attributes and enlarges textures four times. `frame.png` is green, in
/// a red border of one pixel.
fn skinned(theme: &str, nodes: &str) -> Project {
    let frame = png(3, 3, |x, y| if (x, y) == (1, 1) { GREEN } else { RED });
    controls(nodes)
        .settings(r#"width="400" height="300" uiTheme="skin.theme.xml" textureFilter="Pixel""#, "")
        .file("frame.png", frame)
        .file(
            "skin.theme.xml",
            format!(r#"<theme font="blocks.ttf" textSize="10" textureScale="4" {theme}/>"#),
        )
}

fn where_is(color: Color, run: &mut Run) -> Option<[u32; 4]> {
    extent(&run.picture(), |pixel| pixel == color)
}

#[test]
fn a_frame_is_enlarged_whether_the_theme_or_the_control_names_it() {
    let own = r#"texture="frame.png" patchMargins="1 1 1 1""#;
    for (kind, part, attributes) in [
        ("Panel", "panel", ""),
        ("ScrollBox", "panel", ""),
        ("Button", "button", ""),
        ("TextField", "field", ""),
        ("ProgressBar", "track", ""),
        ("Button", "panel", own),
    ] {
        let theme = format!(r#"{part}Texture="frame.png" patchMargins="1 1 1 1""#);
        let mut run =
            skinned(&theme, &format!(r#"<node kind="{kind}" width="100" height="40" {attributes}/>"#)).run(1);
        let found = [GREEN, RED].map(|color| where_is(color, &mut run));
        assert_eq!(found, [Some([4, 4, 92, 32]), Some([0, 0, 100, 40])], "{kind}");
    }
    let bare = r#"<node kind="Panel" width="100" height="40" bare="true"/>"#;
    assert_eq!(where_is(RED, &mut skinned(r#"panelTexture="red.png""#, bare).run(1)), None);
}

#[test]
fn an_aseprite_files_nine_patch_slice_gives_the_margins() {
    let mut file = art(&[RED]);
    let is_middle = |x, y| (2..6).contains(&x) && (2..6).contains(&y);
    file.frames[0].cels[0] = Cel::new(0, image(8, 8, |x, y| if is_middle(x, y) { GREEN } else { RED }));
    let square = |x, width| aseprite::Rect { x, y: x, width, height: width };
    let key = SliceKey { bounds: square(0, 8), center: Some(square(2, 4)), ..SliceKey::default() };
    file.slices.push(Slice { keys: vec![key], ..Slice::default() });
    let project = skinned(r#"panelTexture="a.aseprite""#, r#"<node kind="Panel" width="100" height="40"/>"#);
    let mut run = project.file("a.aseprite", file.to_bytes().unwrap()).run(1);
    assert_eq!(where_is(GREEN, &mut run), Some([8, 8, 84, 24]));
}

#[test]
fn a_button_has_a_texture_for_each_state_and_then_no_outline() {
    let theme = r##"buttonTexture="red.png" buttonFocusTexture="green.png" buttonPressedTexture="blue.png"
        focusTextColor="#ffff00""##;
    let colors = |attributes, acts| {
        let button = format!(r#"<node kind="Button" x="10" y="10" text="a" {attributes}/>"#);
        let mut run = act(&skinned(theme, &button), acts);
        [(12, 12), (25, 27), (25, 8)].map(|(x, y)| run.pixel(x, y).to_string()).join(" ")
    };
    assert_eq!(colors("", ""), "#ff0000 #f5f8ff #000000");
    assert_eq!(colors("", "mouse 20 20"), "#00ff00 #f5f8ff #000000");
    assert_eq!(colors("", "Tab"), "#00ff00 #ffff00 #000000");
    assert_eq!(colors("", "Tab; key Enter down"), "#0000ff #ffff00 #000000");
    assert_eq!(colors(r#"disabled="true""#, "mouse 20 20"), "#ff0000 #788096 #000000");
}

#[test]
fn a_knob_and_a_tick_keep_their_size_and_a_fill_is_cut_off_at_the_value() {
    let theme = r#"trackTexture="red.png" fillTexture="green.png" knobTexture="blue.png"
        checkTexture="red.png" checkedTexture="green.png""#;
    let seen = |node| [RED, GREEN, BLUE].map(|color| where_is(color, &mut skinned(theme, node).run(1)));
    assert_eq!(
        seen(r#"<node kind="Slider" width="232" value="0.5"/>"#),
        [Some([132, 0, 100, 32]), Some([0, 0, 100, 32]), Some([100, 0, 32, 32])]
    );
    assert_eq!(
        seen(r#"<node kind="ProgressBar" value="0.25"/>"#),
        [Some([50, 0, 150, 20]), Some([0, 0, 50, 20]), None]
    );
    assert_eq!(seen(r#"<node kind="CheckBox"/>"#), [Some([0, 0, 32, 32]), None, None]);
    assert_eq!(seen(r#"<node kind="CheckBox" checked="true"/>"#), [None, Some([0, 0, 32, 32]), None]);
}

#[test]
fn a_dialogue_box_wears_the_panel_with_square_marks_and_leaves_room_for_a_portrait() {
    let node = r##"<node kind="DialogueBox" dialogue="a.yarn" theme="skin.theme.xml" boxWidth="300" typeSpeed="0"
        boxPadding="12" textIndent="60" textColor="#00ff00" nameColor="#ffffff" pickColor="#0000ff"/>"##;
    let project = skinned(r#"panelTexture="red.png""#, node);
    let mut run = project.file("a.yarn", "title: Start\n---\nOwl: abc\n===\n").run(3);
    assert_eq!(
        [RED, Color::WHITE, GREEN].map(|color| where_is(color, &mut run)),
        [Some([0, 0, 300, 140]), Some([72, 12, 60, 20]), Some([72, 36, 60, 20])]
    );
    assert_eq!(extent(&run.picture(), |color| color.b > 0 && color.g == 0), where_is(BLUE, &mut run));
    assert_eq!(where_is(BLUE, &mut run).unwrap()[2..], [20, 12]);
}

#[test]
fn a_texture_or_sound_that_is_missing_is_reported_once_in_the_theme() {
    for attribute in ["knobTexture", "pressSound"] {
        assert_eq!(
            skinned(&format!(r#"{attribute}="nowhere""#), &buttons("A")).check(),
            [r#"skin.theme.xml:1 missing-file: there is no file "nowhere""#]
        );
    }
}
