use super::*;

fn flash(attributes: &str, color: &str) -> String {
    shaded(attributes, "builtin:hit_flash", &format!("amount=1 flashColor={color}"))
}

#[test]
fn a_shader_covers_the_images_and_text_under_it_but_not_those_with_their_own() {
    let children = r#"<node kind="Sprite" texture="red.png" x="4" y="4" layer="3"/><node kind="Label" text="H" x="40" y="40"/>"#
        .to_owned()
        + &flash(r#"kind="Sprite" texture="red.png" x="12" y="4""#, "#0000ff");
    let parent = flash("", "#00ff00").replace("</node>", &(children + "</node>"));
    let picture =
        Project::new(&(parent + r#"<node kind="Sprite" texture="red.png" x="20" y="4"/>"#)).run(1).picture();
    assert_eq!([4, 12, 20].map(|x| picture.pixel(x, 4)), [GREEN, BLUE, RED]);
    assert_eq!(extent(&picture, |color| color.r > 0), Some([16, 0, 8, 8]));
    assert!(extent(&picture, |color| color.g > 0).unwrap()[3] > 40);
}

#[test]
fn an_instance_keeps_its_components_shader_unless_it_names_another() {
    let instance = |x: u32, rest: &str| {
        format!(r#"<node kind="Component" component="Hit.component.xml" x="{x}" y="4" {rest}</node>"#)
    };
    let nodes = [
        instance(4, ">"),
        instance(12, r#"shader="">"#),
        instance(20, r##"><shaderParam name="flashColor" value="#0000ff"/>"##),
        instance(28, r#"shader="builtin:outline">"#),
    ];
    let picture = Project::new(&nodes.concat()).component("Hit", &flash(SQUARE, "#00ff00")).run(1).picture();
    assert_eq!([4, 12, 20, 28].map(|x| picture.pixel(x, 4)), [GREEN, GREEN, BLUE, RED]);
}

#[test]
fn scripts_and_rust_read_and_set_shaders_and_their_parameters() {
    let code = r##"function S:ready()
        local node = self.node
        print(node.shader == "")
        node.shader = "builtin:hit_flash"
        print(node:shaderParam("amount"), node["shader.flashColor"])
        node:setShaderParam("flashColor", { 0, 0, 1, 1 })
        node["shader.amount"] = 1
        node.shader = "builtin:hit_flash"
        scene.create("Sprite", nil, { texture = "red.png", x = 12, y = 4, shader = "builtin:dissolve", ["shader.amount"] = 1 })
    end"##;
    let mut run =
        Project::new(&format!(r#"<node {SQUARE}><script name="Hit"/></node>"#)).script("Hit", code).run(2);
    assert_eq!(run.printed(), ["true", "0 #ffffff"]);
    assert_eq!([run.pixel(4, 4), run.pixel(12, 4)], [BLUE, Color::BLACK]);
    let square = run.node("Square");
    run.game.world_mut().set(square, "shader.flashColor", GREEN).unwrap();
    assert_eq!((run.pixel(4, 4), run.get("Square", "shader.amount")), (GREEN, "1".into()));
    run.game.world_mut().set(square, "shader", "").unwrap();
    assert_eq!(run.pixel(4, 4), RED);
}

#[test]
fn mistakes_are_reported_where_they_are_and_the_node_draws_plainly() {
    let nodes = [
        shaded(SQUARE, "builtin:outlin", "width=2"),
        shaded("", "outline", ""),
        shaded("", "gone.frag", ""),
        shaded("", "builtin:outline", "widht=2"),
        shaded("", "builtin:outline", "width=1,2,3,4,5"),
        shaded("", "", "width=2"),
    ];
    let project = Project::new(&nodes.join("\n"));
    let expected = [
        r#"2 unknown-name: there is no shader "builtin:outlin"; did you mean "builtin:outline"?"#,
        r#"3 shader-error: "outline" is not a shader; did you mean "builtin:outline"?"#,
        r#"4 missing-file: there is no file "gone.frag""#,
        r#"5 unknown-name: the shader "builtin:outline" has no parameter "widht"; did you mean "width"?"#,
        r#"6 bad-value: width must be a colour, or one to four numbers, not "1,2,3,4,5"; using the default"#,
        r#"7 unknown-name: the Node2D "Node2D" has no shader of its own, so it has no parameter "width""#,
    ];
    assert_eq!(project.check(), expected.map(|problem| format!("Main.scene.xml:{problem}")));
    assert_eq!(project.start().step(1).pixel(4, 4), RED);
}

#[test]
fn a_scripts_mistakes_are_reported_at_its_line() {
    let code = "function S:ready()\nself.node.shader = 'gone.wgsl'\nself.node.shader = 'builtin:crt'\nself.node:setShaderParam('warp', 0 / 0) end";
    let problems =
        Project::new(r#"<node><script name="Bad"/></node>"#).script("Bad", code).start().step(1).problems();
    assert!(problems[0].starts_with("Bad.luau:2 missing-file"), "{problems:?}");
    assert!(problems[1].starts_with("Bad.luau:4 script-error: warp must be a colour"), "{problems:?}");
}
