//! Undoes one layer of packing after another, until what is left is a file for the visitor.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::PathBuf;

use super::buffer::Buffer;
use super::feed::{Feed, PIECE_BYTES};
use super::packing::{Codec, Packing, TAR_BLOCK};
use super::split::Joined;
use super::{Piece, Plan, Visitor, names, tar, zip};
use crate::model::{Problem, ProblemKind};

/// How much of a file a visitor sees in order to tell what it is.
pub const TELLING_BYTES: usize = 64 << 10;
/// A compressed file up to this size is decoded by a worker, not by the thread that reads.
const DEFERRED_BYTES: u64 = 16 << 20;

/// The input itself, or an entry in it.
pub struct Item<F> {
    pub path: String,
    pub size: Option<u64>,
    /// The layers of packing around it.
    pub depth: u8,
    pub is_input: bool,
    /// A file of just these bytes, which allows seeking.
    pub on_disk: Option<PathBuf>,
    plan: Option<Plan<F>>,
}

impl<F> Item<F> {
    pub fn input(name: &str) -> Self {
        Self { path: name.to_owned(), size: None, depth: 0, is_input: true, on_disk: None, plan: None }
    }

    /// The path of an entry of this archive.
    pub fn path_of(&self, name: &str) -> String {
        names::inside(if self.is_input { "" } else { &self.path }, name)
    }

    pub fn sized(self, size: u64) -> Self {
        Self { size: Some(size), ..self }
    }

    pub fn is_planned(&self) -> bool {
        !matches!(self.plan, None | Some(Plan::Skip))
    }
}

impl<V: Visitor> Feed<'_, '_, V> {
    /// `None` for an entry that need not be opened. The visitor hears of entries in the order of these calls.
    pub fn admit(self, path: String, depth: u8) -> Option<Item<V::File>> {
        if names::is_litter(&path) {
            return None;
        }
        let is_sealed = names::is_sealed(&path);
        let plan = (is_sealed || !names::suggests_archive(&path)).then(|| self.pass.visitor.plan(&path));
        let item = Item { path, size: None, depth, is_input: false, on_disk: None, plan };
        (!is_sealed || item.is_planned()).then_some(item)
    }

    /// Unpacks one file on disk, or the parts of a split one.
    pub fn unpack_files(self, mut item: Item<V::File>, parts: &[PathBuf]) -> io::Result<()> {
        let (file, later) = (File::open(&parts[0])?, parts[1..].iter());
        let metadata = file.metadata()?;
        if parts.len() == 1 && metadata.is_file() {
            (item.size, item.on_disk) = (Some(metadata.len()), Some(parts[0].clone()));
        }
        self.unpack(item, &mut self.pass.meter.packed(Joined { file, later }))
    }

    /// `reader` must repeat an error. Any that this returns is that of `reader`.
    pub fn unpack(self, mut item: Item<V::File>, reader: &mut dyn Read) -> io::Result<()> {
        // Each read has a cost of its own, so a small file that is wanted is read at once.
        let small = item.size.filter(|size| item.is_planned() && *size < PIECE_BYTES as u64);
        let wanted = small.map_or(0, |size| size as usize).max(TAR_BLOCK);
        let mut head = Buffer::starting_with(&[], wanted + 1);
        let result = head.fill(reader, wanted);
        let packing =
            Packing::of(&head[..head.len().min(TAR_BLOCK)]).filter(|_| item.is_input || !names::is_sealed(&item.path));
        let (meter, limit) = (self.pass.meter, self.pass.meter.limits.max_nesting);
        match packing {
            None if item.is_input && head.is_empty() => result.map(|_| meter.refuse("it is empty".to_owned())),
            None => self.deliver(item, head, reader).and(result.map(drop)),
            Some(Packing::Unsupported(advice)) if item.is_input => {
                meter.refuse(advice.to_owned());
                Ok(())
            }
            Some(Packing::Unsupported(advice)) => {
                let kind = if item.is_planned() { ProblemKind::Damaged } else { ProblemKind::Skipped };
                self.problem(Problem::new(kind, &item.path, advice));
                self.withdraw(&mut item);
                Ok(())
            }
            Some(_) if item.depth >= limit => {
                meter.refuse(format!("it has more layers of packing than --max-nesting {limit} allows"));
                Ok(())
            }
            Some(Packing::Compressed(codec)) => {
                if item.size.is_none_or(|size| size > DEFERRED_BYTES) || item.plan.is_none() || item.on_disk.is_some() {
                    self.decode(item, codec, head.chain(BufReader::with_capacity(PIECE_BYTES, reader)));
                    return Ok(());
                }
                head.make_room(item.size.unwrap_or(0) as usize);
                let result = head.fill(reader, usize::MAX);
                self.run(head.footprint(), move |feed| feed.decode(item, codec, &*head));
                result.map(drop)
            }
            Some(Packing::Tar) => {
                self.withdraw(&mut item);
                // The buffer is for headers; larger reads pass it by, which saves a copy.
                tar::read(self, &item, &mut head.chain(BufReader::new(reader)));
                Ok(())
            }
            Some(Packing::Zip) => {
                self.withdraw(&mut item);
                zip::read(self, &item, &mut head.chain(reader))
            }
        }
    }

    fn decode(self, mut item: Item<V::File>, codec: Codec, packed: impl BufRead) {
        let (path, on_disk) = (item.path.clone(), item.on_disk.take());
        let item = Item { size: None, depth: item.depth + 1, ..item };
        let result = codec
            .decoder(packed, on_disk.as_deref(), self.pass.meter)
            .and_then(|mut decoder| self.unpack(item, &mut decoder));
        if let Err(error) = result {
            self.problem(Problem::damaged(
                &path,
                format!("its {} data is damaged or cut short ({error})", codec.name()),
            ));
        }
    }

    fn deliver(self, item: Item<V::File>, mut head: Buffer, reader: &mut dyn Read) -> io::Result<()> {
        let visitor = self.pass.visitor;
        let (mut plan, mut result) = (item.plan.unwrap_or_else(|| visitor.plan(&item.path)), Ok(false));
        if matches!(plan, Plan::Skip) {
            result = head.fill(reader, TELLING_BYTES);
            plan = visitor.plan_by_content(&item.path, &head);
            if matches!(plan, Plan::Skip) && !item.is_input && names::suggests_archive(&item.path) {
                self.problem(Problem::damaged(&item.path, "it is named like an archive, but does not begin like one"));
            }
        }
        self.file(&item.path, plan, item.size, head, reader).and(result.map(drop))
    }

    /// A visitor that asked for what turns out to be an archive is told that no bytes will come.
    fn withdraw(self, item: &mut Item<V::File>) {
        if let Some(Plan::Whole(file) | Plan::Lines(file)) = item.plan.take() {
            self.pass.visitor.visit(&file, Piece { bytes: &[], number: 0, is_last: true, is_cut: false });
        }
    }
}
