#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fourpost_fuzz::game(bytes));
