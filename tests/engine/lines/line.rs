use super::*;

const HALF: &str = r##"lineColor="#ffffff80" endColor="#ffffff80""##;

fn picture(attributes: &str) -> Picture {
    project(&format!(r#"<node kind="Line2D" {attributes}/>"#)).run(1).picture()
}

#[test]
fn a_line_has_its_width_and_caps_and_scales_with_its_node() {
    let flat = picture(r#"points="10,20 50,20" lineWidth="8""#);
    assert_eq!((bounds(&flat), ink(&flat).round()), (Some([10, 16, 40, 8]), 320.0));
    let round = picture(r#"points="10,20 50,20" lineWidth="8" roundCaps="true""#);
    assert_eq!(bounds(&round), Some([6, 16, 48, 8]));
    assert!((ink(&round) - 370.3).abs() < 3.0, "{}", ink(&round));
    assert_eq!(bounds(&picture(r#"points="5,10 25,10" scaleX="2" scaleY="2""#)), Some([10, 16, 40, 8]));
    assert_eq!(bounds(&picture(r#"points="10,20.5 50,20.5" lineWidth="0""#)), Some([10, 20, 40, 1]));
    for points in ["", "9,9", "9,9 9,9"] {
        assert_eq!(bounds(&picture(&format!(r#"points="{points}" closed="true""#))), None);
    }
}

#[test]
fn a_slanted_line_has_soft_edges_and_its_true_area() {
    let slanted = picture(r#"points="10,10 50,40" lineWidth="5""#);
    assert!((ink(&slanted) - 250.0).abs() < 2.0);
    assert!(extent(&slanted, |color| (60..200).contains(&color.r)).is_some());
}

#[test]
fn corners_are_sharp_or_round_and_a_point_is_capped() {
    let square = r#"points="16,16 48,16 48,48 16,48" closed="true" lineWidth="16""#;
    assert!((ink(&picture(square)) - (48.0 * 48.0 - 16.0 * 16.0)).abs() < 2.0);
    let rounded = ink(&picture(&format!(r#"{square} joint="Round""#)));
    assert!((rounded - (2048.0 - 54.9)).abs() < 5.0, "{rounded}");
    let [left, _, width, _] = bounds(&picture(r#"points="0,27 40,32 0,37" lineWidth="8""#)).unwrap();
    assert!((47..=48).contains(&(left + width)));
}

#[test]
fn a_see_through_line_is_even_at_every_joint() {
    let dense: String =
        (0..30).map(|step| format!("{},{} ", 10 + 2 * step.min(15), 15 + 2 * (step.max(15) - 15))).collect();
    let arc: String = (0..20)
        .map(|step| Vec2::from_angle(step as f32 / 4.0) * 20.0 + 32.0)
        .map(|at| format!("{},{} ", at.x, at.y))
        .collect();
    for points in [
        "8,8 56,20 8,40 50,56",
        "10,20 40,20 40,23",
        "8,20 56,30 8,40",
        "8,30 30,30 30,30 56,34",
        &dense,
        &arc,
    ] {
        for joint in ["Sharp", "Round"] {
            let shape = format!(r#"points="{points}" lineWidth="12" joint="{joint}""#);
            let (half, solid) = (picture(&format!("{shape} {HALF}")), picture(&shape));
            assert_eq!(extent(&half, |color| color.r > 131), None, "{shape}");
            // Nothing within four pixels of the way is left out.
            let corners = Vec::from_iter(points.split_whitespace().map(|pair| {
                let (x, y) = pair.split_once(',').unwrap();
                vec2(x.parse().unwrap(), y.parse().unwrap())
            }));
            for &[from, to] in corners.array_windows().filter(|[from, to]| from != to) {
                for (part, side) in
                    (3..8).flat_map(|part| (-4..=4).map(move |side| (part as f32 / 10.0, side as f32)))
                {
                    let at = from.lerp(to, part) + (to - from).normalize().perp() * side;
                    let is_at_an_end =
                        [corners[0], corners[corners.len() - 1]].iter().any(|end| end.distance(at) < 5.0);
                    assert!(is_at_an_end || solid.pixel(at.x as u32, at.y as u32).r > 200, "{shape} at {at}");
                }
            }
        }
    }
}

#[test]
fn colours_blend_by_point_rather_than_by_length() {
    let line = picture(r##"points="0,32 10.5,32 64,32" lineColor="#ff0000" endColor="#0000ff""##);
    assert_eq!(line.pixel(10, 32), Color::hex(0x800080));
    assert!(line.pixel(0, 32).r > 240 && line.pixel(63, 32).b > 240);
}

#[test]
fn a_texture_is_stretched_once_or_tiled_by_the_lines_width() {
    let colors = |attributes: &str| {
        let line = picture(&format!(r#"lineWidth="16" texture="flag.png" {attributes}"#));
        assert_eq!(line.pixel(20, 36), Color::WHITE);
        String::from_iter((0..8).map(|eighth| if line.pixel(4 + 8 * eighth, 28) == RED { 'R' } else { 'B' }))
    };
    assert_eq!(colors(r#"points="0,32 10,32 64,32""#), "RRRRBBBB");
    assert_eq!(colors(r#"points="0,32 10,32 64,32" textureMode="Tile""#), "RBRBRBRB");
    assert_eq!(colors(r#"points="-1600000,32 1600000,32" textureMode="Tile""#), "RBRBRBRB");
}

#[test]
fn scripts_edit_the_points() {
    let code = "function S:ready() local line = self.node
        line.points = { vector.create(1, 2), vector.create(3, 4) }
        line:addPoint(vector.create(5, 6)) line:setPoint(1, vector.create(7, 8)) line:removePoint(0)
        print(line.pointCount, line:getPoint(1).y, table.concat(line.points, ' '))
        line:clear() line:getPoint(0) end";
    let mut run = project(r#"<node kind="Line2D"><script name="Test"/></node>"#).script("Test", code).start();
    assert_eq!(run.step(1).printed(), ["2 6 7 8 5 6"]);
    assert!(run.problems()[0].starts_with("Test.luau:5 script-error: the line has no point 0; it has 0"));
}

#[test]
fn half_a_point_is_reported_and_huge_numbers_break_nothing() {
    assert_eq!(
        project(r#"<node kind="Line2D" points="0,0 5,5 9"/>"#).check(),
        ["Main.scene.xml:2 bad-value: the last of the points has an x and no y; ignoring it"]
    );
    for attributes in
        [r#"lineWidth="3e38""#, r#"scaleX="0""#, r#"scaleX="1e-20" scaleY="1e20""#, r#"lineWidth="0""#]
    {
        let style = r#"texture="flag.png" textureMode="Tile" joint="Round" roundCaps="true""#;
        picture(&format!(r#"points="0,0 3e38,0 -3e38,9 1e15,1e15 5,5 6,9 5,5" {style} {attributes}"#));
    }
}

#[test]
fn a_list_of_points_that_is_refused_has_its_bad_item_named() {
    for (points, wanted) in [
        ("{ { 0, 0 }, { 5, 5 } }", "but item 1 is a list; write a point as vector.create(x, y)"),
        ("{ vector.zero, { x = 5, y = 5 } }", "but item 2 is a table; write a point as vector.create(x, y)"),
        ("{ vector.zero, 5, 5 }", "but item 2 is 5; give only numbers, or only vectors"),
        ("{ 0, 0, 'far', 5 }", r#"points must be a list of numbers, but item 3 is "far""#),
    ] {
        for code in [
            format!("self.node.points = {points}"),
            format!("tween(self.node):to({{ points = {points} }}, 1)"),
        ] {
            let line = project(r#"<node kind="Line2D"><script name="Main"/></node>"#);
            let problems =
                line.script("Main", &format!("function S:ready() {code} end")).start().step(1).problems();
            assert!(problems[0].contains(wanted), "{problems:?}");
        }
    }
}
