//! Whole scenarios, in TOML or JSON.
#![no_main]

use keytrace::Scenario;
use keytrace_fuzz::{check_refusal, check_scenario};

libfuzzer_sys::fuzz_target!(|text: &str| match Scenario::parse(text) {
    Ok(scenario) => check_scenario(&scenario),
    Err(error) => check_refusal(text, &error),
});
