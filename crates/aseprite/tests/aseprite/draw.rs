//! Pictures as text: a letter for each pixel, and a space between rows.

use playfield_aseprite::{Aseprite, Cel, Frame, Image, Layer};

pub const RED: [u8; 4] = [255, 0, 0, 255];
pub const GREEN: [u8; 4] = [0, 255, 0, 255];
pub const BLUE: [u8; 4] = [0, 0, 255, 255];
pub const WHITE: [u8; 4] = [255; 4];

const LETTERS: [(char, [u8; 4]); 5] = [('.', [0; 4]), ('R', RED), ('G', GREEN), ('B', BLUE), ('W', WHITE)];

pub fn pixels(rows: &str) -> Vec<u8> {
    let color = |letter| LETTERS.iter().find(|entry| entry.0 == letter).unwrap().1;
    rows.split(' ').flat_map(str::chars).flat_map(color).collect()
}

pub fn image(rows: &str) -> Image {
    let width = rows.find(' ').unwrap_or(rows.len()) as u32;
    Image { width, height: rows.split(' ').count() as u32, pixels: pixels(rows) }
}

pub fn show(image: &Image) -> String {
    let letter =
        |x, y| LETTERS.iter().find(|entry| Some(entry.1) == image.pixel(x, y)).map_or('?', |entry| entry.0);
    let row = |y| (0..image.width).map(|x| letter(x, y)).collect::<String>();
    (0..image.height).map(row).collect::<Vec<_>>().join(" ")
}

pub fn shown(sprite: &Aseprite, frame: usize) -> String {
    show(&sprite.render(frame, None))
}

/// A sprite of one layer, with a frame for each picture.
pub fn flipbook(pictures: &[&str]) -> Aseprite {
    let Image { width, height, .. } = image(pictures[0]);
    let frame = |picture: &&str| Frame { cels: vec![Cel::new(0, image(picture))], ..Frame::default() };
    let frames = pictures.iter().map(frame).collect();
    Aseprite { layers: vec![Layer::new("Ink")], frames, ..Aseprite::new(width, height) }
}

pub fn saved(sprite: &Aseprite) -> Aseprite {
    Aseprite::parse(&sprite.to_bytes().unwrap()).unwrap()
}
