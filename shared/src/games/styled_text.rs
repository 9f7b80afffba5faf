//! A position as text with emphasis, so that the terminal need know no game.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextStyle {
    Plain,
    Faint,
    Strong,
    Accent,
    Warning,
}

pub type StyledLine = Vec<(TextStyle, String)>;
