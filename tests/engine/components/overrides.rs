use super::*;
use crate::support::{BLUE, GREEN, RED};

fn speed(value: u32) -> String {
    format!(
        r#"<override node="."><script name="Engine"><prop name="speed" value="{value}"/></script></override>"#
    )
}

#[test]
fn an_override_changes_one_instance_and_not_the_next() {
    let blue = instance("A", "ship", r#"<override node="Body/Sprite" texture="blue.png" y="20"/>"#);
    let mut run = dock(&(blue + &instance("B", "ship", ""))).run(1);
    assert_eq!([run.pixel(4, 20), run.pixel(4, 4)], [BLUE, RED]);
}

#[test]
fn a_change_to_the_base_reaches_every_instance_except_where_overridden() {
    let nodes = instance("A", "ship", r#"<override node="Tag" text="mine"/>"#) + &instance("B", "ship", "");
    let changed = SHIP.replace(r#"text="ship""#, r#"text="boat" fontSize="9""#);
    let run = dock(&nodes).component("ship", &changed).run(1);
    assert_eq!(["A/Tag", "B/Tag"].map(|tag| run.get(tag, "text")), ["mine", "boat"]);
    assert_eq!(["A/Tag", "B/Tag"].map(|tag| run.get(tag, "fontSize")), ["9", "9"]);
}

#[test]
fn script_props_are_overridden_one_by_one_before_ready() {
    let run = dock(&(instance("A", "ship", &speed(9)) + &instance("B", "ship", ""))).run(1);
    assert_eq!(run.printed(), ["A 9 2", "B 5 2"]);
}

#[test]
fn overrides_go_through_nested_components_and_the_outermost_wins() {
    let inner = instance("Lead", "ship", r#"<override node="Body/Sprite" texture="green.png" x="8"/>"#);
    let fleet = format!(r#"<node kind="Node2D">{inner}</node>"#);
    let outer = instance("F", "fleet", r#"<override node="Lead/Body/Sprite" texture="blue.png" y="30"/>"#);
    let mut run = dock(&(outer + &instance("G", "fleet", ""))).component("fleet", &fleet).run(1);
    assert_eq!([run.pixel(12, 30), run.pixel(12, 4)], [BLUE, GREEN]);
}

#[test]
fn a_variant_is_its_base_with_changes_and_can_be_varied_again_or_spawned() {
    let wing = r#"<node kind="Label" name="Wing" text="left"/>"#;
    let fast = instance("Fast", "ship", &(speed(7) + wing + r#"<override node="Tag" text="fast"/>"#));
    let faster = instance("Faster", "fast", &(speed(8) + r#"<override node="Wing" text="right"/>"#));
    let nodes = instance("A", "faster", "") + r#"<node><script name="Yard"/></node>"#;
    let project = dock(&nodes).component("fast", &fast).component("faster", &faster);
    let run = project.script("Yard", "function S:ready() scene.spawn('fast.component.xml') end").run(2);
    assert_eq!(run.printed(), ["A 8 2", "Fast 7 2"]);
    assert_eq!(["A/Tag", "A/Wing", "Fast/Wing"].map(|node| run.get(node, "text")), ["fast", "right", "left"]);
    assert_eq!(run.get("A", "groups"), "ships");
}

#[test]
fn the_roots_own_properties_are_overridden_and_win_over_the_instances_attributes() {
    let nodes = r#"<node kind="Component" name="A" x="4" y="4" zIndex="1" component="coin.component.xml">
        <override node="." texture="green.png" zIndex="0"/></node>"#;
    let coin = r#"<node kind="Sprite" texture="red.png" zIndex="5"/>"#;
    let mut run = Project::new(nodes).component("coin", coin).run(1);
    assert_eq!((run.pixel(4, 4), run.get("A", "zIndex").as_str()), (GREEN, "0"));
}

#[test]
fn an_override_adds_nodes_scripts_and_listeners_deep_inside() {
    let change = r#"<override node="Body"><script name="Hull"/><node kind="Label" name="Flag" y="3"/>
        <listener event="onEnter" target="." handler="hello"/></override>"#;
    let hull = "function S:hello(source) print('hello', source.path) end";
    let run = dock(&instance("A", "ship", change)).script("Hull", hull).run(1);
    assert_eq!(run.paths(), ["A", "A/Body", "A/Body/Sprite", "A/Body/Flag", "A/Tag"]);
    assert!(run.printed().contains(&"hello A/Body".into()), "{:?}", run.printed());
}

#[test]
fn a_custom_kinds_props_are_overridden_by_props_in_the_override() {
    let nodes = instance("A", "mine", r#"<override node="."><prop name="fuel" value="40"/></override>"#);
    let mine = r#"<node kind="Engine" baseKind="Node2D"><prop name="speed" value="3"/></node>"#;
    assert_eq!(dock(&nodes).component("mine", mine).run(1).printed(), ["A 3 40"]);
}

#[test]
fn a_named_item_of_a_list_is_changed_and_any_other_is_added() {
    let machine = r#"<node kind="StateMachine"><param name="speed" value="1"/><state name="Idle"/></node>"#;
    let change = r#"<override node="."><param name="speed" value="4"/><param name="fuel" value="6"/>
        <script name="Show"/></override>"#;
    let show = "function S:ready() print(self.node:getParam('speed'), self.node:getParam('fuel')) end";
    let project = Project::new(&instance("A", "brain", change)).component("brain", machine);
    assert_eq!(project.script("Show", show).run(1).printed(), ["4 6"]);
}

#[test]
fn a_shader_and_its_parameters_are_overridden() {
    let change = r#"<override node="." shader="builtin:hit_flash"><shaderParam name="amount" value="0.25"/></override>"#;
    let coin = r#"<node kind="Sprite" texture="red.png" shader="builtin:hit_flash"><shaderParam name="amount" value="1"/></node>"#;
    let run = Project::new(&instance("A", "coin", change)).component("coin", coin).run(1);
    assert_eq!(run.get("A", "shader.amount"), "0.25");
}

#[test]
fn an_override_whose_target_is_gone_is_reported_where_it_is_and_the_rest_play() {
    let changes = "\n<override node=\"Body/Sprit\" x=\"1\"/>\n<override node=\"Tag\" txet=\"a\" text=\"b\"/>
<override node=\".\"><script name=\"Engin\"><prop name=\"speed\" value=\"2\"/></script></override>
<override node=\".\"><script name=\"Engine\"><prop name=\"sped\" value=\"2\"/></script></override>
<override node=\"../B\" x=\"1\"/>\n<override x=\"1\"/>";
    let project = dock(&instance("A", "ship", changes));
    assert_eq!(
        project.check(),
        [
            r#"Main.scene.xml:3 unknown-node: the component has no node "Body/Sprit" to override; did you mean "Sprite"?"#,
            r#"Main.scene.xml:4 unknown-attribute: Label has no attribute "txet"; did you mean "text"?"#,
            r#"Main.scene.xml:5 unknown-name: the node has no script "Engin" to override; did you mean "Engine"?"#,
            r#"Main.scene.xml:6 unknown-attribute: the script Engine has no prop "sped"; did you mean "speed"?"#,
            r#"Main.scene.xml:7 unknown-node: the path "../B" leaves the component, which an override cannot"#,
            "Main.scene.xml:8 unknown-node: the override does not say which node it changes",
        ]
    );
    assert_eq!(project.start().step(1).get("A/Tag", "text"), "b");
}

#[test]
fn a_mistake_in_an_overridden_value_is_reported_at_the_override() {
    let project = dock(&instance("A", "ship", "\n<override node=\"Body/Sprite\" texture=\"gone.png\"/>"));
    assert_eq!(project.check(), [r#"Main.scene.xml:3 missing-file: there is no file "gone.png""#]);
}

#[test]
fn a_variant_of_itself_is_refused() {
    let project = dock(&instance("A", "loop", "")).component("loop", &instance("Loop", "loop", ""));
    assert!(project.check().iter().any(|problem| problem.contains("limit: a component holds itself")));
}

#[test]
fn a_variants_own_scale_and_visibility_count_unless_its_instance_gives_some() {
    let big = instance("Big", "ship", r#"<override node="." scaleX="3" scaleY="3" visible="false"/>"#);
    let nodes = r#"<node kind="Component" name="A" scaleY="2" component="big.component.xml"/>"#;
    let run = dock(nodes).component("big", &big).run(1);
    assert_eq!(["scaleX", "scaleY", "visible"].map(|name| run.get("A", name)), ["3", "2", "false"]);
}

#[test]
fn an_emitters_settings_are_overridden_in_the_form_that_they_are_written_in() {
    let sparks = r#"<node kind="ParticleEmitter"><particles amount="5" lifetime="3"/></node>"#;
    let nodes = instance("A", "sparks", r#"<override node="."><particles amount="77"/></override>"#);
    let run = Project::new(&nodes).component("sparks", sparks).run(1);
    assert_eq!(["amount", "lifetime"].map(|name| run.get("A", name)), ["77", "3"]);
}
