//! Unreal's binary assets, through to the scenario that an import makes of them.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| keytrace_fuzz::check_import("Content/A.uasset", bytes));
