//! Conversions that only copy.

/// Converts each item of a list.
pub fn all<A, B: From<A>>(items: impl IntoIterator<Item = A>) -> Vec<B> {
    items.into_iter().map(B::from).collect()
}

/// Converts both ways between a live enum and its layout, where no variant holds anything.
macro_rules! mirror {
    ($name:ident: $($variant:ident),+) => {
        impl From<$name> for v1::$name {
            fn from(live: $name) -> Self {
                match live { $($name::$variant => Self::$variant),+ }
            }
        }

        impl From<v1::$name> for $name {
            fn from(frozen: v1::$name) -> Self {
                match frozen { $(v1::$name::$variant => Self::$variant),+ }
            }
        }
    };
}

pub(super) use mirror;
