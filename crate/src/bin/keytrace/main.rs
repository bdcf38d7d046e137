//! The command line.

mod source;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use keytrace::Link;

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
    /// Say whether each scenario's `expect` holds
    Check {
        #[arg(required = true, value_name = "SCENARIO")]
        scenarios: Vec<String>,
    },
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
        Command::Check { scenarios } => check(&scenarios, &mut out),
        Command::Link { scenario, base } => link(&scenario, &base, &mut out),
    };
    let status = match result.and_then(|status| out.flush().map(|()| status)) {
        Ok(status) => status,
        // The reader has seen enough, as with `| head`.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Status::Success,
        Err(error) => {
            eprintln!("error: cannot write the output: {error}");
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
    unmet
        .iter()
        .for_each(|difference| eprintln!("{}: unmet: {difference}", source::label(argument)));
    Ok(if unmet.is_empty() { Status::Success } else { Status::Unmet })
}

fn check(arguments: &[String], out: &mut impl Write) -> io::Result<Status> {
    let mut worst = Status::Success;
    for argument in arguments {
        let label = source::label(argument);
        match source::open(argument).map(|link| link.scenario().check()) {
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

fn link(argument: &str, base: &str, out: &mut impl Write) -> io::Result<Status> {
    let Some(link) = source::open(argument) else { return Ok(Status::BadInput) };
    let url = link.url(base);
    writeln!(out, "{url}")?;
    if url.len() > Link::SAFE_LENGTH {
        eprintln!(
            "warning: this link has {} characters, and chat programs may cut it past {}.",
            url.len(),
            Link::SAFE_LENGTH
        );
    }
    Ok(Status::Success)
}
