//! The largest input that is accepted. `docs/limits.md` lists these.

pub const TEXT_BYTES: usize = 16 << 20;
/// Counted by their punctuation before parsing, since a parsed value takes hundreds of bytes.
pub const VALUES: usize = 500_000;
pub const LAST_FRAME: u32 = 4_000_000;
pub const SCRIPT_LINES: usize = 1_000_000;
pub const FPS: std::ops::RangeInclusive<f64> = 1.0..=1000.0;
pub const MAGNITUDE: f64 = 1e12;
pub const LIST_ITEMS: usize = 20_000;
pub const WIDGET_DEPTH: usize = 128;
/// Each chorded mapping gives every later one on its key a blocker.
pub const CHORD_BLOCKERS: usize = 50_000;
pub const NESTING: usize = 32;
pub const SMOOTH_FRAMES: u32 = 1000;
pub const PROBLEMS: usize = 100;
pub const SCENE_DEPTH: usize = 64;
pub const LISTENERS: usize = 1000;
/// A side of the scenes' window, or of its logical area.
pub const PIXELS: std::ops::RangeInclusive<f64> = 1.0..=100_000.0;
pub const BONES: usize = 512;
/// For each of clips, curves, attributes and pose nodes.
pub const POSE_PARTS: usize = 256;
pub const ATTRIBUTE_TEXTS: usize = 4096;
pub const BLEND_SAMPLES: usize = 32;
