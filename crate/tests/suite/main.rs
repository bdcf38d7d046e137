//! The library and the command line, tested from outside. One binary, so that it links once.

mod generate;
mod support;

mod abilities;
#[cfg(feature = "cli")]
mod cli;
mod console;
mod custom;
mod docs;
mod editing;
mod expecting;
mod import;
mod lessons;
#[cfg(all(feature = "cli", target_os = "linux"))]
mod limits;
mod links;
mod pose;
mod properties;
mod reading;
mod released;
mod scenarios;
mod survey;
mod verdicts;
mod waivers;
mod why;
