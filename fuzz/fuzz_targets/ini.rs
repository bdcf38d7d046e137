//! Unreal's config files, through to the scenario that an import makes of them.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    keytrace_fuzz::check_import("Config/DefaultInput.ini", bytes)
});
