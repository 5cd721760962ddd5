//! Settings that are wrong, and too many particles.

use super::*;

#[test]
fn mistakes_are_reported_at_their_line_and_keep_the_default() {
    for (settings, expected) in [
        (
            r#"amuont="3""#,
            r#"unknown-attribute: <particles> has no attribute "amuont"; did you mean "amount"?"#,
        ),
        (
            r#"emitting="yes""#,
            r#"bad-value: emitting must be true or false, not "yes"; using the default, true"#,
        ),
        (r#"rotation="left""#, r#"bad-value: rotation must be a number, not "left"; using the default, 0"#),
        (r#"amount="1000000000""#, "bad-value: amount must be at most 200000, not 1000000000; using 200000"),
        (r#"lifetime="0""#, "bad-value: lifetime must be at least 0.001, not 0; using 0.001"),
        (r#"colorRamp="0:#ffffff 1:red""#, "bad-value: colorRamp has a mistake in stop 2; using the default"),
        (r#"colorRamp="""#, "bad-value: colorRamp must have 1 to 8 stops, not 0; using the default"),
        (
            r#"shape="Custom" points="0,0 1,1""#,
            "bad-value: points must be the x and y of a polygon's 3 to 64 corners; ignoring them",
        ),
    ] {
        let project =
            Project::new(&format!("<node kind=\"ParticleEmitter\">\n<particles {settings}/></node>"));
        assert_eq!(project.check(), [format!("Main.scene.xml:3 {expected}")]);
    }
    assert_eq!(
        Project::new(r#"<node kind="ParticleEmitter"><particle/></node>"#).check(),
        [r#"Main.scene.xml:2 unknown-element: <particle> means nothing here; did you mean "particles"?"#]
    );
}

#[test]
fn a_full_emitter_replaces_its_oldest() {
    let code = "e:emit(1e9) e.x = 7 e:emit(1) print(e.aliveCount)";
    let run = scripted(r#"emitting="false""#, code).run(1);
    assert_eq!((run.printed(), particles(&run)[199_999].position.x), (vec!["200000".into()], 7.0));
}

#[test]
fn the_whole_game_has_a_limit_and_a_removed_emitter_gives_its_share_back() {
    let full = r#"<node kind="ParticleEmitter" amount="200000" burst="1"/>"#.repeat(10);
    let mut run = Project::new(&format!("{full}\n{}", emitter("", r#"amount="600""#, ""))).start();
    assert_eq!(
        run.step(1).problems(),
        [
            "Main.scene.xml:3 limit: the game has its limit of 2000000 particles; no more are born until some die"
        ]
    );
    let first = run.node("ParticleEmitter");
    run.game.world_mut().remove(first).unwrap();
    assert_eq!(particles(run.step(1)).len(), 1);
}

#[test]
fn huge_and_negative_numbers_break_nothing() {
    for number in ["3e38", "-3e38", "1e-40"] {
        for shape in ["Ellipse", "Line", "Pixel"] {
            let pairs = ["spread", "size", "scaleEnd", "wind", "gravityDirection"]
                .map(|name| format!(r#"{name}="{number},{number}" "#));
            let numbers = ["velocity", "velocityScale", "torque", "angle", "elasticity", "colorVariance"];
            let numbers = numbers.map(|name| format!(r#"{name}="{number}" "#)).concat();
            let settings = format!(
                r#"amount="50" burst="1" shape="{shape}" collisionEnabled="true" {}{numbers}"#,
                pairs.concat()
            );
            let mut run = project("", &settings).run(5);
            run.picture();
            assert_eq!(run.get("E", "aliveCount"), "50");
        }
    }
}
