//! What a player is called.

use serde::{Deserialize, Serialize};

/// A generated name is one of these and a number, such as "Fox 27". Each page words it.
pub const FACES: [&str; 10] =
    ["bear", "cat", "dog", "fish", "fox", "frog", "lion", "mouse", "panda", "rabbit"];
pub const NUMBERS: std::ops::Range<u32> = 10..100;
/// In characters as a person counts them.
pub const LONGEST_NAME: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    #[serde(default)]
    pub face: String,
    #[serde(default)]
    pub number: u32,
    /// One that the player typed.
    pub name: Option<String>,
}

impl Person {
    pub fn generated(random: u32) -> Self {
        let (face, rest) = (random as usize % FACES.len(), random / FACES.len() as u32);
        let number = NUMBERS.start + rest % NUMBERS.len() as u32;
        // A class would snigger at one of these, and the other is a symbol of hate.
        Self { face: FACES[face].into(), number: number + u32::from([69, 88].contains(&number)), name: None }
    }

    /// Whether it has a generated name, which a client may leave to the server.
    pub fn has_face(&self) -> bool {
        FACES.contains(&self.face.as_str()) && NUMBERS.contains(&self.number)
    }
}
