//! Lays the panels out, and hands each its part of the state.

use keytrace::Rule;
use keytrace::internal::lesson::Panel;
use keytrace::internal::{Edit, Holder, Key, Setting, english};
use yew::html::Scope;
use yew::prelude::*;

use super::{App, Dialog, Message, Source, drawing};
use crate::course;
use crate::forms::{Editing, FormPanel};
use crate::panels::glyph::Glyphs;
use crate::panels::row::Citations;
use crate::panels::tabs::{Tab, Tabs};
use crate::panels::*;
use crate::state::{Action, Input};

const WHY: &str = "Why?";

fn callback<T: 'static>(link: &Scope<App>, message: fn(T) -> Message) -> Callback<T> {
    let link = link.clone();
    Callback::from(move |value| drawing::send(&link, message(value)))
}

pub(super) struct Callbacks {
    pub course: Callback<course::Move>,
    act: Callback<Action>,
    input: Callback<Input>,
    edit: Callback<Edit>,
    open: Callback<Source>,
    imported: Callback<crate::import::Outcome>,
    show: Callback<Option<Dialog>>,
    close_dialog: Callback<()>,
    share: Callback<()>,
    editing: Callback<bool>,
    glyphs: Callback<Glyphs>,
    focus_game: Callback<()>,
    why: Callback<()>,
    line: Callback<usize>,
    citations: Citations,
}

impl Callbacks {
    pub fn new(link: &Scope<App>) -> Self {
        Self {
            course: callback(link, Message::Course),
            act: callback(link, Message::Act),
            input: callback(link, |input| Message::Act(Action::Input(input))),
            edit: callback(link, |edit| Message::Act(Action::Edit(edit))),
            open: callback(link, Message::Open),
            imported: callback(link, Message::Imported),
            show: callback(link, Message::Show),
            close_dialog: callback(link, |()| Message::Show(None)),
            share: callback(link, |()| Message::Share),
            editing: callback(link, Message::Edit),
            glyphs: callback(link, Message::Glyphs),
            focus_game: callback(link, |()| Message::FocusGame),
            why: callback(link, |()| Message::ShowWhy),
            line: callback(link, Message::ShowLine),
            citations: Citations {
                on_rule: callback(link, |rule: Rule| {
                    Message::Show(Some(Dialog::Rules(Some(rule))))
                }),
                on_setting: callback(link, |setting: Setting| Message::ShowSetting(setting)),
            },
        }
    }
}

impl App {
    pub(super) fn page(&self) -> Html {
        let (state, on) = (&self.state, &self.callbacks);
        let (moment, report, setup) = (&state.moment, &state.report, state.moment.sim.setup());
        let editing = Editing {
            on_action: on.act.clone(),
            on_focus_game: on.focus_game.clone(),
            open: state.forms.open_path(),
        };
        let lens = self.course.lens();
        html! {
            <ContextProvider<Citations> context={on.citations.clone()}><ContextProvider<Editing> context={editing}>
                <Header
                    title={setup.title.clone()} hint={setup.hint.clone()} engine={setup.engine} is_editing={self.is_editing}
                    is_teaching={self.is_teaching()} way_out={self.way_out()}
                    on_edit={&on.edit} on_editing={&on.editing} on_show={&on.show} on_share={&on.share}
                />
                if let Some(notice) = &state.notice { {notice_bar(notice, &on.act)} }
                <main class={classes!("panels", self.is_editing.then_some("editing"), self.course_classes())}>
                    { course::view::panel(&self.course, state) }
                    <div class="column play">
                        <GameView node={&self.game} {moment} replay={&state.replay} {report} glyphs={self.glyphs} on_input={&on.input} />
                        { self.devices() }
                    </div>
                    <div class="column trace">
                        { course::view::welcome(&self.course, report.is_some()) }
                        if lens.shows(Panel::Verdict) {
                            // Fixes offered unasked would give a lesson's answer away.
                            <VerdictCard {report} reply={state.reply().filter(|_| self.course.play.is_none())} on_action={&on.act} on_why={&on.why} />
                        }
                        { self.details() }
                    </div>
                    <div class="column state">
                        if self.is_editing {
                            <Editor
                                replay={&state.replay} setup_draft={state.setup_draft.clone()} script_draft={state.script_draft.clone()}
                                sought_line={self.sought_line} is_playing={state.wants_time()} on_edit={&on.edit}
                            />
                        } else {
                            if !setup.widgets.is_empty() && lens.shows(Panel::Widgets) {
                                <WidgetTree {moment} {report} />
                            }
                            { self.game_state() }
                        }
                    </div>
                    if state.forms.sheet.is_some() { <FormPanel forms={state.forms.clone()} on_line={&on.line} /> }
                    <section class="panel timeline" aria-label="Timeline" hidden={!lens.shows(Panel::Timeline)}>
                        <Transport
                            clock={state.clock} speed={state.speed} cursor={state.cursor()} end={state.end()}
                            can_undo={state.can_undo()} can_redo={state.can_redo()} stroke={selected_stroke(&state.replay.get(), state.selection()).map(|it| it.0)} on_action={&on.act}
                        />
                        <Lanes replay={&state.replay} cursor={state.cursor()} selection={state.selection()} on_action={&on.act} />
                    </section>
                </main>
                { self.dialog() }
            </ContextProvider<Editing>></ContextProvider<Citations>>
        }
    }

    fn devices(&self) -> Html {
        let (state, on) = (&self.state, &self.callbacks);
        let board = control::Board {
            held: state.moment.sim.held().collect(),
            latched: state.recorder.held_by(Holder::Latch).collect::<Vec<Key>>().into(),
            on_input: on.input.clone(),
            on_touch: on.focus_game.clone(),
        };
        let tabs = vec![
            Tab::new(
                "Gamepad",
                html! { <VirtualPad board={board.clone()} glyphs={self.glyphs} status={self.pad.status} on_glyphs={&on.glyphs} /> },
            ),
            Tab::new(
                "Keyboard and mouse",
                html! { <VirtualKeyboard {board} moment={&state.moment} /> },
            ),
        ];
        let latch = control::latch_switch(state.latching, &on.act);
        html! { <Tabs name="devices" lens={self.course.lens()} label="On-screen controls" {tabs} extra={latch} /> }
    }

    fn details(&self) -> Html {
        let (state, on) = (&self.state, &self.callbacks);
        let (moment, report) = (&state.moment, &state.report);
        let mut tabs = vec![
            Tab::new(
                "Route",
                html! { <Route {report} empty={english::empty_route(moment.sim.setup())} /> },
            ),
            Tab::new(
                WHY,
                html! { <Why {moment} topic={state.asking.topic.clone()} question={state.question()} reply={state.reply()} on_action={&on.act} /> },
            ),
            Tab::new("Key map", html! { <KeyMap {moment} glyphs={self.glyphs} /> }),
            Tab::new(
                "Log",
                html! { <Log replay={&state.replay} selection={state.selection()} cursor={state.cursor()} on_action={&on.act} /> },
            ),
        ];
        let targeting = &moment.sim.setup().targeting;
        if !targeting.abilities.is_empty() && !targeting.network.host {
            let diagram = html! { <Sequence replay={&state.replay} cursor={state.cursor()} /> };
            tabs.insert(1, Tab::new("Network", diagram));
        }
        if !moment.sim.setup().actions.is_empty() {
            tabs.push(Tab::new("Values", html! { <Values {moment} replay={&state.replay} followed={report.as_ref().and_then(|report| report.action)} /> }));
        }
        if moment.sim.pose().graph().is_some() {
            tabs.push(Tab::new(
                "Pose",
                html! { <PosePanel {moment} on_input={&on.input} on_edit={&on.edit} /> },
            ));
        }
        let earlier_setup = state.earlier_setup().map(AttrValue::from);
        tabs.push(Tab::new(
            "Compare",
            html! { <Compare replay={&state.replay} {earlier_setup} on_action={&on.act} /> },
        ));
        tabs.push(Tab::new("Console", html! { <Console {moment} on_input={&on.input} /> }).kept());
        let sought = (self.why_requests > 0).then_some((WHY, self.why_requests));
        let sought = self.key_map_request().or(sought);
        html! { <Tabs name="details" lens={self.course.lens()} label="Trace" {tabs} {sought} /> }
    }

    fn game_state(&self) -> Html {
        let (moment, report) = (&self.state.moment, &self.state.report);
        let setup = moment.sim.setup();
        let tabs = [
            setup.scenes.is_used().then(|| {
                Tab::new(
                    "Scenes",
                    html! { <SceneStack {moment} {report} on_edit={&self.callbacks.edit} /> },
                )
            }),
            setup.targeting.is_used().then(|| {
                Tab::new(
                    "Abilities",
                    html! { <Abilities {moment} on_edit={&self.callbacks.edit} /> },
                )
            }),
            (!setup.contexts.is_empty() || !setup.actions.is_empty())
                .then(|| Tab::new("Contexts", html! { <Contexts {moment} {report} /> })),
            (!setup.components.is_empty())
                .then(|| Tab::new("Components", html! { <Components {moment} /> })),
            Some(
                Tab::new("Warnings", html! { <Warnings warnings={self.state.warnings.clone()} /> })
                    .counting(self.state.warnings.len()),
            ),
            self.assumed_tab(&self.callbacks.edit),
            Some(Tab::new(
                "Settings",
                html! { <ProjectSettings {moment} on_edit={&self.callbacks.edit} /> },
            )),
        ];
        html! { <Tabs name="game-state" lens={self.course.lens()} label="Game state" tabs={tabs.into_iter().flatten().collect::<Vec<_>>()} sought={self.warnings_request()} is_aside=true /> }
    }

    fn dialog(&self) -> Html {
        let on_close = &self.callbacks.close_dialog;
        match &self.dialog {
            None => Html::default(),
            Some(Dialog::Open) => {
                html! { <OpenDialog current={self.keeper.slot.clone()} on_open={&self.callbacks.open} on_show={&self.callbacks.show} {on_close} /> }
            }
            Some(Dialog::Import) => self.import_dialog(&self.callbacks.imported, on_close),
            Some(Dialog::Share(sharing)) => {
                html! { <ShareDialog sharing={sharing.clone()} {on_close} /> }
            }
            Some(Dialog::Course(page)) => course::view::dialog(page, &self.course),
            Some(Dialog::Rules(rule)) => rule_dialog(*rule, on_close),
        }
    }
}
