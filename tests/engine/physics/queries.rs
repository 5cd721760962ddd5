use super::*;

/// A wall from x = 100 to 120, a ball on layer 2 at x = 200, and an Area round x = 50.
fn things() -> String {
    block(r#"name="Wall""#, [100.0, -50.0, 20.0, 100.0], r#"name="Face""#, "")
        + &body("DynamicBody", r#"name="Ball" x="200" gravityScale="0" collisionLayer="2""#, BALL, "")
        + &body("Area", r#"name="Mist" x="50""#, BOX, "")
}

fn asked(nodes: &str, code: &str) -> Vec<String> {
    let helpers = "local v = vector.create
        local function names(nodes) local all = {} for _, node in nodes do table.insert(all, node.name) end print(table.concat(all, ' ')) end
        local function show(hit) print(hit and `{hit.body.name} {hit.point.x},{hit.point.y} {hit.normal.x},{hit.normal.y} {hit.fraction}`) end";
    with_code(&(things() + nodes), &format!("{helpers} {code}")).run(2).printed()
}

#[test]
fn points_rectangles_and_circles_find_what_they_overlap() {
    let code = "names(physics.queryPoint(v(101, 0))) names(physics.queryPoint(v(208, 8))) names(physics.queryPoint(v(50, 0)))
        names(physics.queryRect(v(0, 0), v(500, 5))) names(physics.queryRect(v(500, 5), v(-500, -5), 2))
        names(physics.queryRect(v(60, 0), v(40, 5)))
        names(physics.queryCircle(v(150, 0), 39)) names(physics.queryCircle(v(150, 0), 41))";
    assert_eq!(asked("", code), ["Wall", "", "Mist", "Wall Ball Mist", "Ball", "", "Wall", "Wall Ball"]);
}

#[test]
fn a_query_sees_a_move_made_just_before_it() {
    let code = "scene.find('Wall').x = 900 names(physics.queryPoint(v(110, 0))) names(physics.queryPoint(v(900, 0)))";
    assert_eq!(asked("", code), ["", "Wall"]);
}

#[test]
fn a_ray_gives_the_nearest_hit_and_passes_through_areas() {
    let code = "show(physics.castRay(v(0, 0), v(400, 0))) show(physics.castRay(v(400, 0), v(20, 0)))
        show(physics.castRay(v(0, 0), v(380, 0), 2)) show(physics.castRay(v(0, 0), v(380, 0), nil, scene.find('Wall')))
        show(physics.castRay(v(0, 0), v(99, 0))) show(physics.castRay(v(110, 0), v(270, 0)))
        print(physics.castRay(v(0, 0), v(1e30, 0)).shape.name, physics.castRay(v(5, 5), v(5, 5)))";
    let ball = "Ball 190,0 -1,0 0.5";
    assert_eq!(
        asked("", code),
        ["Wall 100,0 -1,0 0.25", "Ball 210,0 1,0 0.5", ball, ball, "nil", ball, "Face nil"]
    );
}

#[test]
fn a_shape_is_a_probe_even_when_disabled() {
    let probe = body("CharacterMover", r#"x="44""#, &format!(r#"name="Probe" disabled="true" {BOX}"#), "");
    let code = "local probe = scene.find('Probe') names(physics.queryShape(probe))
        show(physics.castShape(probe, v(100, 0))) show(physics.castShape(probe, v(-100, 0)))";
    assert_eq!(asked(&probe, code), ["Mist", "Wall 100,0 -1,0 0.5", "nil"]);
}

#[test]
fn a_scene_without_bodies_answers_with_nothing() {
    let run = with_code(
        "",
        "print(#physics.queryCircle(vector.zero, 5), physics.castRay(vector.zero, vector.one))",
    )
    .run(1);
    assert_eq!(run.printed(), ["0 nil"]);
}

#[test]
fn a_ray_cast_turns_with_its_node_and_tells_when_its_target_changes() {
    let ray = r#"<node kind="RayCast" name="Eye" x="-20" rotation="-90" scaleY="2" targetY="150"/>"#;
    let listen = "for _, event in { 'onHitEnter', 'onHitExit' } do
        self:listen(scene.find('Eye'), event, function(_, body) print(event, body.name) end) end";
    let mut run =
        with_code(&(things() + &body("CharacterMover", r#"name="Owner""#, BOX, ray)), listen).run(2);
    assert_eq!(
        ["colliding", "point", "normal"].map(|property| run.get("Eye", property)),
        ["true", "100, 0", "-1, 0"]
    );
    assert_eq!(run.game.world().get(run.node("Eye"), "colliderShape"), Ok(run.node("Face").into()));
    run.set("Eye", "collisionMask", "2");
    run.step(1).set("Eye", "enabled", false);
    run.set("Eye", "collisionMask", "all");
    run.set("Eye", "excludeParent", false);
    assert_eq!(run.step(1).get("Eye", "point"), "190, 0");

    let eye = run.node("Eye");
    assert_eq!(RayCast::cast(&mut run.game.world_mut(), eye).unwrap().unwrap().point, vec2(-6.0, 0.0));
    assert_eq!(
        run.step(1).printed(),
        ["onHitEnter Wall", "onHitExit Wall", "onHitEnter Ball", "onHitExit Ball", "onHitEnter Owner"]
    );
}

#[test]
fn a_ray_names_the_body_that_it_loses_to_a_removal() {
    let code = "self:listen(scene.find('Eye'), 'onHitExit', function(_, body) print(body.name) end) wait() scene.find('Wall'):remove()";
    let run = with_code(&(things() + r#"<node kind="RayCast" name="Eye" targetX="300" targetY="0"/>"#), code)
        .run(4);
    assert_eq!(run.printed(), ["Wall"]);
}
