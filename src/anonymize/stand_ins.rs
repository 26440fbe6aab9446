//! Makes up the stand-ins. Two different things never get the same one.

use std::net::{Ipv4Addr, Ipv6Addr};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::redact::digest;

const ID_PREFIX: &str = "00000000-0000-4000-8000-";

pub struct StandIns {
    key: String,
    /// By sort and real value.
    given: FxHashMap<(&'static str, String), u64>,
    taken: FxHashSet<(&'static str, u64)>,
}

impl StandIns {
    pub fn new(key: String) -> Self {
        Self { key: digest(&[&key]).to_string(), given: FxHashMap::default(), taken: FxHashSet::default() }
    }

    /// Sixteen bits, until those run short.
    fn number(&mut self, sort: &'static str, real: &str) -> u64 {
        *self.given.entry((sort, real.to_ascii_lowercase())).or_insert_with_key(|(_, real)| {
            let mut numbers = (0u32..).map(|attempt| {
                digest(&[&self.key, sort, real, &attempt.to_string()]) >> if attempt < 8 { 48 } else { 40 }
            });
            numbers.find(|number| self.taken.insert((sort, *number))).unwrap_or_default()
        })
    }

    /// Such as `user-3fa2`.
    pub fn name(&mut self, sort: &'static str, real: &str) -> String {
        format!("{sort}-{:04x}", self.number(sort, real))
    }

    /// In the reserved block 240.0.0.0/4. Addresses that share a /24 still do, and keep their last number.
    pub fn ipv4(&mut self, real: Ipv4Addr) -> Ipv4Addr {
        let [a, b, c, last] = real.octets();
        let [.., high, middle, low] = self.number("ipv4", &format!("{a}.{b}.{c}")).to_be_bytes();
        Ipv4Addr::new(240 + high % 15, middle, low, last)
    }

    /// In the documentation block 2001:db8::/32. Addresses that share a /64 still do.
    pub fn ipv6(&mut self, real: Ipv6Addr) -> Ipv6Addr {
        let network = self.number("ipv6", &(real.to_bits() >> 64).to_string());
        let host = if real.to_bits() as u64 == 0 { 0 } else { self.number("interface", &real.to_string()) };
        Ipv6Addr::from_bits(0x2001_0db8 << 96 | u128::from(network) << 64 | u128::from(host))
    }

    /// A locally administered address.
    pub fn mac(&mut self, real: &str) -> String {
        let [.., a, b, c] = self.number("mac", real).to_be_bytes();
        format!("02:00:00:{a:02x}:{b:02x}:{c:02x}")
    }
}

/// Needs no key, since an id is random. So one cluster has one stand-in in any company.
pub fn cluster_id(real: &str) -> String {
    format!("{ID_PREFIX}{:012x}", digest(&["cluster id", real]) >> 16)
}

/// An id that someone made up by counting is not one.
pub fn is_cluster_id(id: &str) -> bool {
    id.strip_prefix(ID_PREFIX).is_some_and(|hash| !hash.starts_with("000000"))
}
