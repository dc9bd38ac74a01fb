//! Enums that go by their ids, in a message and in the database.

macro_rules! with_ids {
    ($(#[$meta:meta])* $name:ident { $($(#[$own:meta])* $variant:ident = $id:literal,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub enum $name {
            $($(#[$own])* #[serde(rename = $id)] $variant,)*
        }

        impl $name {
            pub fn id(self) -> &'static str {
                match self { $(Self::$variant => $id,)* }
            }

            pub fn from_id(id: &str) -> Option<Self> {
                match id { $($id => Some(Self::$variant),)* _ => None }
            }
        }
    };
}
pub(crate) use with_ids;
