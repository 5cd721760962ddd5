use super::*;

const TELLER: &str = r#"
for _, hook in { "collisionEnter", "collisionExit", "areaEnter", "areaExit" } do
    S[hook] = function(self, other, data)
        assert(other == data.other and data.body == self.node)
        print(self.node.name, hook, other.name)
    end
end"#;
const TELLS: &str = r#"<script name="Teller"/>"#;

fn told(nodes: &str) -> Run {
    Project::new(nodes).script("Teller", TELLER).run(1)
}

fn area(attributes: &str) -> String {
    body("Area", attributes, r#"width="10" height="10""#, TELLS)
}

#[test]
fn a_pair_of_bodies_meets_once_however_many_shapes_touch() {
    let second = format!(r#"<node kind="CollisionShape" x="30" y="-1" {BOX}/>{TELLS}"#);
    let floor = block(r#"name="Floor""#, [-99.0, 100.0, 200.0, 20.0], "", TELLS);
    let mut run = told(&(floor + &body("DynamicBody", r#"name="Table" y="70""#, BOX, &second)));
    run.step(90).set("Table", "friction", 0.3);
    assert_eq!(run.step(5).printed(), ["Floor collisionEnter Table", "Table collisionEnter Floor"]);
    run.set("Table", "velocity", vec2(0.0, -400.0));
    assert_eq!(run.step(10).printed()[2..], ["Floor collisionExit Table", "Table collisionExit Floor"]);
}

#[test]
fn listeners_hear_before_hooks_and_are_told_the_shapes_point_and_normal() {
    let inside = r#"<script name="Ball"/><listener event="onCollisionEnter" handler="heard"/>"#;
    let code = "function S:collisionEnter() print('hook') end
        function S:heard(source, hit)
            print(source.name, hit.shape.name, hit.otherShape.name, math.round(hit.point.x), math.round(hit.point.y / 5) * 5, hit.normal.y)
        end";
    let ball =
        body("DynamicBody", r#"name="Ball" x="40" y="80""#, &format!(r#"name="Round" {BALL}"#), inside);
    let run = Project::new(&format!("{GROUND}{ball}")).script("Ball", code).run(60);
    assert_eq!(run.printed(), ["Ball Round Top 40 100 1", "hook"]);
}

#[test]
fn a_mover_that_walks_along_a_floor_meets_it_once() {
    let floor = block(r#"name="Floor""#, [-20.0, 100.0, 60.0, 20.0], "", TELLS);
    let mut run = told(&(floor + &body("CharacterMover", r#"name="Hero" y="85""#, CAPSULE, TELLS)));
    run.walk(60.0, 80);
    assert_eq!(
        run.printed(),
        [
            "Floor collisionEnter Hero",
            "Hero collisionEnter Floor",
            "Floor collisionExit Hero",
            "Hero collisionExit Floor"
        ]
    );
}

#[test]
fn an_area_is_told_of_collisions_and_its_visitor_of_the_area() {
    for kind in ["DynamicBody", "CharacterMover"] {
        let mut run = told(&(area(r#"name="Gate" y="60""#) + &body(kind, r#"name="Hero""#, BOX, TELLS)));
        if kind == "DynamicBody" {
            _ = run.step(60)
        } else {
            run.walk(0.0, 60)
        }
        assert_eq!(
            run.printed(),
            [
                "Gate collisionEnter Hero",
                "Hero areaEnter Gate",
                "Gate collisionExit Hero",
                "Hero areaExit Gate"
            ]
        );
        assert!(run.position("Hero").y > 400.0);
    }
}

#[test]
fn an_area_notices_what_passes_right_through_it_between_two_steps() {
    let mut run = told(
        &(area(r#"name="Gate" x="105""#)
            + &body("DynamicBody", r#"name="Shot" gravityScale="0""#, r#"shape="Circle" radius="1""#, "")),
    );
    run.set("Shot", "velocity", vec2(4200.0, 0.0));
    assert_eq!(run.step(5).printed(), ["Gate collisionEnter Shot", "Gate collisionExit Shot"]);
}

#[test]
fn areas_notice_areas_and_walls_but_not_their_wearer_or_what_only_touches() {
    let sword = area(r#"name="Sword" x="5""#);
    let wall = block(r#"name="Wall""#, [10.0, -5.0, 10.0, 10.0], "", "");
    let mut run = told(
        &[body("CharacterMover", r#"name="Hero""#, BOX, &sword), wall, area(r#"name="Hurt" y="40" x="-20""#)]
            .concat(),
    );
    assert_eq!(run.step(2).printed(), [""; 0]);
    run.set("Sword", "x", 6.0);
    assert_eq!(run.step(1).printed(), ["Sword collisionEnter Wall"]);
    run.set("Sword", "position", vec2(-20.0, 40.0));
    assert_eq!(
        run.step(1).printed()[1..],
        [
            "Sword collisionExit Wall",
            "Sword collisionEnter Hurt",
            "Sword areaEnter Hurt",
            "Hurt collisionEnter Sword",
            "Hurt areaEnter Sword"
        ]
    );
}

#[test]
fn an_area_under_a_dynamic_body_goes_with_it() {
    let crate_ = body("DynamicBody", "", BOX, &area(r#"name="Feeler" y="20""#));
    assert_eq!(told(&format!("{GROUND}{crate_}")).step(60).printed(), ["Feeler collisionEnter Ground"]);
}

#[test]
fn removing_or_disabling_ends_a_meeting_while_the_other_can_still_be_named() {
    let nodes =
        area(r#"name="Pool" y="90""#) + GROUND + &body("DynamicBody", r#"name="Crate" y="90""#, BOX, "");
    let mut run = told(&nodes);
    let (crate_, pool) = (run.step(60).node("Crate"), run.node("Pool"));
    assert_eq!(physics::touching(&run.game.world(), pool), [crate_]);
    run.set("Pool/CollisionShape", "disabled", true);
    run.step(1).set("Pool/CollisionShape", "disabled", false);
    run.step(1).game.world_mut().remove(crate_).unwrap();
    assert_eq!(run.step(1).printed(), ["Pool collisionEnter Crate", "Pool collisionExit Crate"].repeat(2));
    assert_eq!(physics::touching(&run.game.world(), pool), []);
    assert_eq!(run.problems(), [""; 0]);
}

#[test]
fn a_rust_script_has_the_same_hooks() {
    #[derive(Props)]
    struct Fragile;

    impl Script for Fragile {
        fn declare(script: &mut ScriptDeclaration<Self>) {
            script.handler("collisionEnter", |_, context, _, _| Ok(context.world.remove(context.node)?));
        }
    }

    let mut options = Options::default();
    options.registry.script::<Fragile>();
    let vase = body("DynamicBody", r#"name="Vase""#, BOX, r#"<script name="Fragile"/>"#);
    let mut run = Project::new(&format!("{GROUND}{vase}")).start_with(options);
    assert_eq!(run.step(10).paths().len(), 4);
    assert_eq!(run.step(50).paths(), ["Ground", "Ground/Top"]);
}

#[test]
fn a_script_that_listens_in_ready_hears_of_what_overlaps_from_the_start() {
    let nodes = body("Area", r#"name="Pool""#, "", "") + &hero(BOX, [0.0, 0.0], "");
    let code = "print(waitFor(scene.find('Pool'), 'onCollisionEnter').other.name)";
    assert_eq!(with_code(&nodes, code).run(1).printed(), ["Hero"]);
}
