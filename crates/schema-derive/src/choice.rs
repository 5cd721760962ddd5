use proc_macro2::TokenStream;
use quote::quote;
use syn::{Data, DeriveInput, Error, LitStr, Result, Variant};

pub(crate) fn expand(input: &DeriveInput) -> Result<TokenStream> {
    let Data::Enum(data) = &input.data else {
        return Err(Error::new_spanned(input, "Choice needs an enum"));
    };
    let ident = &input.ident;
    let variants: Vec<_> = data.variants.iter().map(|variant| &variant.ident).collect();
    let names = data.variants.iter().map(name_of).collect::<Result<Vec<_>>>()?;
    let (name, doc) = (ident.to_string(), crate::doc_of(&input.attrs));
    let variant_docs = data.variants.iter().map(|variant| crate::doc_of(&variant.attrs));
    Ok(quote! {
        impl playfield_schema::Field for #ident {
            const CHOICES: ::core::option::Option<&'static playfield_schema::Choices> =
                ::core::option::Option::Some(&playfield_schema::Choices {
                    name: #name,
                    doc: #doc,
                    variant_docs: &[#(#variant_docs),*],
                });

            fn ty() -> playfield_schema::Type {
                let names = [#(#names),*].map(playfield_schema::Text::new_static);
                playfield_schema::Type::Choice(names.into())
            }

            fn to_value(&self) -> playfield_schema::Value {
                let name = match self { #(Self::#variants => #names,)* };
                playfield_schema::Value::Text(playfield_schema::Text::new_static(name))
            }

            fn from_value(value: playfield_schema::Value) -> ::core::option::Option<Self> {
                match value.as_text()? {
                    #(#names => ::core::option::Option::Some(Self::#variants),)*
                    _ => ::core::option::Option::None,
                }
            }
        }
    })
}

fn name_of(variant: &Variant) -> Result<String> {
    if !variant.fields.is_empty() {
        return Err(Error::new_spanned(variant, "a Choice's variants cannot have fields"));
    }
    let mut name = variant.ident.to_string();
    for attribute in crate::prop_attributes(&variant.attrs) {
        attribute.parse_nested_meta(|meta| {
            if !meta.path.is_ident("name") {
                return Err(meta.error("a variant takes only `name`"));
            }
            name = meta.value()?.parse::<LitStr>()?.value();
            Ok(())
        })?;
    }
    Ok(name)
}
