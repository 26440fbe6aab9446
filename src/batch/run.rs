//! Works out what is left to do, and does it on a fixed number of threads.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::panic;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::job::{Job, Settings};
use super::record::{Manifest, Record, SCHEMA_VERSION};
use super::store::Writer;
use super::summary::Summary;
use super::{Error, Shard, find};
use crate::archive::Progress;

/// As much as the main thread has, on which a single analysis runs.
const STACK_BYTES: usize = 8 << 20;

/// A batch that is ready to run.
pub struct Plan<'a> {
    pub jobs: Vec<Job>,
    settings: Settings<'a>,
    settings_digest: String,
    manifest: Manifest,
    writer: Writer,
}

impl<'a> Plan<'a> {
    /// With `force`, nothing that an earlier run left in `out` counts as done.
    pub fn new(
        paths: &[PathBuf],
        out: &Path,
        shard: Shard,
        settings: Settings<'a>,
        force: bool,
    ) -> Result<Self, Error> {
        let found = find::inputs(paths)?;
        let writer = Writer::open(out, shard)?;
        let settings_digest = settings.digest();
        let own_key = |path: &Path| Some(found.key(path)).filter(|key| shard.takes(key));
        let job = |(path, parts): (&PathBuf, &Vec<PathBuf>)| {
            let mut job = Job::new(path, parts, &own_key(path)?, &writer.store, &settings);
            job.done.take_if(|done| force || done.settings != settings_digest);
            Some(job)
        };
        let jobs: Vec<_> = found.inputs.par_iter().filter_map(job).collect();
        let passed_over = found.passed_over.iter().filter_map(|path| own_key(path));
        let manifest = Manifest {
            schema_version: SCHEMA_VERSION,
            shards: [shard].into(),
            inputs: jobs.iter().map(|job| (job.name.clone(), job.label.clone())).collect(),
            passed_over: passed_over.map(|key| settings.label(&key)).collect(),
        };
        jobs.iter().filter(|job| !job.is_done()).try_for_each(|job| writer.forget(&job.name))?;
        // An anonymized report has another name, and must not lie beside the one that it replaces.
        let other_way = Settings { anonymize: !settings.anonymize, ..settings };
        for job in jobs.iter().filter(|job| !job.is_done()) {
            let source = job.path.to_string_lossy();
            for twin in [&*found.key(&job.path), &*source].map(|key| other_way.file_name(key)) {
                let is_own =
                    |record: Record| record.source == other_way.label(&source) || record.stamp == job.stamp.digest;
                if writer.store.record(&twin).is_ok_and(is_own) {
                    writer.remove_result(&twin)?;
                }
            }
        }
        writer.write_manifest(&manifest)?;
        Ok(Self { jobs, settings, settings_digest, manifest, writer })
    }

    /// `progress` is told of the bytes read, and `finished` of each input that this run is through with.
    pub fn run(
        self,
        threads: NonZeroUsize,
        progress: Progress,
        finished: &(dyn Fn() + Sync),
    ) -> Result<Summary, Error> {
        // With the largest first, no thread is left alone with a long job at the end.
        let mut queue: Vec<_> = self.jobs.iter().filter(|job| !job.is_done()).collect();
        queue.sort_by_key(|job| Reverse(job.bytes()));
        let (total, next) = (queue.iter().map(|job| job.bytes()).sum(), AtomicUsize::new(0));
        let work = || -> Result<Vec<_>, Error> {
            let (own_thread, mut records) = (pool(1)?, Vec::new());
            while let Some(job) = queue.get(next.fetch_add(1, Relaxed)) {
                let share = threads_for(job.bytes(), total, threads.get());
                let wider = (share > 1).then(|| pool(share)).transpose()?;
                let (record, reports) = wider
                    .as_ref()
                    .unwrap_or(&own_thread)
                    .install(|| job.analyze(&self.settings, &self.settings_digest, progress));
                // A full disk fails every input, so the other threads stop too.
                self.writer
                    .write_result(&job.name, &record, &reports)
                    .inspect_err(|_| next.store(queue.len(), Relaxed))?;
                records.push((job.name.clone(), record));
                finished();
            }
            Ok(records)
        };
        let fresh: Result<Vec<_>, Error> = std::thread::scope(|scope| {
            let workers: Vec<_> = (0..threads.get().min(queue.len())).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .map(|worker| worker.join().unwrap_or_else(|panic| panic::resume_unwind(panic)))
                .collect()
        });
        let earlier = self.jobs.into_iter().filter_map(|job| Some((job.name, job.done?)));
        let records: BTreeMap<_, _> = fresh?.into_iter().flatten().chain(earlier).collect();
        let summary = Summary::new(&self.manifest, records);
        self.writer.finish(&summary)?;
        Ok(summary)
    }
}

/// One input a thread is the fastest, but an input that is most of the work gets its share of the threads.
fn threads_for(bytes: u64, total: u64, threads: usize) -> usize {
    (bytes as f64 / total.max(1) as f64 * threads as f64).round().max(1.0) as usize
}

fn pool(threads: usize) -> Result<ThreadPool, Error> {
    Ok(ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES).build()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lone_input_gets_every_thread_and_one_of_many_gets_one() {
        assert_eq!(threads_for(900, 900, 8), 8);
        assert_eq!(threads_for(450, 900, 8), 4);
        assert_eq!(threads_for(10, 900, 8), 1);
        assert_eq!(threads_for(0, 0, 8), 1);
    }
}
