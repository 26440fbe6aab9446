//! Any text is an error chain: its focus lies inside it, and masking leaves no password in a URL.
#![no_main]

use mgsift::engine::chain;
use mgsift::redact;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let lower = text.to_ascii_lowercase();
    assert!(text.get(chain::read(&lower).focus).is_some(), "{text:?}");
    std::hint::black_box((chain::phrase(text), chain::target(text, &lower), redact::shorten(text, 40)));

    const PASSWORD: &str = "s3cr3tw0rd";
    if !text.contains(PASSWORD) {
        let message = format!("{text} http://admin:{PASSWORD}@proxy.example.com refused");
        assert!(!redact::mask(&message).contains(PASSWORD), "{message:?}");
    }
});
