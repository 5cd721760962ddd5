use playfield::aseprite::Tile;
use playfield::nodes::PaintedTiles;

use super::{clean, merge, resolutions, scene};

/// A painted layer whose rows are digits, with its left edge at `x`.
fn painted(x: i32, rows: &[&str]) -> String {
    let tiles = rows
        .concat()
        .into_bytes()
        .into_iter()
        .map(|digit| Tile { index: (digit - b'0').into(), ..Tile::default() });
    let (columns, rows, data) = (rows[0].len(), rows.len(), PaintedTiles::encode(tiles));
    scene(&[&format!(r#"<tiles layer="Ground" x="{x}" columns="{columns}" rows="{rows}" data="{data}"/>"#)])
}

#[test]
fn different_cells_of_one_layer_merge() {
    let [base, ours, theirs] = [["110", "000"], ["210", "003"], ["100", "003"]].map(|rows| painted(0, &rows));
    assert_eq!(clean(&base, &ours, &theirs), painted(0, &["200", "003"]));
}

#[test]
fn a_layer_that_one_side_resized_or_slid_keeps_the_others_cells() {
    let (base, theirs) = (painted(0, &["12", "30"]), painted(0, &["12", "39"]));
    assert_eq!(
        clean(&base, &painted(0, &["124", "300", "500"]), &theirs),
        painted(0, &["124", "390", "500"])
    );
    assert_eq!(clean(&base, &painted(-32, &["7012", "0030"]), &theirs), painted(-32, &["7012", "0039"]));
    assert_eq!(clean(&base, &painted(5, &["42", "30"]), &theirs), painted(5, &["42", "39"]));
    assert_eq!(
        clean(&base, &painted(-16, &["712", "030"]), &painted(0, &["128", "300"])),
        painted(-16, &["7128", "0300"])
    );
    // Cropped, but the other side painted out there.
    assert_eq!(clean(&base, &painted(0, &["12"]), &theirs), painted(0, &["12", "09"]));
    assert_eq!(clean(&base, &painted(0, &["12"]), &painted(0, &["62", "30"])), painted(0, &["62"]));
}

#[test]
fn one_cell_painted_twice_conflicts_with_the_other_cells_merged_on_both_sides() {
    let (text, problems) = merge(&painted(0, &["000"]), &painted(0, &["120"]), &painted(0, &["034"]));
    assert_eq!(resolutions(&text), [painted(0, &["124"]), painted(0, &["134"])]);
    assert_eq!(problems, [r#"2: both sides painted the cell 1, 0 of the tiles "Ground""#]);
}

#[test]
fn cells_that_cannot_be_read_conflict_whole() {
    let (ours, theirs) = (painted(0, &["10"]), painted(0, &["01"]).replace("data=\"", "data=\"?"));
    assert_eq!(resolutions(&merge(&painted(0, &["00"]), &ours, &theirs).0), [ours, theirs]);
}
