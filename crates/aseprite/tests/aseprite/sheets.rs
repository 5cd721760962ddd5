use playfield_aseprite::{Aseprite, Cel, Frame, Image, Layer, LayerKind, MAX_SIDE, is_aseprite_path};

use crate::draw::{flipbook, show, shown};

fn blank(width: u32, height: u32, frames: usize) -> Aseprite {
    Aseprite { frames: vec![Frame::default(); frames], ..Aseprite::new(width, height) }
}

#[test]
fn a_sheet_has_the_frames_in_rows_and_none_spills_into_the_next() {
    let sprite = flipbook(&["RG", "BBB", "W. WW"]);
    assert_eq!(sprite.sheet_grid(), Ok((2, 2)));
    assert_eq!(show(&sprite.render_sheet(None).unwrap()), "RGBB W...");
    assert_eq!(show(&sprite.render_sheet(Some(&[])).unwrap()), ".... ....");
}

#[test]
fn a_sheet_stops_being_square_to_keep_its_sides_short_enough() {
    assert_eq!(blank(16, 16, 1).sheet_grid(), Ok((1, 1)));
    assert_eq!(blank(16, 16, 10).sheet_grid(), Ok((4, 3)));
    assert_eq!(blank(MAX_SIDE / 2, 1, 9).sheet_grid(), Ok((2, 5)));
    assert_eq!(blank(1, MAX_SIDE, 9).sheet_grid(), Ok((9, 1)));
}

#[test]
fn a_sheet_past_the_limits_is_refused() {
    assert!(blank(4096, 4096, 5).sheet_grid().unwrap_err().is_limit());
    assert!(blank(MAX_SIDE, 1, 20000).render_sheet(None).unwrap_err().is_limit());
}

#[test]
fn a_frame_that_does_not_exist_is_clear() {
    assert_eq!(shown(&flipbook(&["RG"]), 1), "..");
}

#[test]
fn a_large_picture_comes_through_nested_groups_unchanged() {
    let (width, height) = (700, 300);
    let pixels = (0..width * height).flat_map(|index: u32| (index | 0xff00_0000).to_le_bytes()).collect();
    let picture = Image { width, height, pixels };
    let layer = |kind, parent| Layer { kind, parent, ..Layer::default() };
    let mut sprite = Aseprite { group_blending: true, ..blank(width, height, 1) };
    sprite.layers = vec![
        layer(LayerKind::Group, None),
        layer(LayerKind::Group, Some(0)),
        layer(LayerKind::Image, Some(1)),
    ];
    sprite.frames[0].cels.push(Cel::new(2, picture.clone()));
    assert!(sprite.render(0, None) == picture);
}

#[test]
fn aseprite_files_are_known_by_either_extension_in_any_case() {
    assert!(["art/hero.aseprite", "HERO.ASE", "a.b.Ase"].into_iter().all(is_aseprite_path));
    assert!(!["ase", "hero.png", "base", "hero.ase/x", "hero.ase.bak"].into_iter().any(is_aseprite_path));
}
