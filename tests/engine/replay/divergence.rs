//! The state's hash, and what is said when a run leaves its recording.

use playfield::prelude::*;

use super::*;

/// Records 200 steps of the walker.
fn recorded() -> tempfile::TempDir {
    let folder = game_of(WALKER).file("keys.input", "10 press right\n150 release right").on_disk();
    succeed(&folder, "--input keys.input --frames 200 --record a.input");
    folder
}

fn change(folder: &tempfile::TempDir, file: &str, old: &str, new: &str) {
    let text = read(folder, file);
    assert!(text.contains(old));
    std::fs::write(folder.path().join(file), text.replace(old, new)).unwrap();
}

#[track_caller]
fn complaint(folder: &tempfile::TempDir) -> String {
    let output = headless(folder, "--input a.input");
    assert_eq!(
        (output.status, output.stderr.matches("error[diverged]").count()),
        (1, 1),
        "{}",
        output.stderr
    );
    output.stderr
}

#[test]
fn the_very_step_is_named_with_what_differs_and_the_file_that_changed() {
    for (mistake, what) in [
        ("self.node.y = 1e-6", "nodes' places"),
        ("self.node:find('Sword').visible = false", "nodes' properties"),
        ("self.bag = { { coins = 1 } }", "scripts' fields"),
    ] {
        let folder = recorded();
        change(
            &folder,
            "scripts/S.luau",
            "self.roll",
            &format!("if game.step == 83 then {mistake} end self.roll"),
        );
        let complaint = complaint(&folder);
        assert!(
            complaint.contains(&format!("first differs from the recording at step 83, in {what}\n")),
            "{complaint}"
        );
        assert!(complaint.contains("help: scripts/S.luau changed since it was made"), "{complaint}");
    }
}

#[test]
fn an_edited_recording_diverges_until_it_is_recorded_again() {
    let folder = recorded();
    change(&folder, "a.input", "150 release", "197 release");
    change(&folder, "scripts/S.luau", "\n", "\r\n");
    let complaint = complaint(&folder);
    assert!(complaint.contains("at step 150") && complaint.contains("none of the files"), "{complaint}");

    headless(&folder, "--input a.input --record a.input");
    succeed(&folder, "--input a.input");
    assert_eq!(lines_of("release", &read(&folder, "a.input")), ["197 release right"]);
    assert!(!folder.path().join("a.input.new").exists());
}

#[test]
fn without_its_trail_a_hash_still_finds_the_second_and_one_from_a_newer_engine_is_passed_over() {
    let folder = recorded();
    for line in lines_of("hash", &read(&folder, "a.input")) {
        change(&folder, "a.input", line, line.rsplit_once(' ').unwrap().0);
    }
    succeed(&folder, "--input a.input");
    change(&folder, "a.input", "150 release", "70 release");
    assert!(complaint(&folder).contains("differs from the recording by step 119\n"));

    change(&folder, "a.input", "hash 1", "hash 9");
    let output = headless(&folder, "--input a.input");
    assert_eq!((output.status, output.stderr.matches("knows no hash 9").count()), (0, 1));
}

/// If this fails, every recording that anyone has made fails too.
#[test]
fn the_first_version_of_the_hash_never_changes() {
    let code = "S.props = { lives = 3 }
        function S:ready() self.bag = { 'key', { [self.node] = vector.one, on = true } } self.node.zIndex = 4 end";
    let nodes = r##"<node name="Hero" x="1.5"><node kind="Sprite" name="Hat" texture="red.png" rotation="30"/><script name="S"/></node>"##;
    assert_eq!(
        format!("{:016x}", Project::new(nodes).script("S", code).run(3).game.state_hash()),
        "604c1a7378be5233"
    );
}

mod before {
    use super::*;

    /// A kind in one release.
    #[derive(Props, Clone)]
    pub struct Lamp {
        /// How bright.
        pub glow: f32,
    }

    impl Kind for Lamp {
        type State = ();
    }
}

mod after {
    use super::*;

    /// The same kind in the next.
    #[derive(Props, Clone)]
    pub struct Lamp {
        /// How far.
        #[prop(default = 40.0)]
        pub reach: f32,
        /// How bright.
        pub glow: f32,
    }

    impl Kind for Lamp {
        type State = ();

        fn declare(kind: &mut Declaration<'_, Self>) {
            kind.read_only("area", "What it lights.", |lamp, _| lamp.reach * lamp.reach);
        }
    }
}

#[test]
fn a_property_that_a_later_engine_adds_counts_only_once_it_is_used() {
    fn hash<K: Kind>(attributes: &str) -> u64 {
        let mut options = Options::default();
        options.registry.kind::<K>();
        Project::new(&format!(r#"<node kind="Lamp" {attributes}/>"#))
            .start_with(options)
            .step(2)
            .game
            .state_hash()
    }
    assert_eq!(hash::<before::Lamp>(r#"glow="2""#), hash::<after::Lamp>(r#"glow="2""#));
    assert_ne!(hash::<after::Lamp>(r#"glow="2""#), hash::<after::Lamp>(r#"reach="2""#));
}

#[test]
fn tables_that_are_vast_shared_weak_or_inside_themselves_hash_alike_however_they_were_filled() {
    let hash = |order: &str| {
        let code = format!(
            "function S:ready()
                self.names, self.few, self.weak = {{}}, {{}}, setmetatable({{}}, {{ __mode = 'v' }})
                for i = {order} do self.names[`n{{i}}`] = self.names self.few[`n{{i % 50}}`] = self self.weak[i] = {{ math.random() }} end
            end"
        );
        game_of(&code).run(1).game.state_hash()
    };
    assert_eq!(hash("1, 5000"), hash("5000, 1, -1"));
}
