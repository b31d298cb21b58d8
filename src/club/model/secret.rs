//! The club's secret, and the ids that nobody can foresee.

use aws_lc_rs::hmac;

pub struct ClubSecret(hmac::Key);

impl ClubSecret {
    pub fn new(secret: &[u8]) -> Self {
        Self(hmac::Key::new(hmac::HMAC_SHA256, secret))
    }

    /// The first `N` bytes of HMAC-SHA-256 over the parts.
    pub fn hash<const N: usize>(&self, parts: &[&[u8]]) -> [u8; N] {
        let tag = hmac::sign(&self.0, &parts.concat());
        std::array::from_fn(|index| tag.as_ref().get(index).copied().unwrap_or(0))
    }

    /// An id that comes out the same if the same mail is handled again, as after a restore from an old backup.
    pub fn derive(&self, seed: &[u8], purpose: &str) -> i64 {
        i64::from_be_bytes(self.hash(&[b"id", seed, purpose.as_bytes()]))
    }
}

pub fn random() -> u64 {
    // A simulation must be able to repeat itself from a seed.
    if cfg!(test) {
        return fastrand::u64(..);
    }
    // Ids need only be unlike each other, so a weaker source will do if the system's fails.
    getrandom::u64().unwrap_or_else(|_| fastrand::u64(..))
}
