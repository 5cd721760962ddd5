use playfield_aseprite::{Aseprite, BlendMode, Cel, ColorMode, Frame, Image, Layer};
use proptest::prelude::*;

use crate::writing::seeded;

type Pixel = [u8; 4];

fn stack(back: &[Pixel], front: &[Pixel], blend_mode: BlendMode, opacity: u8) -> Aseprite {
    let width = back.len() as u32;
    let cel = |layer, pixels: &[Pixel]| Cel::new(layer, Image { width, height: 1, pixels: pixels.concat() });
    Aseprite {
        layers: vec![Layer::new("Back"), Layer { blend_mode, opacity, ..Layer::new("Front") }],
        frames: vec![Frame { cels: vec![cel(0, back), cel(1, front)], ..Frame::default() }],
        ..Aseprite::new(width, 1)
    }
}

#[test]
fn each_mode_mixes_opaque_colours_by_its_own_formula() {
    use BlendMode::*;
    let expected = [
        (Normal, [60, 140, 220]),
        (Multiply, [47, 55, 43]),
        (Screen, [213, 185, 227]),
        (Overlay, [171, 110, 86]),
        (Darken, [60, 100, 50]),
        (Lighten, [200, 140, 220]),
        (ColorDodge, [255, 222, 255]),
        (ColorBurn, [21, 0, 17]),
        (HardLight, [94, 115, 199]),
        (SoftLight, [177, 106, 96]),
        (Difference, [140, 40, 170]),
        (Exclusion, [166, 130, 184]),
        (Hue, [63, 138, 213]),
        (Saturation, [205, 98, 45]),
        (Color, [59, 139, 219]),
        (Luminosity, [200, 100, 50]),
        (Addition, [255, 240, 255]),
        (Subtract, [140, 0, 0]),
        (Divide, [255, 182, 58]),
    ];
    for (mode, color) in expected {
        let sprite = stack(&[[200, 100, 50, 255]], &[[60, 140, 220, 255]], mode, 255);
        assert_eq!(sprite.render(0, None).pixels[..3], color, "{mode:?}");
    }
}

#[test]
fn a_colour_pushed_out_of_range_fades_toward_gray() {
    let lit = |light| stack(&[[255, 0, 0, 255]], &[[light, light, light, 255]], BlendMode::Luminosity, 255);
    assert_eq!(lit(200).render(0, None).pixels[1..3], [176, 176]);
    assert_eq!(lit(20).render(0, None).pixels[..3], [66, 0, 0]);
}

#[test]
fn cel_opacity_multiplies_layer_opacity() {
    let mut sprite = stack(&[[0; 4]], &[[9, 9, 9, 255]], BlendMode::Multiply, 128);
    sprite.frames[0].cels[1].opacity = 128;
    assert_eq!(sprite.render(0, None).pixels, [9, 9, 9, 64]);
}

#[test]
fn grayscale_sprites_blend_with_the_modes_aseprite_substitutes() {
    let gray = |mode| {
        let sprite = stack(&[[200, 200, 200, 255]], &[[60, 60, 60, 255]], mode, 255);
        Aseprite { color_mode: ColorMode::Grayscale, ..sprite }.render(0, None)
    };
    assert_eq!(gray(BlendMode::Hue), gray(BlendMode::Normal));
    assert_eq!(gray(BlendMode::Addition), gray(BlendMode::Exclusion));
}

/// Aseprite's handling of alpha in its plainest form: signed, and with true divisions.
fn slow_blend(back: Pixel, front: Pixel, opacity: u8, formula: fn(i32, i32) -> i32) -> Pixel {
    let times = |x: i32, y: i32| (((x * y + 128) >> 8) + x * y + 128) >> 8;
    let (back, front) = (back.map(i32::from), front.map(i32::from));
    let front_alpha = times(front[3], opacity.into());
    let alpha = front_alpha + back[3] - times(back[3], front_alpha);
    if alpha == 0 {
        return [0; 4];
    }
    let channel = |index: usize| {
        let over = |color: i32| back[index] + (color - back[index]) * front_alpha / alpha;
        let (plain, mixed) = (over(front[index]), over(formula(back[index], front[index])));
        let partly = plain + times(mixed - plain, back[3]);
        partly + times(mixed - partly, times(back[3], front_alpha))
    };
    [channel(0), channel(1), channel(2), alpha].map(|value| value as u8)
}

fn pixel() -> impl Strategy<Value = Pixel> {
    (any::<[u8; 3]>(), prop_oneof![Just(0), Just(255), any::<u8>()])
        .prop_map(|([red, green, blue], alpha)| [red, green, blue, alpha])
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn partly_clear_pixels_round_exactly_as_in_aseprite(
        pairs in prop::collection::vec((pixel(), pixel()), 1..400),
        opacity in prop_oneof![Just(255), any::<u8>()],
    ) {
        let (back, front): (Vec<_>, Vec<_>) = pairs.iter().copied().unzip();
        let check = |mode, formula| {
            let expected: Vec<u8> =
                pairs.iter().flat_map(|&(back, front)| slow_blend(back, front, opacity, formula)).collect();
            assert_eq!(stack(&back, &front, mode, opacity).render(0, None).pixels, expected, "{mode:?}");
        };
        check(BlendMode::Normal, |_, front| front);
        check(BlendMode::Difference, |back, front| (back - front).abs());
    }
}
