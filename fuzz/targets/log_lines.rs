//! Any bytes are a log: every line parses, and the digest points only at lines that exist.
#![no_main]

use std::sync::{Arc, LazyLock};

use mgsift::index::logs::line::{self, Line};
use mgsift::index::{Builder, Interest, Watch};
use mgsift::pattern::Pattern;

static INTEREST: LazyLock<Interest> = LazyLock::new(|| {
    let pattern = Arc::new(Pattern::new(r"dial tcp (?<host>\S+)"));
    Interest { watches: vec![Watch { sources: vec!["*".to_owned()], pattern }], context: true, ..Interest::default() }
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let lines = bytes.split_inclusive(|byte| *byte == b'\n').count();
    for text in bytes.split(|byte| *byte == b'\n') {
        let line = Line::parse(text);
        std::hint::black_box((line.time(), line.level(), line::template(line.message())));
    }
    let builder = Builder::new(&INTEREST);
    builder.add("host_service_logs/masters/kubelet_service.log", bytes);
    for log in builder.finish().iter().flatten().flat_map(|index| &index.logs) {
        let digest = &log.digest;
        assert_eq!(digest.lines, lines);
        let errors = digest.errors.iter().map(|error| &error.sample);
        let mut samples = errors.chain(digest.hits.iter().map(|hit| &hit.sample)).chain(&digest.tail);
        assert!(samples.all(|sample| (1..=lines).contains(&sample.line)));
    }
});
