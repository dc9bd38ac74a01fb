//! Makes one type of the list of games.

macro_rules! games {
    (with engines of their own: $($own:ident),*; solvable: $($solvable:ident),*;) => {
        games!($($own,)* $($solvable),*);

        /// Evaluates `body` with `game` as whichever solvable game `variant` holds, or else gives `None`.
        #[macro_export]
        macro_rules! with_solvable {
            ($variant:expr, $name:ident => $body:expr) => {
                match $variant {
                    $($crate::Variant::$solvable($name) => Some($body),)*
                    _ => None,
                }
            };
        }
    };
    ($($game:ident),*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Variant {
            $($game($game)),*
        }

        $(impl From<$game> for Variant {
            fn from(game: $game) -> Self {
                Self::$game(game)
            }
        })*

        impl Variant {
            /// Each at its start.
            pub fn all() -> impl Iterator<Item = Self> {
                [$($game::default().into()),*].into_iter()
            }
        }

        /// Evaluates `body` with `game` as whichever game `variant` holds.
        #[macro_export]
        macro_rules! with_game {
            ($variant:expr, $name:ident => $body:expr) => {
                match $variant {
                    $($crate::Variant::$game($name) => $body),*
                }
            };
        }
    };
}
