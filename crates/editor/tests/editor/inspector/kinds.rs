use egui::Key;
use playfield_document::Document;
use playfield_schema::{Layers, Prop, Type, Value};

use crate::support::*;

/// Gives a property another value with the widget for its type, and says what the file should then hold.
fn edit(editor: &mut Session, prop: &Prop) -> String {
    let name = prop.name.as_str();
    let typed = match &prop.ty {
        Type::Bool => {
            editor.choose(&[name]);
            return (prop.default != Value::Bool(true)).to_string();
        }
        Type::Choice(names) => {
            let other = names.iter().find(|other| Some(other.as_str()) != prop.default.as_text()).unwrap();
            editor.choose(&[name, other]);
            return other.to_string();
        }
        Type::Layers => {
            editor.choose(&[name, "Layer 64"]);
            editor.key(Key::Escape);
            let usual = Layers::parse(&prop.default.to_string()).unwrap();
            return Layers::from_bits(usual.bits() ^ 1 << 63).to_string();
        }
        Type::Scene => {
            editor.choose(&[name, "Main"]);
            return "Main".into();
        }
        Type::Int | Type::Number => {
            let mut numbers = [3.0, 2.0, 0.0].into_iter().map(|number: f64| number.clamp(prop.min, prop.max));
            numbers.find(|number| Some(*number) != prop.default.as_number()).unwrap().to_string()
        }
        Type::Vector => {
            editor.set(&format!("{name} x"), "3");
            let Value::Vector(usual) = prop.default else { return "3, 0".into() };
            return format!("3, {}", usual.y);
        }
        Type::Color => "#12345678".into(),
        Type::Numbers if name == "points" => "1,2 3,4".into(),
        Type::Numbers => "1 2 3 4".into(),
        Type::Names => "Left,Top".into(),
        _ => "a<b & \"c\"".into(),
    };
    editor.set(name, &typed);
    typed
}

#[test]
fn every_kind_has_an_inspector_that_edits_each_type_of_property_it_has() {
    let registry = playfield_nodes::registry();
    for kind in registry.kinds() {
        let nodes = format!(r#"<node kind="{}" name="Subject"/>"#, kind.name());
        let mut editor = super::inspecting(Project::with_scene(&nodes), "Subject");

        let all = Vec::from_iter(kind.properties().iter().map(|property| &property.prop));
        let own = Vec::from_iter(&kind.schema().props);
        let mut props = if own.is_empty() { all } else { own };
        let mut seen = Vec::new();
        props.retain(|prop| {
            let ty = std::mem::discriminant(&prop.ty);
            let is_first = prop.in_files && prop.name != "name" && !seen.contains(&ty);
            seen.extend(is_first.then_some(ty));
            is_first
        });
        let expected = Vec::from_iter(props.iter().map(|prop| {
            editor.fill("Filter properties", &prop.name);
            (prop.name.as_str(), edit(&mut editor, prop))
        }));
        let saved = Document::parse(SCENE, &editor.saved(SCENE)).unwrap();
        let node = saved.root().children().next().unwrap();
        let written = Vec::from_iter(node.attributes().skip(2).map(|it| (it.name(), it.value().to_owned())));
        assert_eq!(written, expected, "{}", kind.name());

        props.iter().for_each(|_| editor.undo());
        editor.expect_scene(&nodes);
    }
}
