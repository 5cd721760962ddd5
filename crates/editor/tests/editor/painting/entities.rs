use super::*;

fn with_components(project: Project) -> Session {
    let component = |name: &str| {
        let node = format!(r#"<node kind="Sprite" name="{name}" texture="art/{name}.png"/>"#);
        format!(r#"<component formatVersion="14" name="{name}">{node}</component>"#)
    };
    let grid = r#"<grid width="16" height="16"/></project>"#;
    let project = project
        .with("project.xml", PROJECT.replace("</project>", grid))
        .with("components/bat.component.xml", component("Bat"))
        .with("art/Bat.png", png(12, 8, COLORS[2]));
    let mut editor = project
        .with("components/coin.component.xml", component("Coin"))
        .with("art/Coin.png", png(8, 8, COLORS[3]))
        .edit();
    editor.key(Key::N);
    editor
}

/// Each instance's component and place, after its parent's name if it has one.
fn instances(editor: &mut Session) -> Vec<String> {
    let document = Document::parse(SCENE, &editor.saved(SCENE)).unwrap();
    let parents = [document.root()].into_iter().chain(document.root().children());
    let pairs = parents.flat_map(|parent| parent.children().map(move |node| (parent, node)));
    let described = pairs.filter_map(|(parent, node)| {
        let name = node.get("component")?.strip_prefix("components/")?.strip_suffix(".component.xml")?;
        let [x, y] = ["x", "y"].map(|axis| node.get(axis).unwrap_or("0"));
        Some(format!("{} {name} {x},{y}", parent.get("name").unwrap_or_default()).trim().to_owned())
    });
    described.collect()
}

#[test]
fn a_drag_places_one_on_each_free_cell_as_one_step() {
    let mut editor = with_components(project(&map_node("", ""), &[("Ground", "..1..")]));
    let before = editor.project.read(SCENE);
    editor.stroke(&[(1, 0)]);
    editor.click("Place coin");
    editor.stroke(&[(0, 0), (4, 0), (0, 0)]);
    assert_eq!(instances(&mut editor), ["bat 24,8", "coin 8,8", "coin 56,8", "coin 72,8"]);
    editor.hover_cell((1, 0));
    assert!(editor.has("Bat is here"));
    editor.hover_cell((2, 0));
    assert!(editor.has("In a wall"));
    editor.picture("entities");
    editor.undo();
    editor.undo();
    assert_eq!(editor.saved(SCENE), before);
}

#[test]
fn the_right_button_removes_what_is_on_a_cell() {
    let bat = r#"<node kind="Component" name="Bat" component="components/bat.component.xml" x="35" y="21"/>"#;
    let mut editor = with_components(Project::with_scene(bat));
    editor.stroke(&[(2, 1), (4, 1)]);
    editor.right_stroke(&[(0, 1), (3, 1)]);
    assert_eq!(instances(&mut editor), ["bat 72,24"]);
}

#[test]
fn a_static_body_is_a_wall_and_a_slope_is_one_only_where_it_is_solid() {
    let slope = r#"<node kind="StaticBody" name="Hill">
  <node kind="CollisionShape" name="Slope" shape="Polygon" points="0,32 64,0 64,32"/>
</node>"#;
    let mut editor = with_components(Project::with_scene(slope));
    editor.stroke(&[(0, 1), (3, 1)]);
    assert_eq!(instances(&mut editor), ["bat 8,24"]);
    editor.click("Show Collision");
    editor.hover_cell((5, 1));
    editor.picture("slope");
}

#[test]
fn new_ones_join_their_kin_on_the_maps_cells_and_may_stand_on_the_ground() {
    let nodes = map_node(r#" x="4""#, "")
        + r#"
<node name="Bats" x="100">
  <node kind="Component" name="Bat" component="components/bat.component.xml" x="8" y="100"/>
</node>"#;
    let mut editor = with_components(project(&nodes, &[("Ground", ". 1")]));
    editor.click("Origin at the Bottom of the Cell");
    editor.stroke(&[(0, 0)]);
    editor.stroke(&[(0, 0)]);
    assert_eq!(instances(&mut editor), ["Bats bat 8,100", "Bats bat -88,16"]);
}

#[test]
fn the_map_stays_chosen_while_entities_are_placed() {
    let mut editor = with_components(project(&map_node("", ""), &[("Ground", ".")]));
    editor.key(Key::B);
    editor.key(Key::N);
    editor.stroke(&[(0, 0)]);
    editor.key(Key::Escape);
    assert!(editor.has("Ground layer"));
    assert_eq!(instances(&mut editor), ["bat 8,8"]);
}

#[test]
fn a_component_that_stands_on_its_origin_is_put_on_the_floor_of_its_cell_and_keeps_its_layer() {
    let ant = r#"<component formatVersion="14"><node name="Ant" layer="2">
        <node kind="Sprite" y="-4" texture="art/Coin.png"/></node></component>"#;
    let mut editor = with_components(
        project(&map_node("", ""), &[("Ground", "..1..")]).with("components/ant.component.xml", ant),
    );
    editor.click("Place ant");
    editor.stroke(&[(1, 0)]);
    assert_eq!(instances(&mut editor), ["ant 24,16"]);
    assert!(editor.project.read(SCENE).contains(r#"layer="2""#));
}

#[test]
fn a_tileset_that_is_dropped_on_the_scene_makes_a_map_at_the_origin() {
    let mut editor = project("", &[("Ground", "1")]).edit();
    editor.click("art");
    editor.drag(editor.place_of(ART), editor.place_in_scene(37.0, 41.0));
    assert!(editor.saved(SCENE).contains(&format!(r#"<node kind="TileMap" name="Cave" tilemap="{ART}"/>"#)));
}
