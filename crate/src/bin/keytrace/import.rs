//! `keytrace import`: walks the paths, and feeds the importer no more of each file than it asks for.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use keytrace::{Importer, Note, NoteKind};

use crate::{Status, source};

/// More of one note's files or names than this would bury the rest.
const MOST_SUBJECTS: usize = 50;
/// Of a pipe, which has no size to ask for.
const MOST_PIPED_BYTES: u64 = 64 << 20;
const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);
const ERASE_LINE: &str = "\r\x1b[K";

#[derive(clap::Args)]
pub struct Arguments {
    /// A project's folder, a folder in it, or .uasset and .ini files
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Merge into this scenario, keeping what was added to it. Its file is not changed
    #[arg(long, value_name = "SCENARIO")]
    merge: Option<String>,
    /// List every file and name in the review, however many
    #[arg(long)]
    verbose: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> io::Result<Status> {
    let base = match arguments.merge.as_deref().map(source::open) {
        Some(None) => return Ok(Status::BadInput),
        base => base.flatten(),
    };
    let mut walk = Walk::new();
    for path in &arguments.paths {
        if let Err(error) = walk.start(path) {
            tell!("{}: error: {error}", path.display());
            return Ok(Status::BadInput);
        }
    }
    let review = walk.finish().review(base.as_ref().map(|link| link.scenario()));
    // The cause of a failure comes last, where it is seen.
    let (failures, notes): (Vec<_>, Vec<_>) =
        review.notes.iter().partition(|it| it.kind == NoteKind::Failed);
    let mut errors = io::stderr().lock();
    for note in notes.into_iter().chain(failures) {
        // Nobody may be reading the review, and the scenario is still wanted.
        let _ =
            print(note, if arguments.verbose { usize::MAX } else { MOST_SUBJECTS }, &mut errors);
    }
    let Some(scenario) = review.scenario else { return Ok(Status::BadInput) };
    let assumed = scenario.assumptions();
    if !assumed.is_empty() {
        let _ = writeln!(
            errors,
            "assumed: what files cannot tell, such as that {}. To confirm a guess, delete its `assumed` field.",
            assumed[0]
        );
    }
    write!(out, "{}", scenario.to_toml())?;
    Ok(Status::Success)
}

fn print(note: &Note, most: usize, out: &mut impl Write) -> io::Result<()> {
    let label = match note.kind {
        NoteKind::Failed => "error",
        NoteKind::Read => "read",
        NoteKind::Merged => "merged",
        NoteKind::Skipped => "warning: skipped",
        NoteKind::Missing => "warning: missing",
        NoteKind::Unknown => "warning: unknown",
        NoteKind::Ignored => "ignored",
        _ => "warning",
    };
    let most = if note.kind == NoteKind::Missing { usize::MAX } else { most };
    let (shown, rest) = note.subjects.split_at(note.subjects.len().min(most));
    let more = (!rest.is_empty()).then(|| format!("and {} more", rest.len()));
    let subjects: Vec<&str> = shown.iter().chain(&more).map(String::as_str).collect();
    match note.kind {
        _ if subjects.is_empty() => writeln!(out, "{label}: {}", note.text),
        NoteKind::Read | NoteKind::Merged => {
            writeln!(out, "{label}: {}: {}", note.text.trim_end_matches('.'), subjects.join(", "))
        }
        _ => subjects.iter().try_for_each(|it| writeln!(out, "{label}: {it}: {}", note.text)),
    }
}

struct Walk {
    importer: Importer,
    /// Real paths, so that no link leads anywhere twice.
    folders: HashSet<PathBuf>,
    files: usize,
    /// When to show progress next. Nothing if standard error is not a terminal.
    next_progress: Option<Instant>,
}

fn name(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/").trim_end_matches('/').into()
}

impl Walk {
    fn new() -> Self {
        let next_progress = io::stderr().is_terminal().then(|| Instant::now() + PROGRESS_INTERVAL);
        Self { importer: Importer::default(), folders: HashSet::new(), files: 0, next_progress }
    }

    /// Fails only if the path is not there.
    fn start(&mut self, path: &Path) -> io::Result<()> {
        if !fs::metadata(path)?.is_dir() {
            self.attempt(path, Self::read);
            return Ok(());
        }
        // The names of folders tell what they are, and `.` or `..` has none.
        let is_named = path.file_name().is_some();
        let mut pending = vec![if is_named { path.to_owned() } else { path.canonicalize()? }];
        // Links wait until the end, so that a folder is known by its own path.
        let mut links = Vec::new();
        while let Some(folder) = pending.pop().or_else(|| links.pop()) {
            self.attempt(&folder, |walk, folder| walk.list(folder, &mut pending, &mut links));
        }
        Ok(())
    }

    fn attempt(&mut self, path: &Path, step: impl FnOnce(&mut Self, &Path) -> io::Result<()>) {
        if let Err(error) = step(self, path) {
            self.importer.skip(&name(path), &format!("It could not be read: {error}."));
        }
    }

    fn list(
        &mut self,
        folder: &Path,
        pending: &mut Vec<PathBuf>,
        links: &mut Vec<PathBuf>,
    ) -> io::Result<()> {
        let real = folder.canonicalize()?;
        if self.folders.contains(&real) || !self.importer.enters(&name(folder)) {
            return Ok(());
        }
        self.folders.insert(real);
        let mut paths =
            folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        paths.sort();
        for path in paths {
            if path.is_dir() {
                if path.is_symlink() { links.push(path) } else { pending.push(path) }
            } else if self.importer.wants(&name(&path)) {
                // Opening a pipe would wait for ever.
                self.attempt(&path, |walk, path| match fs::metadata(path)?.is_file() {
                    true => walk.read(path),
                    false => Err(io::Error::other("it is not a regular file")),
                });
                self.show_progress();
            }
        }
        Ok(())
    }

    fn read(&mut self, path: &Path) -> io::Result<()> {
        let (file, mut bytes) = (File::open(path)?, Vec::new());
        let metadata = file.metadata()?;
        let mut wanted =
            Some(if metadata.is_file() { Importer::FIRST_BYTES as u64 } else { MOST_PIPED_BYTES });
        while let Some(length) = wanted {
            (&file).take(length - bytes.len() as u64).read_to_end(&mut bytes)?;
            // The file may have shrunk since its size was asked for.
            let size =
                if (bytes.len() as u64) < length { bytes.len() as u64 } else { metadata.len() };
            wanted = self.importer.add(&name(path), &bytes, size).map(|length| length as u64);
        }
        Ok(())
    }

    fn show_progress(&mut self) {
        self.files += 1;
        if let Some(next) = self.next_progress.as_mut().filter(|next| **next <= Instant::now()) {
            *next = Instant::now() + PROGRESS_INTERVAL;
            eprint!("{ERASE_LINE}Looked at {} files. Ctrl+C cancels.", self.files);
        }
    }

    fn finish(self) -> Importer {
        if self.next_progress.is_some() {
            eprint!("{ERASE_LINE}");
        }
        self.importer
    }
}
