//! Scripts and console commands, against a setup that has something of every kind to name.
#![no_main]

use std::sync::LazyLock;

use keytrace::Scenario;
use keytrace::internal::{Command, Strictness, completions};
use keytrace_fuzz::check_refusal;

static SCENE: LazyLock<Scenario> =
    LazyLock::new(|| Scenario::parse(include_str!("../everything.toml")).unwrap());

libfuzzer_sys::fuzz_target!(|text: &str| {
    let names = &SCENE.parts().setup.names;
    let typed = text.lines().last().unwrap_or_default();
    let typed = typed.trim_start_matches(|it: char| it.is_ascii_digit());
    completions(typed, names);
    match Command::parse(typed, names) {
        Ok(command) => assert_eq!(Command::parse(&command.text(names), names), Ok(command)),
        Err(fault) => assert!(typed.is_char_boundary(fault.at)),
    }
    match SCENE.with_script(text) {
        Ok(scenario) => {
            let script = &scenario.parts().script;
            let again = SCENE.with_script(&script.text(names, Strictness::Recording)).unwrap();
            assert_eq!(&again.parts().script, script);
            if script.end() < 200 {
                scenario.run().for_each(drop);
            }
        }
        Err(error) => check_refusal(text, &error),
    }
});
