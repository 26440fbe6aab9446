//! bzip2 on every thread. Its blocks are independent, so each is handed to the library as a stream of its own.

use std::collections::VecDeque;
use std::io::{self, Cursor, Read};
use std::ops::Range;
use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, MatchKind};
use bzip2::bufread::BzDecoder;
use rayon::prelude::*;

/// These 48 bits begin a block and end a stream, at any bit offset. A 32-bit checksum follows each.
const BLOCK_MARK: u64 = 0x3141_5926_5359;
const END_MARK: u64 = 0x1772_4538_5090;
const MARK_BITS: usize = 48;
const HEADER_BITS: usize = MARK_BITS + 32;
/// No block is this large, packed. Unpacked, only one of long runs is, and it is then read on demand.
const BLOCK_BYTES: usize = 2 << 20;
const STEP_BYTES: u64 = 128 << 10;
const MOST_BLOCKS_AT_ONCE: usize = 24;

type Block = Box<dyn Read + Send>;

pub struct Blocks<R> {
    reader: R,
    packed: Vec<u8>,
    /// The bits of `packed` at which the marks that are still to be read begin.
    marks: Vec<usize>,
    checksum: u32,
    is_inside_stream: bool,
    /// The mark that followed the next block was dropped, since that block did not decode.
    is_second_try: bool,
    ready: VecDeque<io::Result<Block>>,
}

impl<R: Read> Blocks<R> {
    pub fn new(reader: R) -> Self {
        let (packed, marks, ready) = Default::default();
        Self { reader, packed, marks, ready, checksum: 0, is_inside_stream: true, is_second_try: false }
    }

    /// Reads on until there are blocks for every thread, or no more.
    fn find_marks(&mut self) -> io::Result<()> {
        let done = self.marks.first().map_or(0, |mark| mark / 8);
        self.packed.drain(..done);
        self.marks.iter_mut().for_each(|mark| *mark -= done * 8);
        while self.marks.len() <= (4 * rayon::current_num_threads()).min(MOST_BLOCKS_AT_ONCE) {
            let (searched, last) = (self.packed.len(), self.marks.last().copied());
            if searched - last.unwrap_or(0) / 8 > BLOCK_BYTES {
                break;
            }
            let result = self.reader.by_ref().take(STEP_BYTES).read_to_end(&mut self.packed);
            if self.packed.len() == searched {
                return if self.marks.len() > 1 { Ok(()) } else { result.map(drop) };
            }
            let is_new = |mark: &usize| mark + HEADER_BITS > searched * 8;
            self.marks.extend(marks(&self.packed, searched.saturating_sub(HEADER_BITS / 8 + 1)).filter(is_new));
        }
        Ok(())
    }

    /// Decodes some more blocks. False at the end of the data.
    fn advance(&mut self) -> io::Result<bool> {
        self.find_marks()?;
        let packed = self.packed.as_slice();
        let is_end = |mark: usize| bits(packed, mark, MARK_BITS) == END_MARK;
        let mut spans: Vec<_> = self.marks.windows(2).map(|pair| pair[0]..pair[1]).collect();
        if spans.is_empty() {
            let rest = |mark: usize| &packed[(mark + HEADER_BITS).div_ceil(8)..];
            match self.marks[..] {
                [] if !self.is_inside_stream => return Ok(false),
                [mark] if is_end(mark) && rest(mark).iter().all(|byte| *byte == 0) => spans.push(mark..mark),
                _ => return Err(io::Error::other("a block has no end")),
            }
        }
        let blocks: Vec<_> =
            spans.par_iter().map(|span| (!is_end(span.start)).then(|| decode(packed, span.clone()))).collect();
        let mut used = 0;
        for (span, block) in spans.iter().zip(blocks) {
            let stored = bits(packed, span.start + MARK_BITS, 32) as u32;
            self.is_inside_stream = block.is_some();
            match block {
                // Once in 2^48 bits, data looks like a mark.
                Some(Err(_)) if !self.is_second_try => {
                    self.marks.remove(used + 1);
                    self.is_second_try = true;
                    break;
                }
                Some(block) => {
                    self.is_second_try = false;
                    self.checksum = self.checksum.rotate_left(1) ^ stored;
                    self.ready.push_back(block);
                }
                None if std::mem::take(&mut self.checksum) == stored => {}
                None => self.ready.push_back(Err(io::Error::other("the checksum does not match"))),
            }
            used += 1;
        }
        self.marks.drain(..used);
        Ok(true)
    }
}

impl<R: Read> Read for Blocks<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while !buffer.is_empty() {
            let Some(block) = self.ready.pop_front() else { if self.advance()? { continue } else { break } };
            let mut block = block?;
            let read = block.read(buffer)?;
            if read > 0 {
                self.ready.push_front(Ok(block));
                return Ok(read);
            }
        }
        Ok(0)
    }
}

/// Up to 56 bits, from bit `at` on. Past the end they are zeros.
fn bits(bytes: &[u8], at: usize, count: usize) -> u64 {
    let (mut word, rest) = ([0; 8], &bytes[at / 8..]);
    let len = rest.len().min(8);
    word[..len].copy_from_slice(&rest[..len]);
    u64::from_be_bytes(word) << (at % 8) >> (64 - count)
}

/// The marks from byte `from` on whose checksums are there too.
fn marks(bytes: &[u8], from: usize) -> impl Iterator<Item = usize> {
    // Wherever a mark begins in a byte, it fills the next five.
    static MIDDLES: LazyLock<AhoCorasick> = LazyLock::new(|| {
        let middles = [BLOCK_MARK, END_MARK]
            .into_iter()
            .flat_map(|mark| (0..8).map(move |shift| (mark << (16 - shift)).to_be_bytes()[1..6].to_vec()));
        AhoCorasick::builder().match_kind(MatchKind::LeftmostFirst).build(middles).expect("16 short patterns")
    });
    let starts = MIDDLES.find_iter(&bytes[from + 1..]);
    let starts = starts.map(move |found| (from + found.start()) * 8 + found.pattern().as_usize() % 8);
    starts.filter(|at| {
        at + HEADER_BITS <= bytes.len() * 8 && matches!(bits(bytes, *at, MARK_BITS), BLOCK_MARK | END_MARK)
    })
}

fn decode(packed: &[u8], span: Range<usize>) -> io::Result<Block> {
    let (whole, spare) = (span.len() / 8, span.len() % 8);
    let mut stream = b"BZh9".to_vec();
    let pairs = packed[span.start / 8..].windows(2).take(whole);
    stream.extend(pairs.map(|pair| (u16::from_be_bytes([pair[0], pair[1]]) << (span.start % 8) >> 8) as u8));
    // The checksum of a stream of one block is that of the block.
    let last = u128::from(bits(packed, span.end - spare, 8) >> (8 - spare));
    let end = (last << MARK_BITS | u128::from(END_MARK)) << 32 | u128::from(bits(packed, span.start + MARK_BITS, 32));
    stream.extend(&(end << (128 - HEADER_BITS - spare)).to_be_bytes()[..(HEADER_BITS + spare).div_ceil(8)]);

    let (mut decoder, mut start) = (BzDecoder::new(Cursor::new(stream)), Vec::with_capacity(BLOCK_BYTES / 2));
    let is_whole = decoder.by_ref().take(BLOCK_BYTES as u64).read_to_end(&mut start)? < BLOCK_BYTES;
    Ok(if is_whole { Box::new(Cursor::new(start)) } else { Box::new(Cursor::new(start).chain(decoder)) })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn packed(bytes: &[u8]) -> Vec<u8> {
        let mut packed = Vec::new();
        bzip2::read::BzEncoder::new(bytes, bzip2::Compression::fast()).read_to_end(&mut packed).unwrap();
        packed
    }

    #[test]
    fn many_blocks_and_streams_read_back_and_a_cut_keeps_the_whole_blocks() {
        let text: String = (0..150_000_u32).map(|line| format!("{}\n", line.wrapping_mul(2_654_435_761))).collect();
        let parts = [text.as_bytes(), &[], &vec![b'x'; 2 * BLOCK_BYTES]];
        let (streams, mut read) = (parts.map(packed).concat(), Vec::new());
        Blocks::new(streams.as_slice()).read_to_end(&mut read).unwrap();
        assert!(read == parts.concat());

        read.clear();
        assert!(Blocks::new(&streams[..streams.len() / 2]).read_to_end(&mut read).is_err());
        assert!(read.len() > text.len() * 2 / 5 && text.as_bytes().starts_with(&read));
    }
}
