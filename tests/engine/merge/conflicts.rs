use super::{merge, resolutions, scene};
use crate::support::Project;

#[test]
fn a_conflict_is_marked_at_its_node_with_the_rest_merged_and_check_points_at_it() {
    let version = |bat: &str, owl| {
        scene(&[&format!("<node name=\"Bat\" {bat}/>"), &format!("<node name=\"Owl\" x=\"{owl}\"/>")])
    };
    let (text, problems) =
        merge(&version("x='1' y='1'", 1), &version("x='2' y='1'", 1), &version("x='3' y='4'", 5));
    assert_eq!(
        text,
        "<scene>\n<<<<<<< ours\n\t<node name=\"Bat\" x='2' y='4'/>\n=======\n\t<node name=\"Bat\" x='3' y='4'/>\n\
         >>>>>>> theirs\n\t<node name=\"Owl\" x=\"5\"/>\n</scene>\n"
    );
    assert_eq!(problems, [r#"2: both sides changed x of the node "Bat""#]);
    assert_eq!(
        Project::new("").file("scenes/Main.scene.xml", text).check(),
        ["Main.scene.xml:2 invalid-xml: the file has merge conflict markers"]
    );
}

/// Expects a conflict in which keeping one side gives back that side's very file.
#[track_caller]
fn assert_whole_sides(base: &[&str], ours: &[&str], theirs: &[&str]) -> Vec<String> {
    let (text, problems) = merge(&scene(base), &scene(ours), &scene(theirs));
    assert_eq!(resolutions(&text), [scene(ours), scene(theirs)]);
    assert!(!problems.is_empty());
    problems
}

#[test]
fn deleting_a_branch_that_the_other_side_changed_loses_neither() {
    let branch =
        |inside| ["<node name='Foes'>", "\t<node name='Bat'/>", inside, "</node>", "<node name='End'/>"];
    let base = branch("\t<node name='Owl' x='1'/>");
    for changed in ["\t<node name='Owl' x='2'/>", "\t<node name='Owl' x='1'><script name='Hoot'/></node>"] {
        let problems = assert_whole_sides(&base, &["<node name='End'/>"], &branch(changed));
        assert_eq!(problems, [r#"2: the node "Foes" was changed in theirs and deleted in ours"#]);
    }
}

#[test]
fn an_edit_does_not_pass_to_a_lookalike_of_a_deleted_node() {
    let foe =
        |name, x, eye| format!("<node name='{name}' x='{x}' y='{x}'><node name='Eye' x='{eye}'/></node>");
    let (text, problems) =
        merge(&scene(&[&foe("A", 1, 0)]), &scene(&[&foe("B", 9, 0)]), &scene(&[&foe("A", 1, 5)]));
    assert_eq!(problems, [r#"3: the node "A" was changed in theirs and deleted in ours"#]);
    assert_eq!(resolutions(&text)[0], scene(&[&foe("B", 9, 0)]));
}

#[test]
fn different_renames_moves_orders_and_namesakes_conflict() {
    let [a, b, c] = ["<node name='A' x='1'/>", "<node name='B' x='2'/>", "<node name='C' x='3'/>"];
    assert_whole_sides(&[a], &["<node name='X' x='1'/>"], &["<node name='Y' x='1'/>"]);
    assert_whole_sides(&[], &[a], &["<node name='A' y='1'/>"]);
    let [open_a, open_b] = ["<node name='A' x='1'>", "<node name='B' x='2'>"];
    assert_whole_sides(&[a, b, c], &[open_a, c, "</node>", b], &[a, open_b, c, "</node>"]);
    assert_whole_sides(&[a, b], &[open_a, b, "</node>"], &[open_b, a, "</node>"]);
    let [d, e] = ["<node name='D'/>", "<node name='E'/>"];
    assert_whole_sides(&[a, b, c, d, e], &[c, a, b, d, e], &[a, b, d, e, c]);
    assert_whole_sides(&["<line text='Hi'/>"], &["<line text='Hello'/>"], &["<line text='Hey'/>"]);
    let (_, problems) = merge(&scene(&[a, c]), &scene(&["<node name='B' x='1'/>", c]), &scene(&[a, c, b]));
    assert_eq!(problems, [r#"4: both sides now have something else as the node "B""#]);
}

#[test]
fn check_sees_a_conflict_inside_a_comment() {
    let version = |word| scene(&["<!-- One", word, "three -->"]);
    let (text, _) = merge(&version("two"), &version("deux"), &version("zwei"));
    assert_eq!(resolutions(&text), [version("deux"), version("zwei")]);
    assert!(
        Project::new("").file("scenes/Main.scene.xml", text).check()[0]
            .starts_with("Main.scene.xml:3 invalid-xml")
    );
}

#[test]
fn a_side_that_does_not_parse_is_merged_by_line_and_reported() {
    let version = |first, last| scene(&[first, "<node name='B'/>", last]);
    let (a, c, broken) = ("<node name='A'/>", "<node name='C'/>", "<node name='C/>");
    let (text, problems) = merge(&version(a, c), &version("<node name='Z'/>", c), &version(a, broken));
    assert_eq!(text, version("<node name='Z'/>", broken));
    assert!(
        matches!(&problems[..], [problem] if problem.contains("a closing quote is missing")),
        "{problems:?}"
    );

    let (text, problems) = merge(&version(a, c), &version(a, "<node name='D'/>"), &version(a, broken));
    assert!(text.contains("<<<<<<< ours\n\t<node name='D'/>\n=======\n\t<node name='C/>\n>>>>>>> theirs\n"));
    assert_eq!(problems.len(), 2);
}

#[test]
fn text_that_is_not_xml_merges_by_line() {
    assert_eq!(merge("a\nb\nc", "A\nb\nc", "a\nb\nC"), ("A\nb\nC".into(), Vec::new()));
    assert_eq!(merge("a", "b", "c").0, "<<<<<<< ours\nb\n=======\nc\n>>>>>>> theirs\n");
}

#[test]
fn both_sides_adding_what_there_is_one_of_never_gives_two() {
    let inside = |line| ["<node name='A'>", line, "</node>"];
    let base = ["<node name='A'>", "</node>"];
    for [ours, theirs, problem] in [
        ["<particles amount='1'/>", "<particles amount='5'/>", "changed amount of this <particles>"],
        ["<players max='2'/>", "<players max='4'/>", "changed max of this <players>"],
        ["<grid size='8'/>", "<grid size='16'/>", "changed size of this <grid>"],
        ["<mesh vertices='0 0'/>", "<mesh uvs='1 1'/>", "added this <mesh>, in different ways"],
        ["<tiles data='1'/>", "<tiles data='2'/>", "added this <tiles>, in different ways"],
        ["<animation fps='1'/>", "<animation fps='2'/>", "changed fps of this <animation>"],
        ["<override x='1'/>", "<override x='2'/>", "changed x of this <override>"],
        ["<key value='1'/>", "<key value='2'/>", "changed value of this <key>"],
    ] {
        let problems = assert_whole_sides(&base, &inside(ours), &inside(theirs));
        assert_eq!(problems, [format!("3: both sides {problem}")]);
    }
    let [ours, theirs, both] =
        ["<particles amount='1'/>", "<particles spread='5'/>", "<particles amount='1' spread='5'/>"]
            .map(|line| scene(&inside(line)));
    assert_eq!(super::clean(&scene(&base), &ours, &theirs), both);
}

#[test]
fn an_emitters_setting_clashes_with_the_same_one_in_its_particles() {
    let emitter = |own: &str, inner: &str| {
        scene(&[&format!("<node name='A'{own}>"), &format!("<particles burst='1'{inner}/>"), "</node>"])
    };
    for (base, own, inner) in [
        ("", " amount='2'", " amount='3'"),
        (" amount='1'", " amount='2'", " amount='3'"),
        ("", " particleRotation='2'", " rotation='3'"),
    ] {
        let sides = [emitter(own, ""), emitter(base, inner)];
        for [ours, theirs] in [[0, 1], [1, 0]].map(|order| order.map(|side| sides[side].as_str())) {
            let (text, problems) = merge(&emitter(base, ""), ours, theirs);
            assert_eq!(resolutions(&text), [ours, theirs]);
            assert!(problems[0].ends_with("one on the node and one in <particles>"), "{problems:?}");
        }
    }
    let [own, inner] = [" rotation='2'", " rotation='3'"];
    assert_eq!(super::clean(&emitter("", ""), &emitter(own, ""), &emitter("", inner)), emitter(own, inner));
}
