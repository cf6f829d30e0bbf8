//! Arbitrary sequences of C calls, judged by the tests' model. `make fuzz` runs it.
#![no_main]

#[path = "../suite"]
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
mod suite {
    pub mod calls;
    pub mod kit;
    pub mod oracle;
}
use suite::{calls, kit, oracle};

libfuzzer_sys::fuzz_target!(|script: &[u8]| calls::play(script));
