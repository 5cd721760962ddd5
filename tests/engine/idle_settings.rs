//! Settings that can have no effect.

use crate::support::Project;

/// A node with a setting that does nothing, what is said of it, and the property that would mend it.
const IDLE: [(&str, &str, &str); 9] = [
    (r#"kind="Light2D""#, "a Light2D does nothing in a scene without lighting", "lighting"),
    (r#"kind="ScreenEffect""#, "the ScreenEffect does nothing without shader", "shader"),
    (r#"kind="IKChain" ikTarget="..""#, "the IKChain does nothing without ikTip", "ikTip"),
    (r#"kind="ParticleEmitter" texture="red.png""#, "texture does nothing while shape is Circle", "shape"),
    (r#"kind="ParticleEmitter" points="0,0 1,0 0,1""#, "points does nothing while shape is Circle", "shape"),
    (
        r##"kind="ParticleEmitter" particleColor="#00ff00""##,
        "particleColor does nothing while useColorRamp is true",
        "useColorRamp",
    ),
    (r#"kind="ParticleEmitter" gpuAmount="9""#, "gpuAmount does nothing while gpu is false", "gpu"),
    (
        r#"kind="ParticleEmitter" angleSpread="60""#,
        "angleSpread does nothing while angleVariance is 0",
        "angleVariance",
    ),
    (
        r#"kind="ParticleEmitter" sizeVariance="1""#,
        "sizeVariance does nothing while sizeSpread is 0",
        "sizeSpread",
    ),
];

#[test]
fn check_warns_of_each_unless_a_script_names_what_it_lacks() {
    for (node, message, switch) in IDLE {
        let project = Project::new(&format!("<node {node}/>")).script("Other", "");
        assert_eq!(project.check(), [format!("Main.scene.xml:2 no-effect: {message}")]);
        let code = format!("function S:change(it, value) it.{switch} = value end");
        assert_eq!(project.script("Other", &code).check(), [""; 0]);
    }
}

#[test]
fn a_track_or_an_override_may_supply_what_is_lacking() {
    let effect = r#"<node kind="ScreenEffect"><node kind="Animator"><clip name="go">
      <track property="shader"><key value="builtin:bloom"/></track></clip></node></node>"#;
    assert_eq!(Project::new(effect).check(), [""; 0]);
    let puff = r#"<node><node kind="ParticleEmitter" name="E" texture="red.png"/></node>"#;
    assert_eq!(Project::new("").component("puff", puff).check().len(), 1);
    let instance = r#"<node kind="Component" component="puff.component.xml"><override node="E" shape="Texture"/></node>"#;
    assert_eq!(Project::new(instance).component("puff", puff).check(), [""; 0]);
}

#[test]
fn a_components_light_and_lighting_that_is_turned_off_are_no_mistakes() {
    let light = r#"<node kind="Light2D"/>"#;
    let project = Project::new(r#"<node kind="Component" component="torch.component.xml"/>"#);
    assert_eq!(project.component("torch", light).check(), [""; 0]);
    for lighting in [r#"lighting="true""#, r#"lighting="false""#] {
        assert_eq!(Project::new("").scene("Main", lighting, light).check(), [""; 0]);
    }
}

#[test]
fn a_scene_without_lighting_is_told_so_at_its_first_light_only() {
    let lights = "<node kind=\"Light2D\" name=\"A\"/>\n<node kind=\"Light2D\" name=\"B\"/>";
    assert_eq!(Project::new(lights).check(), [format!("Main.scene.xml:2 no-effect: {}", IDLE[0].1)]);
}

#[test]
fn an_emitters_setting_is_given_once_and_judged_wherever_it_is() {
    let nodes = r##"<node kind="ParticleEmitter" amount="3" rotation="5" texture="red.png">
      <particles amount="4" rotation="9" shape="Texture" colorEnd="#000000"/></node>"##;
    let wanted = [
        "Main.scene.xml:2 no-effect: amount is given again in <particles>, so this one does nothing",
        "Main.scene.xml:3 no-effect: colorEnd does nothing while useColorRamp is true",
    ];
    assert_eq!(Project::new(nodes).check(), wanted);
}

#[test]
fn half_of_a_random_pair_is_idle_in_particles_too_unless_the_node_has_the_other() {
    let emitter = |own| format!("<node kind='ParticleEmitter' {own}>\n<particles angleSpread='60'/></node>");
    assert_eq!(
        Project::new(&emitter("")).check(),
        ["Main.scene.xml:3 no-effect: angleSpread does nothing while angleVariance is 0"]
    );
    assert_eq!(Project::new(&emitter("angleVariance='1'")).check(), [""; 0]);
}

#[test]
fn groups_that_only_a_space_parts_are_one_group_which_a_script_may_want() {
    let check = |code| Project::new(r#"<node groups="a, big cats"/>"#).script("Other", code).check();
    assert_eq!(
        check("function S:ready() scene.group('cats') end"),
        [r#"Main.scene.xml:2 no-effect: "big cats" is one group, which no script names"#]
    );
    assert_eq!(check("function S:ready() scene.group('big cats') end"), [""; 0]);
}
