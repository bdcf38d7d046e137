//! Opens the SCENARIO argument: a file, standard input or a link.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use keytrace::internal::lesson::{files, library};
use keytrace::internal::limits;
use keytrace::{Link, Problem, Scenario};

fn is_link(argument: &str) -> bool {
    !Path::new(argument).exists() && (Link::is_link(argument) || argument.contains("://"))
}

/// What to call the argument in a message.
pub fn label(argument: &str) -> &str {
    match argument {
        "-" => "<stdin>",
        _ if is_link(argument) => "<link>",
        path => path,
    }
}

/// Prints every error and warning to standard error, and gives nothing if there were errors.
pub fn open(argument: &str) -> Option<Link> {
    let label = label(argument);
    let fail = |message: &dyn std::fmt::Display| tell!("{label}: error: {message}");
    let report = |severity, problems: &[Problem]| {
        for Problem { line, column, message, .. } in problems {
            tell!("{label}:{line}:{column}: {severity}: {message}");
        }
    };
    if let Some(slug) = library::linked(argument).filter(|_| !Path::new(argument).exists()) {
        let scenario = files::lesson(slug).and_then(|text| text.parse().ok());
        return scenario.map(Link::new).or_else(|| {
            fail(&format!("There is no built-in lesson called `{slug}`."));
            None
        });
    }
    let text = if is_link(argument) {
        argument.to_owned()
    } else {
        read(argument).inspect_err(|error| fail(error)).ok()?
    };
    let link = if is_link(argument) || Link::is_link(&text) {
        Link::parse(&text).inspect_err(|error| fail(error)).ok()?
    } else {
        Link::new(
            Scenario::parse(&text).inspect_err(|error| report("error", error.problems())).ok()?,
        )
    };
    report("warning", link.scenario().warnings());
    for (frame, command) in link.scenario().parts().script.stale().take(limits::PROBLEMS) {
        tell!(
            "{label}: warning: `{frame} {command}` names something that the setup does not have, and does nothing."
        );
    }
    Some(link)
}

fn read(argument: &str) -> io::Result<String> {
    let input: Box<dyn Read> =
        if argument == "-" { Box::new(io::stdin()) } else { Box::new(File::open(argument)?) };
    // Enough for the library to see that a text is too large, even in UTF-16.
    let mut bytes = Vec::new();
    input.take(2 * limits::TEXT_BYTES as u64 + 4).read_to_end(&mut bytes)?;
    // This follows a byte-order mark, and so reads UTF-16 too.
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    match text.find(char::REPLACEMENT_CHARACTER).filter(|_| is_malformed) {
        Some(at) => {
            let line = text[..at].matches('\n').count() + 1;
            Err(io::Error::other(format!(
                "Line {line} is not valid UTF-8. Save the file as UTF-8."
            )))
        }
        None => Ok(text.into_owned()),
    }
}
