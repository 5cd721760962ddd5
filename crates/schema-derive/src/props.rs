use proc_macro2::TokenStream;
use quote::quote;
use syn::ext::IdentExt;
use syn::{Data, DeriveInput, Error, Expr, ExprArray, Field, Ident, LitBool, LitStr, Result};

/// What a field's `#[prop(...)]` says.
#[derive(Default)]
struct Options {
    name: Option<String>,
    default: Option<Expr>,
    attrs: Option<ExprArray>,
    element: Option<LitStr>,
    /// Statements that refine the `prop` being declared.
    refinements: Vec<TokenStream>,
    saved: Option<bool>,
    flatten: bool,
    skip: bool,
}

impl Options {
    fn of(field: &Field) -> Result<Self> {
        let mut options = Self::default();
        for attribute in crate::prop_attributes(&field.attrs) {
            attribute.parse_nested_meta(|meta| {
                let key = meta.path.require_ident()?;
                match key.to_string().as_str() {
                    "name" => options.name = Some(meta.value()?.parse::<LitStr>()?.value()),
                    "default" => options.default = Some(meta.value()?.parse()?),
                    "attrs" => options.attrs = Some(meta.value()?.parse()?),
                    "element" => options.element = Some(meta.value()?.parse()?),
                    "flatten" => options.flatten = true,
                    "skip" => options.skip = true,
                    "min" | "max" => {
                        let limit: Expr = meta.value()?.parse()?;
                        options.refinements.push(quote!(prop.#key = f64::from(#limit);));
                    }
                    "asset" => {
                        let kind: Ident = meta.value()?.parse()?;
                        let ty = quote!(playfield_schema::Type::Asset(playfield_schema::AssetKind::#kind));
                        options.refinements.push(quote!(prop.ty = #ty;));
                    }
                    "refers" => {
                        let how: Expr = meta.value()?.parse()?;
                        options.refinements.push(quote!(prop.refers = Some(playfield_schema::Refers::#how);));
                    }
                    "scene" => options.refinements.push(quote!(prop.ty = playfield_schema::Type::Scene;)),
                    "node_path" => {
                        options.refinements.push(quote!(prop.ty = playfield_schema::Type::NodePath;))
                    }
                    "runtime" => {
                        options.saved.get_or_insert(true);
                        options.refinements.push(quote!(prop.in_files = false;));
                    }
                    "saved" => options.saved = Some(meta.value()?.parse::<LitBool>()?.value),
                    _ => return Err(meta.error("unknown option; see the documentation of #[derive(Props)]")),
                }
                Ok(())
            })?;
        }
        Ok(options)
    }
}

/// The pieces of the implementation, gathered field by field.
#[derive(Default)]
struct Parts {
    defaults: Vec<TokenStream>,
    declarations: Vec<TokenStream>,
    /// Where each property is kept, as a path from `self`.
    places: Vec<TokenStream>,
    child_declarations: Vec<TokenStream>,
    child_fields: Vec<Ident>,
    flattened: Vec<Ident>,
}

impl Parts {
    fn add_field(&mut self, field: &Field) -> Result<()> {
        let ident =
            field.ident.as_ref().ok_or_else(|| Error::new_spanned(field, "Props needs named fields"))?;
        let options = Options::of(field)?;
        let doc = crate::doc_of(&field.attrs);
        let default =
            options.default.map_or(quote!(::core::default::Default::default()), |value| quote!(#value));
        self.defaults.push(quote!(#ident: #default));
        if options.skip {
            return Ok(());
        }
        if options.flatten {
            self.flattened.push(ident.clone());
            return Ok(());
        }
        if let Some(element) = options.element {
            self.child_fields.push(ident.clone());
            self.child_declarations.push(quote! {
                playfield_schema::Child { element: #element, doc: #doc, schema: schema_of(&defaults.#ident) }
            });
            return Ok(());
        }
        let mut refinements = options.refinements;
        let name = options.name.unwrap_or_else(|| camel_case(&ident.unraw().to_string()));
        if let Some(attrs) = options.attrs {
            if attrs.elems.len() != 2 {
                return Err(Error::new_spanned(attrs, "attrs takes two names, for x and y"));
            }
            for (index, (attr, axis)) in attrs.elems.iter().zip([quote!(x), quote!(y)]).enumerate() {
                let half = [quote!(prop.half_of = Some((#name, #index));)];
                self.add_prop(
                    &quote!(#attr),
                    &doc,
                    quote!(#ident.#axis),
                    &[&refinements[..], &half].concat(),
                );
            }
            refinements.push(quote!(prop.in_files = false;));
        }
        refinements.extend(options.saved.map(|saved| quote!(prop.saved = #saved;)));
        self.add_prop(&quote!(#name), &doc, quote!(#ident), &refinements);
        Ok(())
    }

    fn add_prop(&mut self, name: &TokenStream, doc: &str, place: TokenStream, refinements: &[TokenStream]) {
        self.declarations.push(quote!({
            let mut prop = playfield_schema::Prop::of(#name, #doc, &defaults.#place);
            #(#refinements)*
            prop
        }));
        self.places.push(place);
    }
}

pub(crate) fn expand(input: &DeriveInput) -> Result<TokenStream> {
    let Data::Struct(data) = &input.data else {
        return Err(Error::new_spanned(input, "Props needs a struct"));
    };
    let mut parts = Parts::default();
    data.fields.iter().try_for_each(|field| parts.add_field(field))?;
    let Parts { defaults, declarations, places, child_declarations, child_fields, flattened } = parts;
    let own_count = places.len();
    let indexes: Vec<_> = (0..places.len()).collect();
    let child_indexes: Vec<_> = (0..child_fields.len()).collect();
    let (ident, name, doc) = (&input.ident, input.ident.to_string(), crate::doc_of(&input.attrs));
    Ok(quote! {
        #[automatically_derived]
        impl ::core::default::Default for #ident {
            fn default() -> Self {
                Self { #(#defaults,)* }
            }
        }

        #[automatically_derived]
        #[allow(unused, clippy::all)]
        impl playfield_schema::Props for #ident {
            fn schema() -> &'static playfield_schema::Schema {
                fn schema_of<T: playfield_schema::Props>(_: &[T]) -> &'static playfield_schema::Schema {
                    T::schema()
                }
                static SCHEMA: ::std::sync::LazyLock<playfield_schema::Schema> = ::std::sync::LazyLock::new(|| {
                    let defaults = #ident::default();
                    playfield_schema::Schema {
                        name: #name,
                        doc: #doc,
                        props: [
                            vec![#(#declarations),*],
                            #(playfield_schema::Props::own_schema(&defaults.#flattened).props.clone(),)*
                        ].concat(),
                        children: vec![#(#child_declarations),*],
                    }
                });
                &SCHEMA
            }

            fn own_schema(&self) -> &'static playfield_schema::Schema {
                <Self as playfield_schema::Props>::schema()
            }

            fn get(&self, index: usize) -> playfield_schema::Value {
                match index {
                    #(#indexes => playfield_schema::Field::to_value(&self.#places),)*
                    _ => {
                        let mut index = index - #own_count;
                        #(match index.checked_sub(playfield_schema::Props::own_schema(&self.#flattened).props.len()) {
                            Some(later) => index = later,
                            None => return playfield_schema::Props::get(&self.#flattened, index),
                        })*
                        playfield_schema::Value::Nil
                    }
                }
            }

            fn set(&mut self, index: usize, value: playfield_schema::Value) {
                match index {
                    #(#indexes => if let Some(value) = playfield_schema::Field::from_value(value) {
                        self.#places = value;
                    })*
                    _ => {
                        let mut index = index - #own_count;
                        #(match index.checked_sub(playfield_schema::Props::own_schema(&self.#flattened).props.len()) {
                            Some(later) => index = later,
                            None => return playfield_schema::Props::set(&mut self.#flattened, index, value),
                        })*
                    }
                }
            }

            fn add_child(&mut self, index: usize) -> Option<&mut dyn playfield_schema::Props> {
                match index {
                    #(#child_indexes => Some(self.#child_fields.push_mut(::core::default::Default::default())),)*
                    _ => None,
                }
            }

            fn child_mut(&mut self, index: usize, item: usize) -> Option<&mut dyn playfield_schema::Props> {
                match index {
                    #(#child_indexes => self.#child_fields.get_mut(item).map(|child| child as _),)*
                    _ => None,
                }
            }

            fn children(&self, index: usize) -> Vec<&dyn playfield_schema::Props> {
                match index {
                    #(#child_indexes => self.#child_fields.iter().map(|child| child as _).collect(),)*
                    _ => Vec::new(),
                }
            }
        }
    })
}

fn camel_case(snake: &str) -> String {
    let mut words = snake.split('_').filter(|word| !word.is_empty());
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |mut name, word| {
        let mut letters = word.chars();
        name.extend(letters.next().map(|letter| letter.to_ascii_uppercase()));
        name.extend(letters);
        name
    })
}
