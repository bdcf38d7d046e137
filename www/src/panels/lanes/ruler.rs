//! Which frames the timeline shows, and a lane's spans among them.

use std::ops::Range;

use keytrace::internal::{EventId, Span};
use yew::prelude::*;

use super::drag::Drag;

/// The fewest and the most seconds on show.
const WINDOW: [f64; 2] = [2.0, 8.0];
/// The share of a track, in percent, that a word takes on a phone.
const WORD_ROOM: f64 = 33.0;

/// The frames on show. They stay put until the cursor nears an edge, so that scrubbing is steady.
pub fn window(start: u32, cursor: u32, end: u32, fps: f64) -> Range<u32> {
    let [fewest, most] = WINDOW.map(|seconds| (seconds * fps) as u32 + 1);
    let width = (end + end / 20 + 1).clamp(fewest, most);
    let margin = width / 20;
    let start =
        start.clamp((cursor + margin + 1).saturating_sub(width), cursor.saturating_sub(margin));
    let start = start.min((end + margin + 1).saturating_sub(width));
    start..start + width
}

pub struct Ruler {
    pub frames: Range<u32>,
    pub end: u32,
    pub selection: Option<EventId>,
    pub drag: Option<Drag>,
    /// Whether the lanes that it draws are of presses that can be moved.
    pub is_movable: bool,
}

impl Ruler {
    pub fn percent(&self, frame: f64) -> f64 {
        ((frame - f64::from(self.frames.start)) / self.frames.len() as f64 * 100.0)
            .clamp(0.0, 100.0)
    }

    pub fn shown<'a, T>(&self, spans: &'a [Span<T>]) -> &'a [Span<T>] {
        let from =
            spans.partition_point(|span| span.last.is_some_and(|last| last < self.frames.start));
        &spans[from..][..spans[from..].partition_point(|span| span.first < self.frames.end)]
    }

    /// A lane, with the frame of its first use. Nothing, if it is empty in this window.
    pub fn lane<'a, T: Copy>(
        &self,
        label: Html,
        spans: &[Span<T>],
        describe: impl Fn(T) -> (&'a str, &'static str),
    ) -> Option<(u32, Html)> {
        let shown = self.shown(spans);
        let bar = |span: &Span<T>| {
            let (word, class) = describe(span.state);
            self.bar(
                Span { first: span.first, last: span.last, state: word, stroke: span.stroke },
                class,
            )
        };
        let (last, earlier) = shown.split_last()?;
        let side = self.side(last.first, earlier.last().and_then(|span| span.last));
        Some((spans[0].first, track(label, side, shown.iter().map(bar).collect())))
    }

    /// Where the word goes, if a lane's last span is too short to hold it.
    fn side(&self, first: u32, end_before: Option<u32>) -> &'static str {
        let [start, clear_from] =
            [first, end_before.unwrap_or(0)].map(|frame| self.percent(frame.into()));
        if start < 100.0 - WORD_ROOM {
            "word-after"
        } else if start - clear_from >= WORD_ROOM {
            "word-before"
        } else {
            "word-crowded"
        }
    }

    fn bar(&self, span: Span<&str>, class: &'static str) -> Html {
        let drag = self.drag.filter(|drag| self.is_movable && span.stroke == Some(drag.stroke));
        let [start_by, end_by] = drag.map_or([0; 2], |drag| drag.by).map(f64::from);
        let left = self.percent(f64::from(span.first) + start_by);
        let right = self.percent(f64::from(span.last.unwrap_or(self.end) + 1) + end_by).max(left);
        let is_selected = span.stroke.is_some() && span.stroke == self.selection;
        html! {
            <span
                class={classes!("span", class, is_selected.then_some("selected"), self.is_movable.then_some("movable"))} style={format!("left: {left:.2}%; width: {:.2}%", right - left)}
                title={format!("{}, from frame {}", span.state, span.first)} data-stroke={span.stroke.map(|it| format!("{} {}", it.frame, it.place))}
            ><span>{span.state}</span>if self.is_movable { <i class="grip" /> }</span>
        }
    }
}

fn track(label: Html, side: &'static str, bars: Html) -> Html {
    html! { <div class="lane"><span class="lane-name">{label}</span><div class={classes!("track", side)}>{bars}</div></div> }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_always_holds_the_cursor() {
        for fps in [1.0, 60.0, 1000.0] {
            for (start, cursor, end) in
                [(0, 0, 0), (0, 9000, 9000), (8000, 0, 9000), (8000, 5, 5), (100, 4000, 9000)]
            {
                assert!(
                    window(start, cursor, end, fps).contains(&cursor),
                    "{start} {cursor} {end} at {fps}"
                );
            }
        }
    }
}
