use playfield::references::Move;

use super::*;

#[track_caller]
fn assert_refused_in(top: &Path, [old, new]: [&str; 2], why: &str) {
    let before = contents(top);
    let output = playfield(top, &["mv", old, new]);
    assert!(
        output.status == 1 && output.stdout.is_empty() && output.stderr.contains(why),
        "{}",
        output.stderr
    );
    assert_eq!(contents(top), before);
}

/// Expects the move to fail for this reason, and to change nothing.
#[track_caller]
pub fn assert_refused(project: &Project, paths: [&str; 2], why: &str) {
    assert_refused_in(project.on_disk().path(), paths, why);
}

#[test]
fn nothing_is_overwritten_or_taken_out_of_the_project() {
    let project = everything(USUAL).file("inner/project.xml", "<project/>");
    for (paths, why) in [
        (["red.png", "blue.png"], "blue.png is there already"),
        (["red.png", "Blue.PNG"], "blue.png is there already"),
        (["red.png", "."], "red.png is there already"),
        (["red.png", "art/../../red.png"], "outside the project's folder"),
        (["red.png", "inner"], "outside the project's folder"),
        (["art", "art/old"], "cannot go inside itself"),
        (["project.xml", "game.xml"], "project.xml stays where it is"),
        (["gone.png", "b.png"], "error[file-not-found]"),
        (["red.png", "a?.png"], "a path cannot hold"),
        (["art/a.png", "art/a b.png"], "cannot be written here"),
    ] {
        assert_refused(&project, paths, why);
    }
}

#[cfg(unix)]
#[test]
fn a_link_is_no_way_out_of_the_project() {
    let (folder, outside) = (Project::new("").on_disk(), tempfile::tempdir().unwrap());
    std::os::unix::fs::symlink(&outside, folder.path().join("out")).unwrap();
    assert_refused_in(folder.path(), ["red.png", "out/red.png"], "outside the project's folder");
}

#[test]
fn a_damaged_file_stops_only_the_moves_that_it_may_have_a_part_in() {
    let project = |file| Project::new("").scene("Broken", "", r#"<node texture="red.png">"#).file(file, "");
    assert_refused(&project("a.png"), ["red.png", "b.png"], "Broken.scene.xml:3:3: error[invalid-xml]");
    assert_moves(&project("unrelated.png"), ["unrelated.png", "b.png"], &project("b.png"));
}

#[test]
fn a_failure_half_way_is_rolled_back() {
    // Every reference has been rewritten by the time that the folder cannot be made.
    assert_refused(&everything(USUAL), ["art", "red.png/art"], "error[write-failed]");

    let folder = everything(USUAL).on_disk();
    let (top, last) = (folder.path(), folder.path().join("walk.anim.xml"));
    let plan = Move::plan(&top.join("art"), &top.join("new/art"), playfield::nodes::registry()).unwrap();
    fs::write(&last, r#"<animations texture="art/a.png" columns="2"/>"#).unwrap();
    let before = contents(top);
    assert!(plan.apply().unwrap_err().message().contains("just been changed"));
    assert_eq!(contents(top), before);

    let mut permissions = last.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&last, permissions).unwrap();
    assert_refused_in(
        top,
        ["art", "new/art"],
        "walk.anim.xml:1:1: error[write-failed]: cannot change it: it is read-only",
    );
}

#[test]
fn a_file_in_use_keeps_an_ending_of_its_type() {
    let project = everything(USUAL);
    for (old, new, ending) in [
        ("art/b.aseprite", "art/b", ".aseprite"),
        ("art/b.aseprite", "art/b.png", ".aseprite"),
        ("art/a.png", "art/a.ase", ".png"),
        ("parts.atlas.xml", "parts.xml", ".atlas.xml"),
        ("maps/digits.fnt", "maps/digits.ttf", ".fnt"),
        ("maps/ground.tsx", "maps/ground", ".tsx"),
        ("talk.yarn", "talk.txt", ".yarn"),
    ] {
        assert_refused(&project, [old, new], &format!("keep the ending {ending}\n"));
    }
    let showing =
        |file: &str| Project::new(&format!(r#"<node kind="Sprite" texture="{file}"/>"#)).file(file, "");
    for [old, new] in [["a.aseprite", "a.ase"], ["a", "a.aseprite"]] {
        assert_moves(&showing(old), [old, new], &showing(new));
    }
    let spare = |file| Project::new("").file(file, "");
    assert_moves(&spare("a.png"), ["a.png", "a.png.old"], &spare("a.png.old"));
}
