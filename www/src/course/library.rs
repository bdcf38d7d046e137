//! The built-in course's files, which are fetched when first needed to keep the first load small.

use std::rc::Rc;

use keytrace::internal::lesson::library::{self, CONTENTS, Chapter, Entry, GLOSSARY, Term};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;
use yew::Callback;

use super::Move;

const FOLDER: &str = "lessons/";
pub const UNREACHABLE: &str =
    "The course could not be loaded. Check your connection, and try again.";

/// A file's name, and its text unless fetching it failed.
#[derive(Clone)]
pub struct Arrival(pub String, pub Option<Rc<str>>);

#[derive(Default)]
pub struct Library {
    pub chapters: Vec<Chapter>,
    pub terms: Vec<Term>,
    /// The last fetch failed.
    pub has_failed: bool,
    /// The slug of the lesson to open once it is here.
    pub awaited: Option<String>,
}

async fn text_of(name: &str) -> Option<String> {
    let path = format!("{FOLDER}{name}");
    // A page that is one file carries them within it.
    if let Some(inlined) = gloo::utils::document().get_element_by_id(&path) {
        return inlined.text_content();
    }
    let response = JsFuture::from(gloo::utils::window().fetch_with_str(&path)).await.ok()?;
    let response = Some(response.unchecked_into::<Response>()).filter(Response::ok)?;
    JsFuture::from(response.text().ok()?).await.ok()?.as_string()
}

pub fn fetch(name: String, on: &Callback<Move>) {
    let on = on.clone();
    wasm_bindgen_futures::spawn_local(async move {
        let text = text_of(&name).await.map(Rc::from);
        on.emit(Move::Arrived(Arrival(name, text)));
    });
}

impl Library {
    /// Fetches the contents and the glossary, unless they are here.
    pub fn stock(&mut self, on: &Callback<Move>) {
        self.has_failed = false;
        for (name, is_missing) in
            [(CONTENTS, self.chapters.is_empty()), (GLOSSARY, self.terms.is_empty())]
        {
            if is_missing {
                fetch(name.into(), on);
            }
        }
    }

    pub fn shelve(&mut self, Arrival(name, text): &Arrival) {
        let text = text.as_deref().unwrap_or_default();
        if name == CONTENTS && self.chapters.is_empty() {
            self.chapters = library::contents(text);
            self.has_failed |= self.chapters.is_empty();
        } else if name == GLOSSARY && self.terms.is_empty() {
            self.terms = library::glossary(text);
            self.has_failed |= self.terms.is_empty();
        }
    }

    /// Every lesson and puzzle, in the course's order.
    pub fn entries(&self) -> Vec<&Entry> {
        self.chapters.iter().flat_map(|chapter| &chapter.entries).collect()
    }

    /// An entry's number, and how many there are, with lessons and puzzles counted apart.
    pub fn number(&self, entry: &Entry) -> (usize, usize) {
        let mut alike = self.entries();
        alike.retain(|other| other.is_puzzle() == entry.is_puzzle());
        (alike.iter().take_while(|other| other.slug != entry.slug).count() + 1, alike.len())
    }

    pub fn has_lesson(&self, slug: &str) -> bool {
        self.entries().iter().any(|entry| entry.slug == slug)
    }
}
