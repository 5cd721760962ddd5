use std::fs;
use std::path::Path;
use std::process::Command;

use super::scene;
use crate::support::{playfield, skip};

fn version(x: u32, y: u32) -> String {
    scene(&[&format!(r#"<node name="Café" x="{x}" y="{y}"/>"#)])
}

/// The exit status, standard error and what ours has become.
fn merge_files(files: [Vec<u8>; 3]) -> (i32, String, Vec<u8>) {
    let (folder, names) = (tempfile::tempdir().unwrap(), ["base", "ours", "theirs"]);
    names.iter().zip(files).for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    let output = playfield(&folder, &["merge", "base", "ours", "theirs"]);
    (output.status, output.stderr, fs::read(folder.path().join("ours")).unwrap())
}

#[test]
fn the_result_is_stored_as_the_sides_are_or_as_one_of_them_now_is() {
    let stores: [fn(String) -> Vec<u8>; 3] = [
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.chars().map(|sign| sign as u8).collect(),
    ];
    for store in stores {
        let expected = (0, String::new(), store(version(1, 2)));
        assert_eq!(merge_files([version(0, 0), version(1, 0), version(0, 2)].map(store)), expected);
        assert_eq!(merge_files([version(0, 0).into(), version(1, 0).into(), store(version(0, 2))]), expected);
    }
}

#[test]
fn a_file_that_is_not_text_leaves_ours_alone() {
    let (status, stderr, ours) =
        merge_files([version(0, 0).into(), version(1, 0).into(), b"\x89PNG\0\0\0".into()]);
    assert_eq!((status, ours), (1, version(1, 0).into()));
    assert!(stderr.starts_with("theirs:1:1: error[invalid-file]: this is not a text file"), "{stderr}");
}

/// Whether it succeeded, and its standard error.
fn git(folder: &Path, arguments: &[&str]) -> Option<(bool, String)> {
    let driver =
        format!("merge.playfield.driver='{}' merge %O %A %B --name %P", env!("CARGO_BIN_EXE_playfield"));
    let mut git = Command::new("git");
    git.current_dir(folder)
        .env_clear()
        .env("PATH", std::env::var_os("PATH")?)
        .env("GIT_CONFIG_NOSYSTEM", "1");
    git.args(["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", &driver]);
    let output = git.args(arguments).output().ok()?;
    Some((output.status.success(), String::from_utf8_lossy(&output.stderr).into()))
}

#[test]
fn git_uses_it_as_a_merge_driver() {
    let folder = tempfile::tempdir().unwrap();
    let (top, file) = (folder.path(), folder.path().join("Cave.scene.xml"));
    if git(top, &["init", "-b", "base"]).is_none() {
        return skip("PLAYFIELD_REQUIRE_GIT", "git is not installed");
    }
    fs::write(top.join(".gitattributes"), "*.xml merge=playfield\n").unwrap();
    for (branch, x, y) in [("base", 0, 0), ("other-x", 3, 0), ("y", 0, 2), ("x", 1, 0)] {
        git(top, &["checkout", "-b", branch, "base"]);
        fs::write(&file, version(x, y)).unwrap();
        assert!(git(top, &["add", "."]).unwrap().0 && git(top, &["commit", "-m", branch]).unwrap().0);
    }
    assert!(git(top, &["merge", "--no-edit", "y"]).unwrap().0);
    assert_eq!(fs::read_to_string(&file).unwrap(), version(1, 2));

    let (is_clean, stderr) = git(top, &["merge", "--no-edit", "other-x"]).unwrap();
    assert!(
        !is_clean && stderr.starts_with("Cave.scene.xml:2:1: error[merge-conflict]: both sides changed x"),
        "{stderr}"
    );
    assert_eq!(super::resolutions(&fs::read_to_string(&file).unwrap()), [version(1, 2), version(3, 2)]);
}
