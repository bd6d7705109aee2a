//! All that a session may know of what is outside it.

use super::Route;
use super::library::Library;

#[derive(Clone, Copy)]
pub struct World<'a> {
    pub library: &'a Library,
    /// Milliseconds since 1970.
    pub now: u64,
    /// The player's own date at such a time, as days from 1970.
    pub day_of: fn(u64) -> u32,
    /// The page's address, without its query.
    pub site: &'a str,
    /// Fills bytes with randomness that is fit for secrets.
    pub entropy: &'a dyn Fn(&mut [u8]),
}

impl World<'_> {
    pub fn today(&self) -> u32 {
        (self.day_of)(self.now)
    }

    pub fn url(&self, route: &Route) -> String {
        format!("{}{route}", self.site)
    }

    pub fn random_bytes<const N: usize>(&self) -> [u8; N] {
        let mut bytes = [0; N];
        (self.entropy)(&mut bytes);
        bytes
    }

    pub fn random_seed(&self) -> u64 {
        u64::from_le_bytes(self.random_bytes())
    }

    /// An id that sorts by when it was made.
    pub fn new_id(&self) -> String {
        Self::id_at(self.now, self.random_seed() as u16)
    }

    pub fn id_at(time: u64, tag: u16) -> String {
        format!("{time:011x}{tag:04x}")
    }

    /// When an id was made.
    pub fn time_of(id: &str) -> Option<u64> {
        u64::from_str_radix(id.get(..11)?, 16).ok()
    }
}
