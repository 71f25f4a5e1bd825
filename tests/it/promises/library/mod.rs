//! A program that uses the released library keeps compiling.
//!
//! These files use every public item as it was released, so they stop compiling if one is removed
//! or changed. `const _: fn(A) -> B = f;` holds a function or a tuple variant to its signature.
//! At a release, add what has become public. Never edit a line to fit the code.

#![allow(clippy::type_complexity, reason = "signatures are spelt out in full")]

/// Each type has these traits, and all the automatic ones.
macro_rules! implements {
    ($($name:ident: $first:ident $(+ $other:ident)*;)*) => {$(
        const _: () = {
            const fn check<T: $first $(+ $other)* + AutoTraits>() {}
            check::<$name>();
        };
    )*};
}

/// Each struct has these traits, and public fields of these types.
macro_rules! structs {
    ($($name:ident: $first:ident $(+ $other:ident)* { $($field:ident: $type:ty,)* })*) => {$(
        implements! { $name: $first $(+ $other)*; }
        $(const _: fn($name) -> $type = |$name { $field, .. }| $field;)*
    )*};
}

/// Each struct or variant can be built from just these fields.
macro_rules! literals {
    ($($name:ident $(::$variant:ident)? { $($field:ident: $type:ty),* })*) => {$(
        const _: fn($($type),*) -> $name = |$($field),*| $name $(::$variant)? { $($field),* };
    )*};
}

/// Each enum has just these variants. Their order shows in casts and comparisons, so it holds too.
macro_rules! plain_enums {
    ($($name:ident { $($variant:ident),* })*) => {$(
        const _: fn($name) = |($($name::$variant)|*)| ();
        const _: () = {
            enum Released { $($variant),* }
            $(assert!($name::$variant as isize == Released::$variant as isize);)*
        };
    )*};
}

mod traits {
    pub use std::error::Error;
    pub use std::fmt::{Debug, Display};
    pub use std::panic::{RefUnwindSafe, UnwindSafe};

    pub use serde::Serialize;
    pub use serde::de::DeserializeOwned;
    pub use utoipa::ToSchema;

    pub trait AutoTraits: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static {}

    impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> AutoTraits for T {}
}

mod battle;
mod dice;
mod games;
mod maths;
mod puzzle;
mod questions;

const _: fn() -> std::process::ExitCode = arithmus::run;
