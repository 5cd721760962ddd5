//! `playfield test`, as its users run it.

mod checks;
mod failures;
mod junit;
mod playing;
mod recordings;
mod running;
mod screenshots;

use crate::support::{Output, Project, playfield};

const HERO: &str = r#"S.props = { speed = 60 }
function S:ready() self.jumps = 0 end
function S:update(dt)
    if input.pressed("right") then self.node.x += self.speed * dt end
    if input.justPressed("jump") then self.jumps += 1 self:emit("onJump", self.jumps) end
end
function S:trip() error("tripped") end"#;

/// A red square, `Hero`, that walks right at a pixel a step and counts its jumps.
fn game() -> Project {
    Project::new(
        r#"<node kind="Sprite" name="Hero" x="8" y="8" texture="red.png"><script name="Hero"/></node>"#,
    )
    .settings(
        "",
        r#"<scene name="Other" path="scenes/Other.scene.xml"/><global script="Tally"/>
            <action name="right"><key key="D"/><axis axis="LeftX" direction="1"/></action>
            <action name="jump"><key key="Space"/><mouse button="Right"/><gamepad button="South"/></action>"#,
    )
    .scene("Other", "", r#"<node name="Door"/>"#)
    .script("Hero", HERO)
    .script("Tally", "function S:ready() self.count = 0 end")
}

/// The game with one test, whose function holds this code from line 1 on.
fn with_test(project: Project, options: &str, code: &str) -> Project {
    project.file("tests/main.luau", format!("test('it', {{ {options} }}, function() {code}\nend)"))
}

fn run(project: &Project, flags: &[&str]) -> Output {
    playfield(project.on_disk(), &[&["test", "."], flags].concat())
}

#[track_caller]
fn assert_passes(project: &Project) -> Output {
    let output = run(project, &[]);
    assert!(output.status == 0 && output.stderr.is_empty(), "{}{}", output.stdout, output.stderr);
    output
}

/// The first line of each diagnostic of a run that fails, without its column.
#[track_caller]
fn failures(project: &Project) -> Vec<String> {
    let output = run(project, &[]);
    assert_eq!(output.status, 1, "{}{}", output.stdout, output.stderr);
    let brief = |line: &str| {
        let (place, rest) = line.split_once(": ").unwrap();
        format!("{} {rest}", place.rsplit_once(':').unwrap().0)
    };
    output.stderr.lines().filter(|line| !line.starts_with(' ')).map(brief).collect()
}

/// Runs each piece of code as a test of one line, and compares the message that it fails with.
#[track_caller]
fn assert_each_fails(cases: &[(&str, &str)]) {
    let tests =
        cases.iter().zip(1..).map(|((code, _), line)| format!("test('{line}', function() {code} end)\n"));
    let expected = cases
        .iter()
        .zip(1..)
        .map(|((_, why), line)| format!("tests/main.luau:{line} error[test-failed]: {why}"));
    let found = failures(&game().file("tests/main.luau", tests.collect::<String>()));
    assert_eq!(found.len(), cases.len(), "{found:#?}");
    found.iter().zip(expected).for_each(|(found, expected)| assert_eq!(*found, expected));
}
