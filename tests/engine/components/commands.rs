use std::fs;

use super::*;
use crate::support::{Run, playfield};

const SCENE: &str = "scenes/Main.scene.xml";

fn read(folder: &tempfile::TempDir, path: &str) -> String {
    fs::read_to_string(folder.path().join(path)).unwrap()
}

#[test]
fn set_writes_one_override_for_a_node_inside_an_instance_and_leaves_the_component() {
    let folder = dock(r#"  <node kind="Component" name="A" component="ship.component.xml"/>"#).on_disk();
    let before = read(&folder, "ship.component.xml");
    for (path, change) in
        [("A/Body/Sprite", "texture=blue.png"), ("A/Body/Sprite", "x=2"), ("A/.", "zIndex=3")]
    {
        let output = playfield(&folder, &["set", SCENE, path, change]);
        assert_eq!((output.status, output.stderr.as_str()), (0, ""));
    }
    let expected = r#"
  <node kind="Component" name="A" component="ship.component.xml">
    <override node="Body/Sprite" texture="blue.png" x="2"/>
    <override node="." zIndex="3"/>
  </node>
"#;
    assert!(read(&folder, SCENE).contains(expected), "{}", read(&folder, SCENE));
    assert_eq!(read(&folder, "ship.component.xml"), before);
}

#[test]
fn set_refuses_a_node_that_the_component_lacks_and_keeps_a_stale_override() {
    let stale = r#"<override node="Gone" x="1"/>"#;
    let folder = dock(&instance("A", "ship", stale)).on_disk();
    let before = read(&folder, SCENE);
    let output = playfield(&folder, &["set", SCENE, "A/Bodi", "x=1"]);
    assert_eq!((output.status, read(&folder, SCENE)), (1, before));
    assert!(output.stderr.contains(r#"did you mean "Body"?"#), "{}", output.stderr);

    assert_eq!(playfield(&folder, &["set", SCENE, "A/Tag", "x=1"]).status, 0);
    assert_eq!(playfield(&folder, &["upgrade", "."]).status, 0);
    assert!(read(&folder, SCENE).contains(stale));
}

#[test]
fn extract_saves_a_branch_as_a_component_and_the_scene_plays_as_before() {
    let nodes = r#"  <node name="World" x="3">
    <node kind="Sprite" name="Ship" x="10" y="20" rotation="90" zIndex="2" texture="red.png">
      <!-- the pilot -->
      <node kind="Sprite" x="8" texture='blue.png' mine="kept"/>
    </node>
  </node>"#;
    let folder = Project::new(nodes).on_disk();
    let look = || {
        let mut run = Run::open(folder.path().to_str().unwrap(), "");
        (run.step(1).paths(), run.picture().pixels)
    };
    let before = look();
    let output = playfield(&folder, &["extract", SCENE, "World/Ship", "-o", "parts/ship.component.xml"]);
    assert_eq!((output.status, output.stderr.as_str()), (0, ""));
    assert!(look() == before);

    let component = r#"<component formatVersion="14">
  <node kind="Sprite" name="Ship" rotation="90" zIndex="2" texture="red.png">
    <!-- the pilot -->
    <node kind="Sprite" x="8" texture='blue.png' mine="kept"/>
  </node>
</component>
"#;
    assert_eq!(read(&folder, "parts/ship.component.xml"), component);
    let instance = r#"<node kind="Component" name="Ship" x="10" y="20" rotation="90" component="parts/ship.component.xml"/>"#;
    assert!(read(&folder, SCENE).contains(&format!("\n    {instance}\n  </node>")));
}

#[test]
fn extract_changes_nothing_if_the_component_is_there_already_or_outside_the_project() {
    let folder = dock(r#"<node name="A"/>"#).on_disk();
    let before = [SCENE, "ship.component.xml"].map(|path| read(&folder, path));
    for (target, why) in
        [("ship.component.xml", "is there already"), ("../a.component.xml", "inside the project")]
    {
        let output = playfield(&folder, &["extract", SCENE, "A", "-o", target]);
        assert!(output.status == 1 && output.stderr.contains(why), "{}", output.stderr);
    }
    assert_eq!([SCENE, "ship.component.xml"].map(|path| read(&folder, path)), before);
}

#[test]
fn set_changes_a_property_where_it_wins() {
    let sparks = r#"<node kind="ParticleEmitter" name="P"><particles amount="9" rotation="10"/></node>"#;
    let folder = dock(&(instance("A", "ship", r#"<override node="." x="99"/>"#) + sparks)).on_disk();
    let before = read(&folder, SCENE);
    assert_eq!(playfield(&folder, &["set", SCENE, "A/../P", "x=4"]).status, 1);
    assert_eq!(playfield(&folder, &["set", SCENE, "A", "x=5"]).status, 0);
    assert_eq!(
        playfield(&folder, &["set", SCENE, "P", "amount=50", "particleRotation=20", "rotation=30"]).status,
        0
    );
    let after = before.replace(r#"x="99""#, r#"x="5""#).replace(r#"name="P""#, r#"name="P" rotation="30""#);
    assert_eq!(read(&folder, SCENE), after.replace(r#""9" rotation="10""#, r#""50" rotation="20""#));
}
