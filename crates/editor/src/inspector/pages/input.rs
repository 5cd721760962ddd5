//! Input actions, and the controls that are bound to them.

use playfield_schema::{Child, Field, Type, Value};
use playfield_world::{Binding, GamepadAxis, GamepadButton, Key, MouseButton};

use super::Maker;
use super::lists::{adder, card, title_of};
use crate::Requests;
use crate::inspector::dialogs::PressKey;
use crate::inspector::fields::Offer;
use crate::inspector::form::{Adder, Part, Section};
use crate::inspector::plan::{Item, Place};
use crate::look::Icon;

impl Maker<'_> {
    pub fn actions(&self) -> Vec<Part> {
        let (list, items) = (&self.list("action")[0], self.root.children(&["action"]));
        let cards = items.iter().enumerate().map(|(index, item)| {
            let name = title_of(item, index);
            let mut parts = self.attribute_rows(item, &list.schema.props, &name);
            let chips = self.bindings(item, &list.schema.children, &name);
            let summary = Vec::from_iter(chips.iter().map(|chip| chip.title.as_str())).join(" · ");
            parts.push(Part::Chips(chips, binders(&item.place, &name)));
            Part::Section(Section { summary, starts_open: true, ..card(&items, index, &name, &name, parts) })
        });
        cards.chain([Part::Adders(vec![adder(&self.root, list, "")])]).collect()
    }

    fn bindings(&self, action: &Item<'_>, lists: &[Child], owner: &str) -> Vec<Section> {
        let items = action.children(&Vec::from_iter(lists.iter().map(|list| list.element)));
        let chips = items.iter().enumerate().filter_map(|(index, item)| {
            let props = &lists.iter().find(|list| list.element == item.tag())?.schema.props;
            let words = props
                .iter()
                .filter_map(|prop| Some(format!(" {}={}", prop.name, item.get(&prop.name)?.trim())));
            let binding = Binding::parse(&format!("{}{}", item.tag(), String::from_iter(words))).ok();
            let title = binding.map_or_else(|| format!("Unknown {}", item.tag()), Binding::label);
            let name = format!("{owner} {title}");
            let chip = card(&items, index, &title, &name, self.attribute_rows(item, props, &name));
            Some(Section {
                icon: Some(binding.map_or(Icon::TriangleAlert, icon_of)),
                starts_open: false,
                ..chip
            })
        });
        chips.collect()
    }
}

fn binders(action: &Place, name: &str) -> Vec<Adder> {
    let (pressed, picked, owner) = (action.clone(), action.clone(), name.to_owned());
    let press = Adder::new("Press a Key", move |_, out| {
        out.ask(PressKey { action: pressed.clone(), name: owner.clone() })
    });
    let pick = Adder::new("Pick a Control", move |text, out| match Binding::parse(&text) {
        Ok(binding) => add_binding(picked.clone(), binding, out),
        Err(problem) => out.later(move |desk, _| desk.workspace.complain(&problem)),
    });
    let pick = pick.picking(|_| {
        let halves = every::<GamepadAxis>().flat_map(|axis| {
            let is_trigger = matches!(axis, GamepadAxis::LeftTrigger | GamepadAxis::RightTrigger);
            [-1, 1].into_iter().skip(is_trigger.into()).map(move |way| Binding::Axis(axis, way, None))
        });
        let buttons = every::<GamepadButton>().map(|button| Binding::Button(button, None));
        let all = buttons.chain(halves).chain(every::<MouseButton>().map(Binding::Mouse));
        let offer = |it: Binding| Offer {
            label: it.label().into(),
            ..Offer::new(it.to_string()).with_icon(icon_of(it))
        };
        all.chain(every::<Key>().map(Binding::Key)).map(offer).collect()
    });
    [press, pick].map(|adder| Adder { name: format!("{} for {name}", adder.label), ..adder }).into()
}

fn every<T: Field>() -> impl Iterator<Item = T> {
    let names = if let Type::Choice(names) = T::ty() { names.to_vec() } else { Vec::new() };
    names.into_iter().filter_map(|name| T::from_value(Value::Text(name)))
}

fn icon_of(binding: Binding) -> Icon {
    match binding {
        Binding::Key(_) => Icon::Keyboard,
        Binding::Mouse(_) => Icon::Mouse,
        Binding::Axis(..) => Icon::Joystick,
        _ => Icon::Gamepad2,
    }
}

pub fn add_binding(action: Place, binding: Binding, out: &mut Requests) {
    let attributes: &[&str] = match binding {
        Binding::Key(_) => &["key"],
        Binding::Axis(..) => &["axis", "direction"],
        _ => &["button"],
    };
    out.change("Add Binding", move |workspace| {
        // Its short form is its element's tag, and then the values.
        let text = binding.to_string();
        let mut words = text.split(' ');
        let tag = words.next().unwrap_or_default();
        action.append(workspace, tag, &Vec::from_iter(attributes.iter().copied().zip(words)))
    });
}
