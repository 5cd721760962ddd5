//! Values that a script takes only if it has a prop for them, such as an entity's fields.

use playfield_document::{Code, Diagnostic, Spot};
use playfield_schema::{Prop, Text, Type, Value};

use super::{ScriptClass, ScriptId};
use crate::World;

/// A value for the prop of this name, whatever its letter case, spaces and underscores.
#[derive(Clone, Debug)]
pub struct Offer {
    /// The prop's name.
    pub name: Text,
    /// The value in each form that it has. The prop takes the first that fits its type.
    pub forms: Vec<Value>,
    /// What a message calls the value's owner, if no form fits.
    pub owner: Text,
    /// Where the owner is written.
    pub spot: Option<Spot>,
}

impl World {
    /// Offers values to a script that has not started, or in a reload, in place of any earlier offers.
    /// They win over its `<prop>`s.
    pub fn offer_props(&mut self, script: ScriptId, offers: Vec<Offer>) {
        if let Some(attached) = self.scripts.attached.get_mut(script) {
            attached.offers = offers;
        }
    }

    pub(super) fn take_offers(&mut self, script: ScriptId, class: &ScriptClass, values: &mut [Value]) {
        let offers = &mut self.scripts.attached[script].offers;
        let offers = if self.scripts.can_resume { offers.clone() } else { std::mem::take(offers) };
        for Offer { name, forms, owner, spot } in offers {
            let Some(index) = class.props.iter().position(|prop| letters(&prop.name).eq(letters(&name)))
            else {
                continue;
            };
            let prop = &class.props[index];
            match forms.iter().find_map(|form| fitted(prop, form)) {
                Some(value) => values[index] = value,
                None => self.report.add_with(|| {
                    let (expected, found) =
                        (prop.ty.expects(), forms.first().unwrap_or(&Value::Nil).described());
                    let script = &self.scripts.attached[script].name;
                    let message =
                        format!("{owner}: {name} is {found}, but the script {script} needs {expected}");
                    spot.iter().fold(Diagnostic::new(Code::BadValue, message), Diagnostic::at_spot)
                }),
            }
        }
    }
}

fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|letter| !matches!(letter, '_' | ' ' | '-')).flat_map(char::to_lowercase)
}

/// A value that does not fit as it is may do so through its text form.
fn fitted(prop: &Prop, value: &Value) -> Option<Value> {
    let has_text = !matches!(value, Value::Nil | Value::Node(_) | Value::Map(_) | Value::List(_));
    let as_text = || prop.ty.parse(&value.to_string()).filter(|_| has_text && prop.ty != Type::Node);
    prop.accept(value.clone()).ok().or_else(|| prop.accept(as_text()?).ok())
}
