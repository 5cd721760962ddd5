use super::{clean, scene};

const CAVE: &str = r#"<?xml version="1.0"?>
<!-- The first cave -->
<scene formatVersion="14">
  <node name='Hero'  kind="Sprite" x="1.50" y="2">
    <script name="Walk"><prop name="speed" value="3"/></script>
  </node>

  <!-- Bats &amp; such -->
  <node name="Foes">
    <node name="Bat" kind="Sprite" x="10" />
    <node name="Owl" kind="Sprite" x="20"/>
  </node>
  <node name="Props"/>
</scene>
"#;

type Edit<'a> = &'a [(&'a str, &'a str)];

fn edited(text: &str, edit: Edit<'_>) -> String {
    edit.iter().fold(text.into(), |text, (old, new)| {
        assert!(text.contains(old), "{old}");
        text.replacen(old, new, 1)
    })
}

/// Expects the merge to be the cave with both edits made, and no other byte changed.
#[track_caller]
fn assert_both(ours: Edit<'_>, theirs: Edit<'_>) {
    assert_eq!(clean(CAVE, &edited(CAVE, ours), &edited(CAVE, theirs)), edited(&edited(CAVE, theirs), ours));
}

const BAT: &str = "    <node name=\"Bat\" kind=\"Sprite\" x=\"10\" />\n";
const OWL: &str = "    <node name=\"Owl\" kind=\"Sprite\" x=\"20\"/>\n";

#[test]
fn neighbouring_nodes_and_attributes_of_one_node_merge() {
    assert_both(&[("\"10\"", "\"11\"")], &[("\"20\"", "\"21\"")]);
    assert_both(&[("1.50", "8")], &[("y=\"2\"", "y=\"9\" layer='1'")]);
    assert_both(&[(" x=\"1.50\"", "")], &[("value=\"3\"", "value=\"4\"")]);
    assert_both(&[("The first", "A dark")], &[("Bats &amp;", "Owls &amp;")]);
    assert_both(&[("'Hero'  kind", "\"Hero\" kind")], &[("1.50", "3")]);
    assert_both(&[(OWL, "")], &[("\"10\"", "\"11\"")]);
}

#[test]
fn additions_to_one_place_go_side_by_side_and_the_same_one_goes_once() {
    let with = |added: &str| edited(CAVE, &[(OWL, &format!("{OWL}{added}"))]);
    let [ant, elk, yak] = ["Ant", "Elk", "Yak"].map(|name| format!("    <node name=\"{name}\"/>\n"));
    assert_eq!(clean(CAVE, &with(&yak), &with(&ant)), with(&format!("{ant}{yak}")));
    let [ours, theirs] = [&yak, &ant].map(|own| with(&format!("{elk}{own}")));
    assert_eq!(clean(CAVE, &ours, &theirs), with(&format!("{elk}{ant}{yak}")));

    let props = |inside: &str| edited(CAVE, &[("\"Props\"/>", &format!("\"Props\">\n{inside}  </node>"))]);
    assert_eq!(clean(CAVE, &props(&ant), &props(&elk)), props(&format!("{ant}{elk}")));
}

#[test]
fn a_rename_or_a_reorder_keeps_the_other_sides_edit() {
    assert_both(&[("\"Bat\"", "\"Moth\"")], &[("\"10\"", "\"11\"")]);
    assert_both(&[("\"Foes\"", "\"Enemies\""), ("\"20\"", "\"25\"")], &[("\"10\"", "\"11\"")]);
    let swapped = edited(CAVE, &[(BAT, ""), (OWL, &format!("{OWL}{BAT}"))]);
    let edit = [("\"10\"", "\"11\""), ("\"20\"", "\"21\"")];
    assert_eq!(clean(CAVE, &swapped, &edited(CAVE, &edit)), edited(&swapped, &edit));
}

#[test]
fn a_moved_node_takes_the_other_sides_edit_and_children_to_its_new_depth() {
    let base = scene(&["<node name=\"A\"/>", "<node name=\"B\" x=\"1\" y=\"1\"/>"]);
    let ours = scene(&["<node name=\"A\">", "\t<node name=\"B\" x=\"5\" y=\"6\"/>", "</node>"]);
    let theirs = scene(&[
        "<node name=\"A\"/>",
        "<node name=\"B\" x=\"1\" y=\"1\" layer=\"2\">",
        "\t<node name=\"C\"/>",
        "</node>",
    ]);
    let both = [
        "<node name=\"A\">",
        "\t<node name=\"B\" x=\"5\" y=\"6\" layer=\"2\">",
        "\t\t<node name=\"C\"/>",
        "\t</node>",
        "</node>",
    ];
    assert_eq!(clean(&base, &ours, &theirs), scene(&both));
}

#[test]
fn nodes_without_names_are_told_apart_by_content_and_place() {
    let shapes = |all: &[(u32, u32)]| {
        let lines =
            all.iter().map(|(x, y)| format!(r#"<node kind="CollisionShape" x="{x}" y="{y}" width="8"/>"#));
        scene(&Vec::from_iter(lines).iter().map(String::as_str).collect::<Vec<_>>())
    };
    let base = shapes(&[(1, 10), (2, 20), (3, 30)]);
    let ours = shapes(&[(0, 5), (1, 10), (7, 20), (3, 30)]);
    let theirs = shapes(&[(1, 10), (2, 21)]);
    assert_eq!(clean(&base, &ours, &theirs), shapes(&[(0, 5), (1, 10), (7, 21)]));
}

#[test]
fn identical_nodes_are_told_apart_by_place() {
    let row = |nodes: &str| {
        scene(
            &Vec::from_iter(nodes.split(',').map(|own| format!("<node kind='Coin'{own}/>")))
                .iter()
                .map(String::as_str)
                .collect::<Vec<_>>(),
        )
    };
    assert_eq!(
        clean(&row(",,,,"), &row(" x='1',,, x='1',"), &row(", y='1',, y='1', y='1'")),
        row(" x='1', y='1',, x='1' y='1', y='1'")
    );
}

#[test]
fn two_new_overrides_of_one_node_become_one() {
    let instance = |inside: &str| scene(&[&format!(r#"<node kind="Component">{inside}</node>"#)]);
    let [ours, theirs] = [r#"<override node="Eye" x="1"/>"#, r#"<override node="Eye" y="2"/>"#].map(instance);
    assert_eq!(clean(&instance(""), &ours, &theirs), instance(r#"<override node="Eye" x="1" y="2"/>"#));
}

#[test]
fn one_sides_new_line_ends_and_indentation_reach_the_others_additions() {
    let theirs = edited(CAVE, &[(OWL, &format!("{OWL}    <node name=\"Elk\"/>\n"))]);
    assert_eq!(clean(CAVE, &CAVE.replace('\n', "\r\n"), &theirs), theirs.replace('\n', "\r\n"));
    let mixed = |text: &str| text.replacen('\n', "\r\n", 3);
    let ours = edited(CAVE, &[("1.50", "2")]);
    assert_eq!(clean(&mixed(CAVE), &mixed(&ours), &mixed(&theirs)), mixed(&theirs.replace("1.50", "2")));
}

#[test]
fn a_file_that_both_sides_made_merges_from_nothing() {
    let [ours, theirs] = [r#"<node name="A"/>"#, r#"<node name="B"/>"#];
    assert_eq!(clean("", &scene(&[ours]), &scene(&[theirs])), scene(&[ours, theirs]));
}

#[test]
fn the_deepest_and_a_very_wide_scene_merge() {
    let deep = |x, y| {
        format!("<scene>{}<node x='{x}' y='{y}'/>{}</scene>", "<node>".repeat(2040), "</node>".repeat(2040))
    };
    assert_eq!(clean(&deep(0, 0), &deep(1, 0), &deep(0, 1)), deep(1, 1));
    let wide = |more: &str, last: u32| {
        let node = |at| format!("<node x='{at}' y='{}'{more}/>\n", if at == 2999 { last } else { 0 });
        format!("<scene>\n{}</scene>", (0..3000).map(node).collect::<String>())
    };
    assert_eq!(clean(&wide("", 0), &wide(" layer='1'", 0), &wide("", 7)), wide(" layer='1'", 7));
}
