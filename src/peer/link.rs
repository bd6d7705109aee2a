//! The invitation, which travels in a link's fragment and so never reaches a server.

use super::script::hash;
use crate::engine::codec::{Format, to_base64};
use chacha20poly1305::{KeyInit, XChaCha20Poly1305, aead::Aead};
use serde::{Deserialize, Serialize};

pub const DEFAULT_RELAYS: [&str; 3] = [
    "wss://broker.emqx.io:8084/mqtt",
    "wss://broker.hivemq.com:8884/mqtt",
    "wss://test.mosquitto.org:8081/mqtt",
];
const MAX_RELAYS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invite {
    pub key: [u8; 16],
    pub relays: Vec<String>,
}

/// Reads relay addresses as a player types them. None at all means the public ones.
pub fn relays(typed: &str) -> Result<Vec<String>, String> {
    let relays: Vec<String> = typed
        .split([',', ' '])
        .filter(|relay| !relay.is_empty())
        .map(Into::into)
        .collect();
    match relays.iter().find(|relay| !is_relay(relay)) {
        Some(wrong) => Err(format!(
            "A relay's address starts with wss:// or ws://, and is under 200 letters. This is not one: {wrong}"
        )),
        None if relays.len() > MAX_RELAYS => {
            Err(format!("A table takes at most {MAX_RELAYS} relays."))
        }
        None if relays.is_empty() => Ok(DEFAULT_RELAYS.map(Into::into).into()),
        None => Ok(relays),
    }
}

fn is_relay(address: &str) -> bool {
    address.len() < 200
        && address
            .split_once("://")
            .is_some_and(|(scheme, host)| ["ws", "wss"].contains(&scheme) && !host.is_empty())
}

impl Invite {
    /// The table's public name, which tells nothing of its key.
    pub fn room(&self) -> String {
        to_base64(&hash("room", &[&self.key])[..12])
    }

    fn cipher(&self) -> XChaCha20Poly1305 {
        XChaCha20Poly1305::new(&hash("cipher", &[&self.key]).into())
    }

    /// `nonce` must be fresh randomness.
    pub fn seal(&self, plain: &[u8], nonce: [u8; 24]) -> Vec<u8> {
        let sealed = self
            .cipher()
            .encrypt(&nonce.into(), plain)
            .expect("a message is far below the cipher's limit");
        [&nonce[..], &sealed].concat()
    }

    pub fn unseal(&self, sealed: &[u8]) -> Option<Vec<u8>> {
        let (nonce, body) = sealed.split_first_chunk::<24>()?;
        self.cipher().decrypt(nonce.into(), body).ok()
    }
}

impl Format for Invite {
    const VERSION: u8 = 1;
    const MAX_BYTES: usize = 1024;

    fn is_sound(&self) -> bool {
        (1..=MAX_RELAYS).contains(&self.relays.len())
            && self.relays.iter().all(|relay| is_relay(relay))
    }
}
