//! Draws the fields of a form, whatever they are.

use keytrace::internal::form::{Control, Field, Input};
use keytrace::internal::{Change, Path};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::panel::{View, target_id};
use super::{Button, change, id, open};
use crate::panels::editor::with_code;
use crate::state::Target;

/// Words with no more letters than this between them fit in a row of buttons.
const LETTERS_IN_A_ROW: usize = 30;

impl View<'_> {
    pub(super) fn fields(&self, fields: &[Field]) -> Html {
        let draw = |is_advanced| -> Html {
            fields
                .iter()
                .filter(|it| it.is_advanced == is_advanced)
                .map(|it| self.field(it))
                .collect()
        };
        let advanced = || fields.iter().filter(|field| field.is_advanced);
        let set: Vec<_> =
            advanced().filter(|it| it.is_written).map(|it| it.label.as_str()).collect();
        html! {
            <>
                {draw(false)}
                if advanced().next().is_some() {
                    <details>
                        <summary>{"More"}if !set.is_empty() { <span class="muted">{format!(" · {}", set.join(", "))}</span> }</summary>
                        {draw(true)}
                    </details>
                }
            </>
        }
    }

    pub(super) fn refusal(&self, path: &Path) -> Html {
        let refusal = self.forms.refusal.as_ref().filter(|(at, _)| at == path);
        html! { if let Some((_, cause)) = refusal { <p class="refusal" role="alert">{with_code(cause)}</p> } }
    }

    fn field(&self, field: &Field) -> Html {
        let (label, help) = (field.label.as_str(), format!("{}-help", id(&field.path)));
        let switch = |is_on, action| {
            let (id, help) = (Some(id(&field.path)), Some(help.clone()));
            self.editing.button(
                Button { text: label, id, checked: Some(is_on), help, ..Button::default() },
                action,
            )
        };
        let named = |class, control: Html| {
            let name = format!("{}-name", id(&field.path));
            (class, html! { <><span class="field-name" id={name}>{label}</span>{control}</> })
        };
        let (class, control) = match &field.control {
            Control::Value(Input::Flag, text) => {
                let is_on = text == "true";
                ("", switch(is_on, field.change(&(!is_on).to_string()).map(change)))
            }
            Control::Value(input @ (Input::Lines | Input::Words(_)), text) => {
                named("", self.value(field, input, text))
            }
            Control::Value(input, text) => named("pair", self.value(field, input, text)),
            Control::Link => {
                let link = Button { class: "link onward", text: label, ..Button::default() };
                ("", self.editing.button(link, Some(open(field.path.clone()))))
            }
            Control::Group(_) => {
                let path = field.path.clone();
                let flip = if field.is_written {
                    Change::Remove(path)
                } else {
                    Change::Set(path, "{}".into())
                };
                ("", switch(field.is_written, Some(change(flip))))
            }
            Control::Values(_) => named("list", Html::default()),
            Control::Tables { .. } => named(
                "list",
                html! { <span class="tools" id={target_id(&field.path, Target::Later)}>{self.editing.adders(field.path.clone())}</span> },
            ),
        };
        let parts = match &field.control {
            Control::Group(fields) if fields.first().is_some_and(|it| it.path == field.path) => {
                let link =
                    Button { class: "link onward", text: &fields[0].label, ..Button::default() };
                self.editing.button(link, Some(open(field.path.clone())))
            }
            Control::Group(fields) if field.is_written => {
                html! { <div class="inset" role="group" aria-label={label.to_owned()}>{self.fields(fields)}</div> }
            }
            Control::Values(_) | Control::Tables { .. } => self.list(field),
            _ => Html::default(),
        };
        html! {
            <div key={id(&field.path)} class={classes!("field", class)}>
                {control}
                <p class="help" id={help}>{field.help}</p>
                {parts}
                {self.refusal(&field.path)}
            </div>
        }
    }

    fn list(&self, list: &Field) -> Html {
        let (items, hidden) = (
            list.parts(),
            if let Control::Tables { hidden, .. } = list.control { hidden } else { 0 },
        );
        let count = items.iter().filter(|item| item.is_written).count();
        let item = |(index, item): (usize, &Field)| {
            let neighbours = [index.checked_sub(1), Some(index + 1).filter(|&next| next < count)];
            let tools = if item.is_written {
                self.tools(&item.path, &item.label, neighbours)
            } else {
                Html::default()
            };
            let (class, body) = match &item.control {
                Control::Value(input, text) => ("entry", self.value(item, input, text)),
                Control::Group(fields) => (
                    "entry inset",
                    html! { <div id={id(&item.path)} role="group" aria-label={item.label.clone()}>{self.fields(fields)}</div> },
                ),
                _ => (
                    "entry",
                    self.editing.button(
                        Button { class: "link", text: &item.label, ..Button::default() },
                        Some(open(item.path.clone())),
                    ),
                ),
            };
            let id = (!item.is_written).then(|| target_id(&list.path, Target::Later));
            html! { <li {class} {id}>{body}{tools}{self.refusal(&item.path)}</li> }
        };
        // An empty list of commands can mean something else than none at all.
        let is_empty_handler = list.is_written
            && matches!(items, [Field { control: Control::Value(Input::Command, _), .. }]);
        html! {
            <ul id={id(&list.path)} aria-label={list.label.clone()}>
                {items.iter().enumerate().map(item).collect::<Html>()}
                if hidden > 0 { <li class="muted">{format!("…and {hidden} more")}</li> }
                if is_empty_handler {
                    <li>{self.editing.tool("link", "Remove the empty handler", format!("Remove the empty handler {}", list.label), change(Change::Remove(list.path.clone())))}</li>
                }
            </ul>
        }
    }

    fn value(&self, field: &Field, input: &Input, text: &str) -> Html {
        match input {
            Input::Key => self.key(field, text),
            Input::Words(words) => self.row(field, words, text, true),
            Input::Word(words)
                if words.concat().len() <= LETTERS_IN_A_ROW
                    && !text.is_empty()
                    && words.len() <= 4 =>
            {
                self.row(field, words, text, false)
            }
            Input::Word(options) => self.select(
                field,
                options,
                text,
                text.is_empty() || (field.is_written && !field.has_default),
            ),
            Input::Name(options) => self.select(field, options, text, true),
            _ => self.text(field, input, text),
        }
    }

    /// Words that are one click away.
    fn row(&self, field: &Field, words: &[String], chosen: &str, takes_several: bool) -> Html {
        let is_chosen = |word: &str| chosen.split(' ').any(|it| it == word);
        let button = |word: &String| {
            let kept = words.iter().filter(|it| {
                if *it == word {
                    !(takes_several && is_chosen(it))
                } else {
                    takes_several && is_chosen(it)
                }
            });
            let typed = kept.map(String::as_str).collect::<Vec<_>>().join(" ");
            let button = Button { text: word, pressed: Some(is_chosen(word)), ..Button::default() };
            self.editing.button(button, field.change(&typed).map(change))
        };
        html! { <span class="words" id={id(&field.path)} role="group" aria-label={field.label.clone()}>{words.iter().map(button).collect::<Html>()}</span> }
    }

    fn select(&self, field: &Field, options: &[String], chosen: &str, can_be_blank: bool) -> Html {
        let onchange = {
            let (field, on_action) =
                (field.clone(), self.editing.on_action.clone().unwrap_or_default());
            move |event: Event| {
                let change =
                    field.change(&event.target_unchecked_into::<HtmlSelectElement>().value());
                change.into_iter().for_each(|it| on_action.emit(super::change(it)));
            }
        };
        let is_blank_item =
            !field.is_written && field.path.last().is_some_and(|(_, index)| index.is_some());
        let blank = (can_be_blank && !field.is_required)
            .then_some(("", if is_blank_item { "Add…" } else { "None" }));
        let other = (!chosen.is_empty() && !options.iter().any(|it| it == chosen))
            .then_some((chosen, chosen));
        let options = blank
            .into_iter()
            .chain(other)
            .chain(options.iter().map(|it| (it.as_str(), it.as_str())));
        html! {
            <select id={id(&field.path)} aria-label={field.label.clone()} aria-describedby={help_id(field)} data-saved={chosen.to_owned()} {onchange}>
                for (value, text) in options { <option value={value.to_owned()}>{text}</option> }
            </select>
        }
    }
}

pub(super) fn help_id(field: &Field) -> Option<String> {
    (!field.help.is_empty()).then(|| format!("{}-help", id(&field.path)))
}
