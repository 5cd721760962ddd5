//! The values that attributes take, in the schema's terms.

use playfield_schema::{Prop, Type, Value};

use super::Writer;
use crate::wording::choices;

/// The text forms of [`Type::parse`] that XSD has no type for.
pub const NAMED_TYPES: &str = r##"  <xs:simpleType name="wholeNumber">
    <xs:restriction base="xs:decimal"><xs:fractionDigits value="0"/></xs:restriction>
  </xs:simpleType>
  <xs:simpleType name="color">
    <xs:restriction base="xs:token"><xs:pattern value="#[0-9a-fA-F]{6}([0-9a-fA-F]{2})?"/></xs:restriction>
  </xs:simpleType>
  <xs:simpleType name="vector">
    <xs:restriction base="xs:token"><xs:pattern value="[0-9.eE+\-]+ ?, ?[0-9.eE+\-]+"/></xs:restriction>
  </xs:simpleType>
  <xs:simpleType name="numbers">
    <xs:restriction base="xs:token"><xs:pattern value="[0-9.eE+\-, ]*"/></xs:restriction>
  </xs:simpleType>
  <xs:simpleType name="layers">
    <xs:restriction base="xs:token">
      <xs:pattern value="all|[, ]*(([1-9]|[1-5][0-9]|6[0-4])[, ]+)*([1-9]|[1-5][0-9]|6[0-4])?"/>
    </xs:restriction>
  </xs:simpleType>
"##;

#[derive(PartialEq)]
pub(super) enum Values {
    Named(&'static str),
    /// A type of number, and its least and greatest.
    Within(&'static str, f64, f64),
    /// Names, and what they mean.
    Choice(Vec<(String, String)>),
}

impl Values {
    pub fn of(prop: &Prop) -> Self {
        let number = |base| match prop.min.is_finite() || prop.max.is_finite() {
            true => Self::Within(base, prop.min, prop.max),
            false => Self::Named(base),
        };
        match &prop.ty {
            Type::Int => number("wholeNumber"),
            Type::Number => number("xs:double"),
            Type::Choice(_) => Self::choice(&choices(prop)),
            Type::Bool => Self::Named("xs:boolean"),
            Type::Color => Self::Named("color"),
            Type::Vector => Self::Named("vector"),
            Type::Numbers => Self::Named("numbers"),
            Type::Layers => Self::Named("layers"),
            Type::Text
            | Type::Asset(_)
            | Type::Scene
            | Type::Node
            | Type::NodePath
            | Type::Names
            | Type::Any => Self::Named("xs:string"),
        }
    }

    pub fn choice(names: &[(&str, String)]) -> Self {
        Self::Choice(names.iter().map(|(name, doc)| ((*name).into(), doc.clone())).collect())
    }

    /// Widens what an attribute takes. Choices become one list, which editors offer more readily than a union.
    pub fn add_to(self, all: &mut Vec<Self>) {
        match (self, all.iter_mut().find(|other| matches!(other, Self::Choice(_)))) {
            (Self::Choice(mut names), Some(Self::Choice(known))) => {
                names.retain(|(name, _)| known.iter().all(|(other, _)| other != name));
                known.append(&mut names);
            }
            (values, _) => {
                if !all.contains(&values) {
                    all.push(values);
                }
            }
        }
    }

    fn write(&self, out: &mut Writer) {
        let base = match self {
            Self::Named(base) | Self::Within(base, ..) => base,
            Self::Choice(_) => "xs:token",
        };
        out.nest("xs:simpleType", &[], |out| {
            out.nest("xs:restriction", &[("base", base)], |out| self.write_facets(out))
        });
    }

    fn write_facets(&self, out: &mut Writer) {
        match self {
            Self::Named(_) => {}
            Self::Within(_, min, max) => {
                for (facet, limit) in [("xs:minInclusive", *min), ("xs:maxInclusive", *max)] {
                    if limit.is_finite() {
                        out.nest(facet, &[("value", &Value::Number(limit).to_string())], |_| {});
                    }
                }
            }
            Self::Choice(names) => {
                for (name, doc) in names {
                    out.nest("xs:enumeration", &[("value", name)], |out| out.documentation(doc));
                }
            }
        }
    }
}

/// An attribute that takes any of some values.
pub(super) fn write_attribute(name: &str, doc: &str, values: &[Values], out: &mut Writer) {
    if let [Values::Named(ty)] = values {
        return out.nest("xs:attribute", &[("name", name), ("type", ty)], |out| out.documentation(doc));
    }
    out.nest("xs:attribute", &[("name", name)], |out| {
        out.documentation(doc);
        match values {
            [only] => only.write(out),
            _ => out.nest("xs:simpleType", &[], |out| {
                out.nest("xs:union", &[], |out| values.iter().for_each(|one| one.write(out)));
            }),
        }
    });
}
