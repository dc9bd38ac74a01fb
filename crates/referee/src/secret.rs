//! Secrets, of which the server keeps only hashes, and random codes.

use protocol::KEY_MINUTES;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{
    refusal::Refused,
    time::{MINUTE, Millis},
};

const SECRET_LENGTHS: std::ops::RangeInclusive<usize> = 16..=128;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SecretHash(pub String);

impl SecretHash {
    pub fn of(secret: &str) -> Result<Self, Refused> {
        let (least, most) = SECRET_LENGTHS.into_inner();
        if !SECRET_LENGTHS.contains(&secret.len()) {
            return Err(Refused::Malformed(format!("a secret or a key has {least} to {most} characters")));
        }
        Ok(Self(format!("{:x}", Sha256::digest(secret))))
    }

    pub fn of_any(secret: Option<String>) -> Result<Option<Self>, Refused> {
        secret.as_deref().map(Self::of).transpose()
    }

    /// Tells this secret from a room's others, and says next to nothing of it.
    pub fn tag(&self) -> u16 {
        self.number() as u16
    }

    /// As `random_bits`, but always the same for one secret and one `attempt`.
    pub fn bits(&self, attempt: u32) -> u128 {
        let digest = Sha256::digest(format!("{} {attempt}", self.0));
        digest.iter().fold(0, |bits, &byte| bits << 8 | u128::from(byte))
    }

    /// A number that looks random, and is always the same for one secret.
    pub fn number(&self) -> u32 {
        self.0.get(..8).and_then(|digits| u32::from_str_radix(digits, 16).ok()).unwrap_or_default()
    }
}

/// What lets one more device in, once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    key: SecretHash,
    until: Millis,
}

impl Offer {
    pub fn new(key: SecretHash, now: Millis) -> Self {
        Self { key, until: now + Millis::from(KEY_MINUTES) * MINUTE }
    }

    /// It is remembered, so that the same key offered again opens nothing.
    pub fn spend(&mut self) {
        self.until = 0;
    }

    pub fn is_of(&self, key: &SecretHash) -> bool {
        self.key == *key
    }

    pub fn admits(&self, key: &SecretHash, now: Millis) -> bool {
        self.key == *key && now < self.until
    }
}

pub fn random_bits() -> u128 {
    let mut random = [0; 16];
    getrandom::fill(&mut random).expect("the hub got random numbers as it started");
    u128::from_le_bytes(random)
}
