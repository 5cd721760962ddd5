//! Sizes and places.

use super::*;

/// The areas of `A`, `B` and `C` in a panel.
fn arranged(attributes: &str, middle: &str) -> [String; 3] {
    let run = controls(&format!(
        r#"<node kind="Panel" {attributes}>
            <node kind="Button" name="A" x="7" anchor="Center" width="40" height="20"/>
            <node kind="Button" name="B" width="60" height="30" {middle}/>
            <node kind="Button" visible="false"/><node kind="Sprite" texture="red.png"/>
            <node kind="Button" name="C" width="20" height="10"/>
        </node>"#
    ))
    .run(1);
    ["A", "B", "C"].map(|name| area(&run, name))
}

#[test]
fn each_kind_has_a_natural_size() {
    for (node, size) in [
        (r#""Button" text="abc""#, "50, 30"),
        (r#""Button" text="abc" textSize="20" padding="1""#, "62, 22"),
        (r#""Button""#, "40, 30"),
        (r#""Button" texture="red.png""#, "8, 8"),
        (r#""TextField""#, "100, 33"),
        (r#""ProgressBar""#, "200, 20"),
        (r#""Slider""#, "220, 20"),
        (r#""CheckBox" text="abc""#, "50, 12"),
        (r#""RichText" text="abc&#10;d""#, "30, 25"),
        (r#""Panel""#, "20, 20"),
        (r#""Panel" bare="true""#, "0, 0"),
        (r#""Panel" texture="red.png""#, "8, 8"),
        (r#""ScrollBox""#, "300, 200"),
    ] {
        assert_eq!(
            controls(&format!(r#"<node name="A" kind={node}/>"#)).run(1).get("A", "size"),
            size,
            "{node}"
        );
    }
}

#[test]
fn an_anchor_puts_a_point_on_the_games_or_stretches_along_its_edge() {
    for (anchor, expected) in [
        ("Top_Left", "1 2 40 20"),
        ("Top", "181 2 40 20"),
        ("Top_Right", "361 2 40 20"),
        ("Left", "1 142 40 20"),
        ("Center", "181 142 40 20"),
        ("Right", "361 142 40 20"),
        ("Bottom_Left", "1 282 40 20"),
        ("Bottom", "181 282 40 20"),
        ("Bottom_Right", "361 282 40 20"),
        ("Full", "6 7 390 290"),
        ("Top_Wide", "5 7 390 20"),
        ("Bottom_Wide", "5 277 390 20"),
        ("Left_Tall", "6 5 40 290"),
        ("Right_Tall", "356 5 40 290"),
    ] {
        let node = format!(
            r#"<node kind="Button" name="A" x="1" y="2" width="40" height="20" margin="5" anchor="{anchor}"/>"#
        );
        let run = controls(&node).run(1);
        assert_eq!((area(&run, "A"), run.get("A", "position")), (expected.into(), "1, 2".into()), "{anchor}");
    }
}

#[test]
fn a_control_is_anchored_in_a_containers_padding_in_all_of_another_control_and_at_a_plain_node() {
    let inside = |parent: &str| {
        let child = r#"<node kind="Button" name="A" anchor="Bottom_Right" width="10" height="10"/>"#;
        area(&controls(&format!(r#"<node x="50" y="60" {parent}>{child}</node>"#)).run(1), "A")
    };
    assert_eq!(inside(r#"kind="Panel" width="100" height="100""#), "130 140 10 10");
    assert_eq!(inside(r#"kind="Button" width="100" height="100""#), "140 150 10 10");
    assert_eq!(inside(r#"scaleX="3" rotation="90""#), "40 50 10 10");
}

#[test]
fn rows_and_columns_line_up_the_controls_that_show() {
    assert_eq!(arranged(r#"layout="Row""#, ""), ["10 10 40 20", "58 10 60 30", "126 10 20 10"]);
    assert_eq!(
        arranged(r#"layout="Column" padding="0" spacing="1""#, ""),
        ["0 0 40 20", "0 21 60 30", "0 52 20 10"]
    );
}

#[test]
fn align_works_across_a_line_and_justify_along_it() {
    let first = |attributes| arranged(&format!(r#"layout="Row" width="256" {attributes}"#), "")[0].clone();
    assert_eq!(first(r#"align="Center" justify="Center""#), "60 15 40 20");
    assert_eq!(first(r#"align="End" justify="End""#), "110 20 40 20");
    assert_eq!(first(r#"align="Stretch" justify="Stretch""#), "10 10 40 30");
}

#[test]
fn a_child_that_expands_takes_what_is_left_even_if_that_is_nothing() {
    let middle = |width| {
        arranged(&format!(r#"layout="Row" justify="End" width="{width}""#), r#"expand="true""#)[1].clone()
    };
    assert_eq!([300, 50].map(middle), ["58 10 204 30", "58 10 0 30"]);
}

#[test]
fn a_grids_cells_are_as_large_as_its_largest_child() {
    assert_eq!(arranged(r#"layout="Grid""#, ""), ["10 10 40 20", "78 10 60 30", "10 48 20 10"]);
    assert_eq!(arranged(r#"layout="Grid" align="End""#, "")[2], "50 48 20 10");
    assert_eq!(arranged(r#"layout="Grid" columns="3" align="Stretch" width="336""#, "")[2], "226 10 100 10");
}

#[test]
fn a_panel_is_as_large_as_what_it_holds() {
    let size = |layout| {
        let panel = format!(r#"<node kind="Panel" name="P" layout="{layout}">{}</node>"#, buttons("A B C"));
        controls(&panel).run(1).get("P", "size")
    };
    assert_eq!(["None", "Row", "Column", "Grid"].map(size), ["120, 50", "336, 50", "120, 126", "228, 88"]);
}

#[test]
fn stretched_text_wraps_and_pushes_down_what_follows_in_the_same_step() {
    let nodes = r#"<node kind="Panel" name="P" anchor="Bottom" width="70" layout="Column" align="Stretch">
        <node kind="RichText" name="Text" text="aa bb cc [size=20]d[/size]"/><node kind="Button" name="A"/></node>"#;
    let run = controls(nodes).run(1);
    assert_eq!((run.get("Text", "lineCount"), area(&run, "P")), ("2".into(), "165 204 70 96".into()));
    assert_eq!(area(&run, "A"), "175 260 50 30");
}

#[test]
fn text_never_wraps_at_its_own_natural_width() {
    for size in 1..60 {
        let node = format!(r#"<node kind="RichText" name="Text" textSize="{size}" text="one two three"/>"#);
        for project in [controls(&node), project(&node)] {
            assert_eq!(project.run(1).get("Text", "lineCount"), "1", "at size {size}");
        }
    }
}

#[test]
fn a_control_in_the_world_moves_with_the_camera_and_keeps_its_size() {
    let nodes = r#"<node kind="Camera" x="100" y="100" zoom="2"/>
        <node x="110" y="100"><node kind="Button" name="A" anchor="Bottom" width="40" height="20"/></node>
        <node kind="Panel" layer="7"><node kind="Button" name="B" width="40" height="20"/></node>"#;
    let run = act(&controls("").scene("Main", r#"screenLayers="8""#, nodes), "click 220 140");
    assert_eq!([area(&run, "A"), area(&run, "B"), focused(&run)], ["200 130 40 20", "10 10 40 20", "A"]);
}

#[test]
fn other_nodes_ride_on_the_control_that_they_are_under() {
    let nodes =
        r#"<node kind="Button" anchor="Center" width="40" height="20"><node name="Icon" x="5"/></node>"#;
    assert_eq!(controls(nodes).run(1).position("Icon").to_array(), [185.0, 140.0]);
}

#[test]
fn panels_nested_as_deep_as_a_file_allows_are_laid_out() {
    let open = r#"<node kind="Panel" layout="Row" bare="true">"#.repeat(2000);
    let nodes = format!("{open}{}{}", buttons("A"), "</node>".repeat(2000));
    assert_eq!(focused(&act(&project(&nodes), "click 5 5")), "A");
}
