//! Options whose values have the same names in every interface.

/// Defines an enum with `ALL`, `name`, `Display`, and a `FromStr` whose error lists the names.
/// Parsing ignores letter case and takes `_` for `-`.
#[macro_export]
macro_rules! named_options {
    (
        $(#[$meta:meta])*
        pub enum $type:ident as $option:literal {
            $($(#[$variant_meta:meta])* $variant:ident = $name:literal,)+
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $type {
            $($(#[$variant_meta])* $variant,)+
        }

        impl $type {
            /// Every value, in the order of the documentation.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// The name that this value has in every interface.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }
        }

        impl ::std::fmt::Display for $type {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl ::std::str::FromStr for $type {
            type Err = $crate::Error;

            fn from_str(name: &str) -> $crate::Result<Self> {
                let spelling = name.replace('_', "-");
                let mut values = Self::ALL.iter().copied();
                values.find(|value| value.name().eq_ignore_ascii_case(&spelling)).ok_or_else(|| {
                    $crate::Error::UnknownName {
                        option: $option,
                        name: name.to_owned(),
                        known: vec![$($name),+],
                    }
                })
            }
        }
    };
}
