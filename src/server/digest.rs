//! What the server keeps in place of a code or a secret, so that a copy of its files opens no seat.

use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine};
use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

/// What it is made from is random and long, and so needs no salt and no slow hash.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Digest(pub String);

impl Digest {
    pub fn of(text: &str) -> Self {
        Self(BASE64_STANDARD_NO_PAD.encode(Sha256::digest(text)))
    }
}
