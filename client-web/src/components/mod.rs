//! Small parts that any page or game may use.

mod copy_link;
mod definition;
mod dialog;
mod fields;
mod header;
mod help;
mod icon;
mod invitation;
mod room_line;
mod transport;
mod warning;

pub use copy_link::CopyLink;
pub use definition::{Glossary, WordButton};
pub use dialog::Dialog;
pub use fields::{Choice, NameField, Select, TextField, Toggle};
pub use header::Header;
pub use help::help_table;
pub use icon::Icon;
pub use invitation::invitation;
pub use room_line::{line_face, room_line, turn_length};
pub use transport::Transport;
pub use warning::{Warning, use_warning};
