use playfield_document::{Attribute, Code, Diagnostic, Element, Report, did_you_mean};
use playfield_render::Shader;
use playfield_schema::{AssetKind, Prop, Props, Reading, Type, Value};

use crate::{Assets, DEFAULT_FONT, ImagePath, SettingsElement};

/// Fills [`Props`] from elements, reporting every mistake on the way and going on past it.
pub struct Reader<'a> {
    /// For checking that the files and scenes named are there.
    pub assets: &'a mut Assets,
    /// Where the mistakes go.
    pub report: &'a mut Report,
}

impl Reader<'_> {
    /// Reads an element's attributes and children. Those named in `others` are not for `props`, and
    /// are no mistake.
    pub fn read(&mut self, element: Element<'_>, props: &mut dyn Props, others: &[&str]) {
        let schema = props.own_schema();
        for attribute in element.attributes().filter(|attribute| !others.contains(&attribute.name())) {
            match schema.prop(attribute.name()).filter(|(_, prop)| prop.in_files) {
                Some((index, prop)) => props.set(index, self.value(element, attribute, prop)),
                None => {
                    let known =
                        schema.props.iter().filter(|prop| prop.in_files).map(|prop| prop.name.as_str());
                    self.unknown_attribute(
                        element,
                        attribute,
                        &format!("<{}>", element.name()),
                        known.chain(others.iter().copied()),
                    );
                }
            }
        }
        for child in element.children().filter(|child| !others.contains(&child.name())) {
            self.read_child(child, props, others);
        }
    }

    /// Adds a child element to the list of `props` that takes it.
    pub(crate) fn read_child(&mut self, child: Element<'_>, props: &mut dyn Props, others: &[&str]) {
        let lists = &props.own_schema().children;
        match lists
            .iter()
            .position(|list| list.element == child.name())
            .and_then(|index| props.add_child(index))
        {
            Some(item) => self.read(child, item, &[]),
            None => self
                .unknown_element(child, lists.iter().map(|list| list.element).chain(others.iter().copied())),
        }
    }

    /// [`Reader::read_child`] for a node whose kind has a settings element.
    pub(crate) fn read_settings(
        &mut self,
        child: Element<'_>,
        props: &mut dyn Props,
        settings: SettingsElement,
        others: &[&str],
    ) {
        if child.name() != settings.name {
            return self.read_child(child, props, &[others, &[settings.name]].concat());
        }
        let declared = props.own_schema().props.iter().enumerate().filter(|(_, prop)| prop.in_files);
        let known = declared.map(|(index, prop)| (settings.attribute_for(&prop.name), index, prop));
        for attribute in child.attributes() {
            let (name, text) = (attribute.name(), attribute.value());
            match known.clone().find(|(other, ..)| *other == name) {
                Some((_, index, prop)) => {
                    let reading = Prop { name: name.into(), ..prop.clone() }.read_setting(text);
                    props.set(index, self.settle(prop, text, reading, |problem| child.place(name, problem)));
                }
                None => {
                    let names = known.clone().map(|(name, ..)| name);
                    self.unknown_attribute(child, attribute, &format!("<{}>", settings.name), names);
                }
            }
        }
        child.children().for_each(|inner| self.unknown_element(inner, []));
    }

    /// [`Reader::read_child`], except that a child with the name of an item changes that item.
    pub(crate) fn merge_child(&mut self, child: Element<'_>, props: &mut dyn Props, others: &[&str]) {
        let mut lists = props.own_schema().children.iter().enumerate();
        let place = lists.find(|(_, list)| list.element == child.name()).and_then(|(index, list)| {
            let ((field, _), name) = list.schema.prop("name").zip(child.get("name"))?;
            Some((
                index,
                props.children(index).iter().position(|item| item.get(field).as_text() == Some(name))?,
            ))
        });
        match place.and_then(|(index, item)| props.child_mut(index, item)) {
            Some(item) => self.read(child, item, &[]),
            None => self.read_child(child, props, others),
        }
    }

    /// An attribute's value as a property.
    pub(crate) fn value(&mut self, element: Element<'_>, attribute: Attribute<'_>, prop: &Prop) -> Value {
        let text = attribute.value();
        self.settle(prop, text, prop.read_attribute(text), |problem| element.place(attribute.name(), problem))
    }

    /// Reports what is wrong with a reading of `text`, or with what it refers to, and gives its value.
    pub(crate) fn settle(
        &mut self,
        prop: &Prop,
        text: &str,
        reading: Reading,
        place: impl Fn(Diagnostic) -> Diagnostic,
    ) -> Value {
        if let Some(mut message) = reading.problem {
            self.report.add_with(|| {
                if let Type::Choice(names) = &prop.ty {
                    message += &did_you_mean(text.trim(), names.iter());
                }
                place(
                    reading.help.into_iter().fold(Diagnostic::new(Code::BadValue, message), Diagnostic::help),
                )
            });
        }
        if let Err(problem) = self.follow(&prop.ty, &reading.value) {
            self.report.add_with(|| place(problem));
        }
        reading.value
    }

    /// Looks for the file, scene or translation that a value names. The problem may have no place.
    #[doc(hidden)]
    pub fn follow(&mut self, ty: &Type, value: &Value) -> Result<(), Diagnostic> {
        match (ty, value.as_text()) {
            (_, None | Some("")) | (Type::Asset(_), Some(DEFAULT_FONT)) => Ok(()),
            (Type::Asset(AssetKind::Shader), Some(path)) => {
                self.assets.load::<Shader>(path, self.report).map(drop)
            }
            (Type::Asset(_), Some(path)) => self.assets.folder.locate(ImagePath::parse(path).file).map(drop),
            (Type::Scene, Some(name)) => self.assets.project.expect_scene(name),
            (Type::Text, Some(text)) if !self.report.is_full() => self.assets.expect_translation(text),
            _ => Ok(()),
        }
    }

    pub(crate) fn unknown_attribute<'k>(
        &mut self,
        element: Element<'_>,
        attribute: Attribute<'_>,
        owner: &str,
        known: impl IntoIterator<Item = &'k str>,
    ) {
        let name = attribute.name();
        // Namespace declarations and schema hints are there for XML editors.
        if name.starts_with("xml") || name.starts_with("xsi:") {
            return;
        }
        self.report.add_with(|| {
            let message = format!("{owner} has no attribute {name:?}{}", did_you_mean(name, known));
            Diagnostic::new(Code::UnknownAttribute, message)
                .at(element.document().source(), attribute.name_span())
        });
    }

    /// Reports an element whose name is not one of those `known`.
    pub fn unknown_element<'k>(&mut self, element: Element<'_>, known: impl IntoIterator<Item = &'k str>) {
        self.report.add_with(|| {
            let message =
                format!("<{}> means nothing here{}", element.name(), did_you_mean(element.name(), known));
            element.problem("", Code::UnknownElement, message)
        });
    }

    /// Reports the attributes of an element that are not `known`.
    pub fn allow_only(&mut self, element: Element<'_>, known: &[&str]) {
        for attribute in element.attributes().filter(|attribute| !known.contains(&attribute.name())) {
            self.unknown_attribute(
                element,
                attribute,
                &format!("<{}>", element.name()),
                known.iter().copied(),
            );
        }
    }

    /// Reports each child called `tag` whose `name` an earlier one has.
    pub fn expect_unique_names(&mut self, parent: Element<'_>, tag: &str) {
        let mut seen = rustc_hash::FxHashSet::default();
        for child in parent.children_named(tag) {
            if let Some(name) = child.get("name").filter(|name| !seen.insert(*name)) {
                let message = format!("there is already a <{tag}> named {name:?}; this one is ignored");
                self.report.add_with(|| child.problem("name", Code::Duplicate, message));
            }
        }
    }
}
