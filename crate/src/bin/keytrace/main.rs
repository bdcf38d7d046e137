//! The command line.

/// Like `eprintln!`, which would panic once nobody reads standard error, as after `2>&1 | head`.
macro_rules! tell {
    ($($message:tt)*) => {{
        use std::io::Write;
        let _ = writeln!(std::io::stderr(), $($message)*);
    }};
}

mod import;
mod source;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use keytrace::internal::lesson;
use keytrace::{Link, Scenario};

/// Where links point, unless `--base` is given.
const DEFAULT_BASE: &str = match option_env!("KEYTRACE_PUBLIC_URL") {
    Some(address) => address,
    None => "http://127.0.0.1:8080/",
};

/// Shows where every key went and why, in a model of Unreal's Enhanced Input and CommonUI.
#[derive(Parser)]
#[command(
    version,
    after_help = "SCENARIO is a TOML or JSON file, `-` for standard input, or a share link.\n\
    Exit status: 0 for success, 1 for an unmet `expect`, 2 for bad input."
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print a scenario's trace
    Run {
        scenario: String,
        /// Print one JSON object a line
        #[arg(long)]
        json: bool,
    },
    /// Explain why an action, a widget, a listener or an ability did or did not fire, with proven fixes
    Why {
        scenario: String,
        /// An action, a legacy mapping, a widget, a listener or an ability
        name: String,
        /// Only for the key stroke at this frame
        #[arg(long, value_name = "N")]
        frame: Option<u32>,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Print who would get each key
    Keys {
        scenario: String,
        /// For the state after this frame of the script
        #[arg(long, value_name = "N", default_value_t = 0)]
        frame: u32,
        /// Print one JSON object a line
        #[arg(long)]
        json: bool,
    },
    /// Print the likely faults in a setup
    Warnings {
        scenario: String,
        /// Print one JSON object a line
        #[arg(long)]
        json: bool,
    },
    /// Say whether each scenario's `expect` holds, and play its lesson to the end
    Check {
        #[arg(required = true, value_name = "SCENARIO")]
        scenarios: Vec<String>,
    },
    /// Print a scenario made from an Unreal project's files, with a review on standard error
    Import(import::Arguments),
    /// Print a scenario's share link
    Link {
        scenario: String,
        /// The address of the page that will open it
        #[arg(long, value_name = "URL", default_value = DEFAULT_BASE)]
        base: String,
    },
}

/// The exit status. A later variant outranks an earlier one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Success = 0,
    Unmet = 1,
    BadInput = 2,
}

fn main() -> ExitCode {
    let mut out = BufWriter::new(io::stdout().lock());
    let result = match Arguments::parse().command {
        Command::Run { scenario, json } => run(&scenario, json, &mut out),
        Command::Why { scenario, name, frame, json } => {
            why(&scenario, &name, frame, json, &mut out)
        }
        Command::Keys { scenario, frame, json } => list(
            &scenario,
            json,
            &mut out,
            |it| it.key_map(frame),
            |it| {
                let mark = if it.assumed.is_empty() { "" } else { " (assumed)" };
                format!("{:<28} {}{mark}", it.key, it.text)
            },
        ),
        Command::Warnings { scenario, json } => {
            list(&scenario, json, &mut out, Scenario::lint, |it| {
                format!("{} [{}]", it.text, it.rule)
            })
        }
        Command::Check { scenarios } => check(&scenarios, &mut out),
        Command::Import(arguments) => import::run(&arguments, &mut out),
        Command::Link { scenario, base } => link(&scenario, &base, &mut out),
    };
    let status = match result.and_then(|status| out.flush().map(|()| status)) {
        Ok(status) => status,
        // The reader has seen enough, as with `| head`.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Status::Success,
        Err(error) => {
            tell!("error: cannot write the output: {error}");
            Status::BadInput
        }
    };
    ExitCode::from(status as u8)
}

fn run(argument: &str, json: bool, out: &mut impl Write) -> io::Result<Status> {
    let Some(link) = source::open(argument) else { return Ok(Status::BadInput) };
    let scenario = link.scenario();
    if json {
        scenario.run().try_for_each(|event| writeln!(out, "{}", serde_json::to_string(&event)?))?;
    } else {
        scenario.narrate().try_for_each(|line| writeln!(out, "{line}"))?;
    }
    out.flush()?;
    let unmet = scenario.check().unwrap_or_default();
    unmet.iter().for_each(|difference| tell!("{}: unmet: {difference}", source::label(argument)));
    Ok(if unmet.is_empty() { Status::Success } else { Status::Unmet })
}

fn why(
    argument: &str,
    name: &str,
    frame: Option<u32>,
    json: bool,
    out: &mut impl Write,
) -> io::Result<Status> {
    let Some(link) = source::open(argument) else { return Ok(Status::BadInput) };
    match link.scenario().why(name, frame) {
        Ok(answer) if json => writeln!(out, "{}", serde_json::to_string(&answer)?)?,
        Ok(answer) => write!(out, "{answer}")?,
        Err(error) => {
            tell!("{}: error: {error}", source::label(argument));
            return Ok(Status::BadInput);
        }
    }
    Ok(Status::Success)
}

/// Prints a line for each item that `find` gives.
fn list<T: serde::Serialize>(
    argument: &str,
    json: bool,
    out: &mut impl Write,
    find: impl FnOnce(&Scenario) -> Vec<T>,
    describe: impl Fn(&T) -> String,
) -> io::Result<Status> {
    let Some(link) = source::open(argument) else { return Ok(Status::BadInput) };
    for item in find(link.scenario()) {
        writeln!(out, "{}", if json { serde_json::to_string(&item)? } else { describe(&item) })?;
    }
    Ok(Status::Success)
}

fn check(arguments: &[String], out: &mut impl Write) -> io::Result<Status> {
    let mut worst = Status::Success;
    for argument in arguments {
        let label = source::label(argument);
        match source::open(argument).map(|link| faults(link.scenario())) {
            None => worst = Status::BadInput,
            Some(None) => writeln!(out, "valid  {label} (it has no `expect`)")?,
            Some(Some(unmet)) if unmet.is_empty() => writeln!(out, "ok     {label}")?,
            Some(Some(unmet)) => {
                worst = worst.max(Status::Unmet);
                writeln!(out, "FAILED {label}\n  {}", unmet.join("\n  "))?;
            }
        }
        out.flush()?;
    }
    Ok(worst)
}

/// What is unmet in a scenario's `expect` and wrong with its lesson, if it has either.
fn faults(scenario: &Scenario) -> Option<Vec<String>> {
    let in_lesson = scenario.lesson().map(|_| lesson::check(scenario, &lesson::files::has));
    [scenario.check(), in_lesson].into_iter().flatten().reduce(|a, b| [a, b].concat())
}

fn link(argument: &str, base: &str, out: &mut impl Write) -> io::Result<Status> {
    let Some(link) = source::open(argument) else { return Ok(Status::BadInput) };
    let url = link.url(base);
    writeln!(out, "{url}")?;
    if url.len() > Link::SAFE_LENGTH {
        tell!(
            "warning: this link has {} characters, and chat programs may cut it past {}.",
            url.len(),
            Link::SAFE_LENGTH
        );
    }
    Ok(Status::Success)
}
