//! Editing without the text: one form for any table, and the controls that open it from a panel.

mod field;
mod key;
mod panel;
mod text;

use keytrace::internal::{Change, Edit, Path, form};
use web_sys::{Event, HtmlInputElement, KeyboardEvent};
use yew::prelude::*;

use crate::browser;
use crate::state::{Action, FormAction};
pub use panel::FormPanel;

/// Lets a panel edit what it lists. Given as context; without it, panels only show.
#[derive(Clone, Default, PartialEq)]
pub struct Editing {
    pub on_action: Option<Callback<Action>>,
    pub on_focus_game: Callback<()>,
    /// The table whose form is open.
    pub open: Option<Path>,
}

#[hook]
pub fn use_editing() -> Editing {
    use_context::<Editing>().unwrap_or_default()
}

/// An element's id, from what it edits.
fn id(path: &[(&str, Option<usize>)]) -> String {
    let part = |(key, index): &(&str, Option<usize>)| {
        index.map_or(format!("-{key}"), |index| format!("-{key}-{index}"))
    };
    std::iter::once("edit".into()).chain(path.iter().map(part)).collect()
}

fn change(change: Change) -> Action {
    Action::Edit(Edit::Form(change))
}

fn open(path: Path) -> Action {
    Action::Form(FormAction::Open(path))
}

/// Every button of the forms, so that its code is there once.
#[derive(Default)]
struct Button<'a> {
    class: &'static str,
    text: &'a str,
    /// What it is called, where its text does not say enough.
    name: Option<String>,
    id: Option<String>,
    /// It is a switch, in this state.
    checked: Option<bool>,
    pressed: Option<bool>,
    help: Option<String>,
    /// The id of the form that it opens.
    opens: Option<String>,
}

impl Editing {
    /// With no action it is disabled, but keeps the keyboard if it has it.
    fn button(&self, button: Button, action: Option<Action>) -> Html {
        let Some(on_action) = self.on_action.clone() else { return Html::default() };
        let flag = |flag: Option<bool>| flag.map(|flag| flag.to_string());
        html! {
            <button
                class={button.class} id={button.id} aria-label={button.name.clone()} title={button.name} aria-describedby={button.help} data-opens={button.opens}
                role={button.checked.map(|_| "switch")} aria-checked={flag(button.checked)} aria-pressed={flag(button.pressed)}
                aria-disabled={action.is_none().then_some("true")} onclick={move |_| action.iter().for_each(|action| on_action.emit(action.clone()))}
            >{button.text}</button>
        }
    }

    /// A name that opens its form.
    pub fn opener(&self, path: Path, text: &str, is_strong: bool) -> Html {
        if self.on_action.is_none() {
            return html! { <span class={classes!("name", is_strong.then_some("strong"))}>{text}</span> };
        }
        let button = Button {
            class: if is_strong { "name opener strong" } else { "name opener" },
            text,
            name: Some(format!("Edit {text}")),
            opens: Some(id(&path)),
            pressed: Some(self.open.as_ref() == Some(&path)),
            ..Button::default()
        };
        self.button(button, Some(open(path)))
    }

    /// A button for each sort of item that can be added to a list.
    pub fn adders(&self, list: Path) -> Html {
        let add = |(noun, item): (String, String)| {
            self.tool(
                "small add",
                &format!("+ {noun}"),
                format!("Add {noun}"),
                change(Change::Append(list.clone(), item)),
            )
        };
        form::starters(&list).into_iter().map(add).collect()
    }

    /// Opens the form that lists everything, or closes whichever is open.
    pub fn builder(&self) -> Html {
        let action =
            if self.open.is_some() { Action::Form(FormAction::Close) } else { open(Path::new()) };
        let (pressed, opens) = (Some(self.open.is_some()), Some(id(&[])));
        self.button(Button { text: "Build", pressed, opens, ..Button::default() }, Some(action))
    }

    /// Flips a flag.
    pub fn switch(&self, path: Path, name: String, is_on: bool) -> Html {
        let button =
            Button { class: "flip", name: Some(name), checked: Some(is_on), ..Button::default() };
        self.button(button, Some(change(Change::Set(path, (!is_on).to_string()))))
    }

    /// A button that does one thing.
    pub fn tool(&self, class: &'static str, text: &str, name: String, action: Action) -> Html {
        self.button(Button { class, text, name: Some(name), ..Button::default() }, Some(action))
    }
}

/// Ctrl+Z, and Ctrl+Shift+Z or Ctrl+Y. Text that is being typed keeps the browser's own undo.
pub fn undo_shortcut(event: &Event) -> Option<Action> {
    use wasm_bindgen::JsCast;
    let key = event
        .dyn_ref::<KeyboardEvent>()
        .filter(|key| (key.ctrl_key() || key.meta_key()) && !key.alt_key())?;
    // On a layout without Latin letters, shortcuts go by position.
    let letter =
        Some(key.key()).filter(|it| it.is_ascii()).unwrap_or_else(|| key.code().replace("Key", ""));
    let action = match (letter.to_ascii_lowercase().as_str(), key.shift_key()) {
        ("z", false) => Action::Undo,
        ("z", true) | ("y", false) => Action::Redo,
        _ => return None,
    };
    let is_typing = browser::closest(event, "textarea, input[type=text]").is_some_and(|it| {
        it.get_attribute("data-saved") != Some(it.unchecked_ref::<HtmlInputElement>().value())
            || it.tag_name() == "TEXTAREA"
    });
    (!is_typing && browser::closest(event, "dialog").is_none()).then(|| {
        event.prevent_default();
        action
    })
}
