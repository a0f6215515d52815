/// Declares an enum whose values files name by a word, with the list of them all.
macro_rules! words {
    ($(#[$about:meta])* $set:ident { $($(#[$doc:meta])* $value:ident = $word:literal,)* }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $set {
            $($(#[$doc])* $value,)*
        }

        impl $set {
            /// Every value.
            pub const ALL: &[Self] = &[$(Self::$value),*];

            /// Its word in files.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$value => $word,)*
                }
            }
        }
    };
}

pub(crate) use words;
