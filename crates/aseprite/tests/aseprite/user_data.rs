use playfield_aseprite::Property::{self, Bool, Float, Int, List, Map};

use crate::draw::{RED, pixels, saved};
use crate::file::{File, bytes, cel, chunk, layer, palette, properties, text};

#[test]
fn user_data_after_either_kind_of_palette_is_the_sprites_own() {
    for palette in [palette(1, 0, &[RED]), chunk(0x0004, bytes![1u16, [0u8, 1, 255, 0, 0]])] {
        let sprite = File::rgba(1, 1).frame([palette, text("sprite"), layer("Ink"), text("layer")]).read();
        assert_eq!([&sprite.user_data.text, &sprite.layers[0].user_data.text], ["sprite", "layer"]);
    }
}

#[test]
fn a_cels_user_data_may_follow_its_extra_chunk() {
    let chunks = [layer("Ink"), cel(0, [1, 1], &pixels("R")), chunk(0x2006, vec![0; 36]), text("cel")];
    assert_eq!(File::rgba(1, 1).frame(chunks).read().frames[0].cels[0].user_data.text, "cel");
}

#[test]
fn every_type_of_property_is_read_and_survives_saving() {
    let cases = [
        (bytes![0x01u16, 2u8], Bool(true)),
        (bytes![0x02u16, -3i8], Int(-3)),
        (bytes![0x03u16, 200u8], Int(200)),
        (bytes![0x04u16, -300i16], Int(-300)),
        (bytes![0x05u16, 60000u16], Int(60000)),
        (bytes![0x06u16, i32::MIN], Int(i32::MIN.into())),
        (bytes![0x07u16, u32::MAX], Int(u32::MAX.into())),
        (bytes![0x08u16, i64::MIN], Int(i64::MIN)),
        (bytes![0x09u16, 7u64], Int(7)),
        (bytes![0x09u16, u64::MAX], Float(u64::MAX as f64)),
        (bytes![0x0Au16, -0x1_8000], Float(-1.5)),
        (bytes![0x0Bu16, 0.25f32], Float(0.25)),
        (bytes![0x0Cu16, 0.1f64], Float(0.1)),
        (bytes![0x0Du16, "épée"], Property::String("épée".into())),
        (bytes![0x0Eu16, [1, -2]], Property::Point([1, -2])),
        (bytes![0x0Fu16, [3, 4]], Property::Size([3, 4])),
        (bytes![0x10u16, [1, 2, 3, 4]], Property::Rect([1, 2, 3, 4])),
        (bytes![0x11u16, 2u32, 0x03u16, 5u8, 6u8], List(vec![Int(5), Int(6)])),
        (bytes![0x11u16, 2u32, 0u16, 0x01u16, 0u8, 0x03u16, 6u8], List(vec![Bool(false), Int(6)])),
        (bytes![0x12u16, 1u32, "hp", 0x03u16, 9u8], Map([("hp".into(), Int(9))].into())),
        (bytes![0x13u16, [7u8; 16]], Property::Uuid([7; 16])),
    ];
    for (stored, expected) in cases {
        let sprite = File::rgba(1, 1).frame([properties(1, bytes![0u32, 1u32, "value", stored])]).read();
        assert_eq!(sprite.user_data.properties["value"], expected);
        assert_eq!(saved(&sprite), sprite);
    }
}

#[test]
fn the_properties_of_extensions_are_passed_over() {
    let maps = bytes![4u32, 1u32, "theirs", 0x01u16, 1u8, 0u32, 1u32, "mine", 0x01u16, 1u8];
    let sprite = File::rgba(1, 1).frame([properties(2, maps)]).read();
    assert_eq!(sprite.user_data.properties.keys().collect::<Vec<_>>(), ["mine"]);
}
