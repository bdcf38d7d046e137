//! What the names of files and folders tell.

/// Beside `Content`, these hold copies, cooked assets and caches.
const GENERATED: [&str; 5] =
    ["Saved", "Intermediate", "DerivedDataCache", "Binaries", "node_modules"];
/// Inside `Content`, these hold a file for each actor of a level.
const LEVEL_PARTS: [&str; 2] = ["__ExternalActors__", "__ExternalObjects__"];
const CONFIGS: [&str; 3] = ["Input", "Game", "Engine"];
/// A browser follows links without saying so, and only their depth gives a loop away.
const MOST_DEPTH: usize = 40;

pub fn leaf(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

pub fn parent(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(parent, _)| parent)
}

pub fn stem(path: &str) -> &str {
    leaf(path).rsplit_once('.').map_or(leaf(path), |(stem, _)| stem)
}

pub fn without_prefix<'a>(text: &'a str, start: &str) -> Option<&'a str> {
    let (head, rest) = text.split_at_checked(start.len())?;
    head.eq_ignore_ascii_case(start).then_some(rest)
}

pub fn without_suffix<'a>(text: &'a str, end: &str) -> Option<&'a str> {
    let (rest, tail) = text.split_at_checked(text.len().checked_sub(end.len())?)?;
    tail.eq_ignore_ascii_case(end).then_some(rest)
}

pub fn is_among(word: &str, words: &[&str]) -> bool {
    words.iter().any(|other| other.eq_ignore_ascii_case(word))
}

pub fn has_extension(path: &str, extension: &str) -> bool {
    without_suffix(path, extension).is_some_and(|rest| rest.ends_with('.'))
}

pub fn has_part(path: &str, part: &str) -> bool {
    path.split('/').any(|other| other.eq_ignore_ascii_case(part))
}

/// Whether `path` is `folder` or lies inside it.
pub fn is_within(path: &str, folder: &str) -> bool {
    without_prefix(path, folder).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

pub fn is_project_file(path: &str) -> bool {
    // macOS leaves a `._` twin of each file in archives and on foreign disks.
    !leaf(path).starts_with("._")
        && ["uasset", "ini", "uproject"].iter().any(|it| has_extension(path, it))
}

/// Why the engine would not apply this config file on every platform.
pub fn unused_config(path: &str) -> Option<&'static str> {
    let (name, folder) = (stem(path), parent(path));
    let is_config = |folder| leaf(folder).eq_ignore_ascii_case("Config");
    let name = without_prefix(name, "Default").unwrap_or(name);
    if !has_extension(path, "ini") {
        None
    } else if !is_among(name, &CONFIGS)
        && (is_config(folder) || is_config(parent(folder)))
        && CONFIGS.iter().any(|it| name.contains(it) && !name.contains("Gameplay"))
        && !path.contains(".Default")
    {
        Some(
            "Not the project's own DefaultInput, DefaultGame or DefaultEngine. Give it by itself to have it read.",
        )
    } else {
        None
    }
}

/// The minor version in a `.uproject` file's `"EngineAssociation": "5.4"`.
pub fn engine(project: &str) -> Option<u32> {
    let version = project.split_once("\"EngineAssociation\"")?.1.split('"').nth(1)?;
    version.strip_prefix("5.")?.split('.').next()?.parse().ok()
}

/// The folders at which walks began.
#[derive(Debug, Default)]
pub struct Folders(Vec<String>);

impl Folders {
    /// Gives the cause if the folder is to be left out.
    pub fn enter(&mut self, folder: &str) -> Option<&'static str> {
        let Some(root) = self.root_of(parent(folder)) else {
            self.0.extend(self.root_of(folder).is_none().then(|| folder.into()));
            return None;
        };
        let (name, walked) = (leaf(folder), &folder[parent(root).len()..]);
        if walked.matches('/').count() > MOST_DEPTH {
            Some("Nested too deep, perhaps by a link that loops.")
        } else if is_among(name, &LEVEL_PARTS) {
            Some("Holds only the actors of levels.")
        } else if name.starts_with('.')
            || (is_among(name, &GENERATED) && !has_part(walked, "Content"))
        {
            Some("Holds only copies and caches.")
        } else {
            None
        }
    }

    /// The walk that took in all of this folder.
    pub fn root_of(&self, folder: &str) -> Option<&str> {
        self.0.iter().map(String::as_str).find(|root| is_within(folder, root))
    }

    pub fn first(&self) -> Option<&str> {
        self.0.first().map(String::as_str)
    }
}
