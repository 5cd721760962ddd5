use playfield_schema::Prop;

/// A method or function that has just been declared. Text editors and the node reference take its
/// types from Rust's; where those say too little, as a [`Value`](playfield_schema::Value) does, give
/// them here as a script would write them: `{ Node }`, `number | string`, `{ speed: number }?`.
pub struct Signature<'a> {
    pub(super) parameters: &'a mut [Prop],
    pub(super) result: &'a mut Option<Prop>,
}

impl Signature<'_> {
    /// The type of a parameter.
    ///
    /// # Panics
    /// If there is no parameter of that name.
    pub fn takes(self, parameter: &str, script_type: &'static str) -> Self {
        let found = self.parameters.iter_mut().find(|other| other.name == parameter);
        found.unwrap_or_else(|| panic!("there is no parameter {parameter:?}")).script_type =
            Some(script_type);
        self
    }

    /// The type of the result.
    pub fn gives(self, script_type: &'static str) -> Self {
        if let Some(result) = self.result {
            (result.script_type, result.optional) = (Some(script_type), false);
        }
        self
    }
}
