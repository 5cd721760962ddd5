use playfield::render::Picture;

use super::*;

/// A 64 x 64 image through a built-in shader, which the GPU must draw alike.
#[track_caller]
fn through(name: &str, parameters: &str, attributes: &str, paint: impl Fn(u32, u32) -> Color) -> Picture {
    let sprite = format!(r#"kind="Sprite" texture="a.png" x="32" y="32" {attributes}"#);
    let node = shaded(&sprite, &format!("builtin:{name}"), parameters);
    let mut run = Project::new(&node).file("a.png", png(64, 64, paint)).run(1);
    assert_same_on_gpu(&mut run, 2);
    run.picture()
}

fn dot(color: Color, behind: Color) -> impl Fn(u32, u32) -> Color {
    move |x, y| if (28..36).contains(&x) && (28..36).contains(&y) { color } else { behind }
}

#[test]
fn hit_flash_moves_the_tinted_colour_and_keeps_the_alpha() {
    let picture = through(
        "hit_flash",
        "amount=0.5 flashColor=#00ff0080",
        r##"tint="#800000""##,
        dot(RED, Color::CLEAR),
    );
    assert_eq!([picture.pixel(30, 30), picture.pixel(0, 0)], [Color::hex(0x604000), Color::BLACK]);
}

#[test]
fn outline_goes_behind_the_picture() {
    let picture = through("outline", "width=3 outlineColor=#00ff00", "", dot(RED, Color::CLEAR));
    assert_eq!(extent(&picture, |color| color == GREEN), Some([25, 25, 14, 14]));
    assert_eq!(extent(&picture, |color| color == RED), Some([28, 28, 8, 8]));
}

#[test]
fn outline_takes_nothing_from_the_next_frame_of_a_sheet() {
    let sheet = png(16, 8, |x, _| if x < 8 { Color::CLEAR } else { RED });
    let frame = r#"kind="Sprite" texture="a.atlas.xml" region="empty" x="32" y="32""#;
    let atlas = r#"<atlas formatVersion="14" image="sheet.png"><region name="empty" x="0" y="0" w="8" h="8"/></atlas>"#;
    let picture = Project::new(&shaded(frame, "builtin:outline", ""))
        .file("sheet.png", sheet)
        .file("a.atlas.xml", atlas)
        .run(1)
        .picture();
    assert_eq!(extent(&picture, |color| color != Color::BLACK), None);
}

#[test]
fn dissolve_eats_more_as_its_amount_grows_and_burns_at_the_edge() {
    let counts = |amount: f32| {
        let picture = through("dissolve", &format!("amount={amount} scale=8"), "", |_, _| BLUE);
        let count = |is: fn(&[u8]) -> bool| picture.pixels.chunks(4).filter(|pixel| is(pixel)).count();
        (count(|pixel| pixel[..3] == [0; 3]), count(|pixel| pixel[0] > 0))
    };
    let [none, some, more, all] = [0.0, 0.4, 0.6, 1.0].map(counts);
    assert_eq!([none, all], [(0, 0), (64 * 64, 0)]);
    assert!(500 < some.0 && some.0 + 500 < more.0 && more.0 < 3600 && some.1 > 100, "{some:?} {more:?}");
}

#[test]
fn palette_swap_applies_its_pairs_in_order_and_the_tint_last() {
    let paint = |x, _| [Color::hex(0xf01008), Color::hex(0xc00000)][x as usize % 2];
    let picture = through("palette_swap", "to1=#00ff00 to2=#ff80ff", r##"tint="#80ffff""##, paint);
    assert_eq!([picture.pixel(0, 0), picture.pixel(1, 0)], [Color::hex(0x8080ff), Color::hex(0x600000)]);
}

#[test]
fn crt_darkens_every_other_row_and_bends_the_corners_away() {
    let flat = through("crt", "warp=0 vignette=0 grille=0 scanlines=1 brightness=2", "", |_, _| gray(100));
    assert_eq!([0, 1, 2].map(|y| flat.pixel(0, y)), [gray(200), gray(100), gray(200)]);
    let striped = through("crt", "warp=0 vignette=0 grille=1 scanlines=0 brightness=1", "", |_, _| gray(200));
    assert_eq!([0, 1, 2, 3].map(|x| striped.pixel(x, 0).r), [195, 200, 205, 195]);
    let bent = through("crt", "warp=0.3 scanlines=0 grille=0 vignette=1 brightness=1", "", |_, _| gray(200));
    // The middle is 1 - 0.7 (1 - 15 / 16) of the picture.
    assert_eq!([bent.pixel(2, 2), bent.pixel(32, 32)], [Color::BLACK, gray(191)]);
}

#[test]
fn bloom_spreads_only_what_is_bright_as_far_as_its_radius() {
    let glowing = through("bloom", "radius=9", "", dot(Color::WHITE, Color::BLACK));
    assert_eq!(extent(&glowing, |color| color != Color::BLACK), Some([19, 19, 26, 26]));
    let dim = through("bloom", "radius=9", "", dot(gray(170), Color::BLACK));
    assert_eq!(extent(&dim, |color| color != Color::BLACK), Some([28, 28, 8, 8]));
    let even = through("bloom", "threshold=0 intensity=0.5", "", |_, _| gray(100));
    assert_eq!([even.pixel(0, 0), even.pixel(32, 32)], [gray(150); 2]);
}

#[test]
fn color_grade_takes_its_steps_in_order() {
    let graded = |parameters| through("color_grade", parameters, "", |_, _| Color::hex(0x996633));
    assert_eq!(graded("").pixel(0, 0), Color::hex(0x996633));
    assert_eq!(graded("brightness=0.2 contrast=0.6").pixel(0, 0), Color::rgba(173, 143, 112, 255));
    assert_eq!(graded("saturation=0 tint=#ff0080").pixel(0, 0), Color::rgba(109, 0, 55, 255));
    let framed = graded("vignette=1");
    assert_eq!([framed.pixel(0, 0), framed.pixel(26, 32)], [Color::BLACK, Color::hex(0x996633)]);
}
