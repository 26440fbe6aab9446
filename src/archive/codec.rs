//! The decoder for each kind of compression.

use std::io::{self, BufRead, Read};

use std::path::Path;

use flate2::bufread::GzDecoder;
use liblzma::bufread::XzDecoder;
use liblzma::stream::{self, Stream};
use zstd::zstd_safe::{self, zstd_sys::ZSTD_ErrorCode};

use super::bzip::Blocks;
use super::meter::Meter;
use super::packing::Codec;
use super::parallel_gzip::ParallelGzip;

/// What an xz decoder needs besides its window.
const XZ_STATE_BYTES: u64 = 1 << 20;

impl Codec {
    pub fn name(self) -> &'static str {
        match self {
            Self::Gzip => "gzip",
            Self::Xz => "xz",
            Self::Zstd => "zstd",
            Self::Bzip2 => "bzip2",
        }
    }

    /// Reads every member of `packed`, whose bytes may also be the file `on_disk`.
    pub fn decoder<'a>(
        self,
        packed: impl BufRead + 'a,
        on_disk: Option<&Path>,
        meter: &'a Meter,
    ) -> io::Result<impl Read + 'a> {
        let window = meter.limits.max_window.0;
        let decoder: Box<dyn Read> = match self {
            Self::Gzip => {
                let serial = Members::new(packed, |packed| Ok(GzDecoder::new(packed)), GzDecoder::into_inner)?;
                Box::new(ParallelGzip::new(on_disk, serial, meter))
            }
            Self::Xz => Box::new(Members::new(packed, move |packed| xz(packed, window), XzDecoder::into_inner)?),
            Self::Zstd => Box::new(Members::new(packed, move |packed| zstd(packed, window), zstd::Decoder::finish)?),
            Self::Bzip2 => Box::new(Blocks::new(packed)),
        };
        Ok(meter.unpacked(WindowGuard { decoder, meter }))
    }
}

/// On one thread: the threaded decoder holds whole blocks, of 24 MiB each by default.
fn xz<R: BufRead>(packed: R, window: u64) -> io::Result<XzDecoder<R>> {
    Ok(XzDecoder::new_stream(packed, Stream::new_stream_decoder(window.saturating_add(XZ_STATE_BYTES), 0)?))
}

fn zstd<R: BufRead>(packed: R, window: u64) -> io::Result<zstd::Decoder<'static, R>> {
    let mut decoder = zstd::Decoder::with_buffer(packed)?.single_frame();
    decoder.window_log_max(window.max(1).ilog2().clamp(10, 31))?;
    Ok(decoder)
}

/// Tells a decoder that may not have its window from one that met damage.
struct WindowGuard<'a> {
    decoder: Box<dyn Read + 'a>,
    meter: &'a Meter<'a>,
}

impl Read for WindowGuard<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.decoder.read(buffer).inspect_err(|error| {
            let is_xz = error.get_ref().and_then(|error| error.downcast_ref()) == Some(&stream::Error::MemLimit);
            let zstd_code = (ZSTD_ErrorCode::ZSTD_error_frameParameter_windowTooLarge as usize).wrapping_neg();
            if is_xz || error.to_string() == zstd_safe::get_error_name(zstd_code) {
                let limit = self.meter.limits.max_window;
                self.meter.refuse(format!("its compression needs a larger window than --max-window {limit} allows"));
            }
        })
    }
}

/// One stream after another. Unlike the crates' own readers it allows zeros after each, with
/// which the tar of macOS fills its last block when it writes to a pipe.
struct Members<R, D, Open> {
    decoder: Option<D>,
    open: Open,
    close: fn(D) -> R,
}

impl<R, D, Open: Fn(R) -> io::Result<D>> Members<R, D, Open> {
    fn new(packed: R, open: Open, close: fn(D) -> R) -> io::Result<Self> {
        Ok(Self { decoder: Some(open(packed)?), open, close })
    }
}

impl<R: BufRead, D: Read, Open: Fn(R) -> io::Result<D>> Read for Members<R, D, Open> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(decoder) = &mut self.decoder {
            let read = decoder.read(buffer)?;
            if read > 0 || buffer.is_empty() {
                return Ok(read);
            }
            if let Some(mut packed) = self.decoder.take().map(self.close)
                && skip_zeros(&mut packed)?
            {
                self.decoder = Some((self.open)(packed)?);
            }
        }
        Ok(0)
    }
}

/// Whether anything follows them.
fn skip_zeros(reader: &mut impl BufRead) -> io::Result<bool> {
    loop {
        let bytes = reader.fill_buf()?;
        match bytes.iter().take_while(|byte| **byte == 0).count() {
            0 => return Ok(!bytes.is_empty()),
            zeros => reader.consume(zeros),
        }
    }
}
