//! Lists `lessons/` for the command line, so that adding a lesson takes no code.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let (Some(out), Some(_)) = (env::var_os("OUT_DIR"), env::var_os("CARGO_FEATURE_CLI")) else {
        return Ok(());
    };
    println!("cargo::rerun-if-changed=lessons");
    let mut rows = Vec::new();
    for entry in fs::read_dir("lessons")? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.ends_with(".toml") || name.ends_with(".md") {
            let path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/lessons/\", {name:?})");
            rows.push(format!("({name:?}, include_str!({path})),\n"));
        }
    }
    rows.sort();
    fs::write(Path::new(&out).join("lessons.rs"), format!("[{}]", rows.concat()))
}
