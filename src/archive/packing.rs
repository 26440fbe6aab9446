//! Tells how something is packed from its first bytes.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub const TAR_BLOCK: usize = 512;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Packing {
    Compressed(Codec),
    Tar,
    Zip,
    /// What it is, and what to do about it.
    Unsupported(&'static str),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Codec {
    Gzip,
    Xz,
    Zstd,
    Bzip2,
}

impl Packing {
    /// `head` is the first [`TAR_BLOCK`] bytes, or all that there are.
    pub fn of(head: &[u8]) -> Option<Self> {
        let unsupported = |advice| Some(Self::Unsupported(advice));
        match head {
            [0x1f, 0x8b, ..] => Some(Self::Compressed(Codec::Gzip)),
            [0xfd, b'7', b'z', b'X', b'Z', 0, ..] => Some(Self::Compressed(Codec::Xz)),
            // The second is a skippable frame, with which pzstd begins.
            [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => Some(Self::Compressed(Codec::Zstd)),
            [b'B', b'Z', b'h', b'1'..=b'9', ..] => Some(Self::Compressed(Codec::Bzip2)),
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Some(Self::Zip),
            [b'P', b'K', 7, 8, ..] => {
                unsupported("it is part of a spanned zip; join the parts with `zip -s 0 NAME.zip --out whole.zip`")
            }
            [b'7', b'z', 0xbc, 0xaf, 0x27, 0x1c, ..] => {
                unsupported("it is a 7z archive; unpack it with `7z x` and give the directory")
            }
            [b'R', b'a', b'r', b'!', 0x1a, 7, ..] => {
                unsupported("it is a rar archive; unpack it with `unrar x` and give the directory")
            }
            [0x04, 0x22, 0x4d, 0x18, ..] => unsupported("it is compressed with lz4; pipe it in through `lz4 -dc`"),
            _ if head.starts_with(b"Salted__") || head.starts_with(b"U2FsdGVkX1") => {
                unsupported("it is encrypted with OpenSSL; decrypt it with `openssl enc -d` first")
            }
            _ if head.starts_with(b"age-encryption.org/") || head.starts_with(b"-----BEGIN AGE ENCRYPTED") => {
                unsupported("it is encrypted with age; decrypt it with `age -d` first")
            }
            _ if is_openpgp(head) => unsupported("it is encrypted with OpenPGP; decrypt it with `gpg -d` first"),
            _ if head.get(257..262) == Some(b"ustar") && head.contains(&0) || is_tar_header(head) => Some(Self::Tar),
            _ => None,
        }
    }

    /// `None` too for what is not a regular file, since opening a FIFO would block.
    pub fn of_file(path: &Path) -> Option<Self> {
        let file = path.is_file().then(|| File::open(path))?;
        Self::of(&file.and_then(|mut file| head(&mut file)).ok()?)
    }
}

fn head(reader: &mut dyn Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::with_capacity(TAR_BLOCK);
    reader.take(TAR_BLOCK as u64).read_to_end(&mut head).map(|_| head)
}

/// A message begins with a session key packet (RFC 9580, tags 1 and 3), in the old framing or the new.
fn is_openpgp(head: &[u8]) -> bool {
    matches!(head, [0x8c | 0xc3, _, 4..=6, ..] | [0x84 | 0xc1, _, 3 | 6, ..] | [0x85 | 0xc1, _, _, 3 | 6, ..])
        || head.starts_with(b"-----BEGIN PGP MESSAGE")
}

/// By its checksum, since the oldest format has no magic number.
pub fn is_tar_header(block: &[u8]) -> bool {
    const CHECKSUM: std::ops::Range<usize> = 148..156;
    let Some(block) = block.get(..TAR_BLOCK).filter(|block| block[CHECKSUM].contains(&0)) else { return false };
    let sum = |bytes: &[u8]| bytes.iter().copied().map(u32::from).sum::<u32>();
    let expected = sum(block) - sum(&block[CHECKSUM]) + sum(&[b' '; 8]);
    tar::Header::from_byte_slice(block).cksum().is_ok_and(|stored| stored == expected)
}
