//! The locales that a user, a class or a request can ask for.

use serde::Serialize;
use utoipa::ToSchema;

use crate::locales::{Locale, Notation};
use crate::service::core::{List, Paging, Result};

#[derive(Serialize, ToSchema)]
#[schema(as = Locale)]
pub struct ListedLocale {
    /// Its tag, such as `es-419`. More may be added.
    locale: &'static str,
    /// Its name in its own language.
    name: &'static str,
    notation: &'static Notation,
}

pub fn locales(paging: &Paging) -> Result<List<ListedLocale>> {
    let listed = |locale: Locale| ListedLocale {
        locale: locale.tag(),
        name: &locale.settings().name,
        notation: locale.notation(),
    };
    paging.in_order(Locale::offered().map(listed).collect())
}
