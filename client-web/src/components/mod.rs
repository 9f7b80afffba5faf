//! Small parts that any page or game may use.

mod copy_link;
mod dead_end;
mod definition;
mod dialog;
mod fields;
mod header;
mod help;
mod icon;
mod invitation;
mod room_line;
mod transport;
mod turn_length;
mod warning;

pub use copy_link::CopyLink;
pub use dead_end::{DeadEnd, Loading, loaded};
pub use definition::{Glossary, WordButton};
pub use dialog::Dialog;
pub use fields::{Choice, NameField, Select, TextField, Toggle};
pub use header::Header;
pub use help::help_table;
pub use icon::Icon;
pub use invitation::invitation;
pub use room_line::{line_face, room_line};
pub use transport::Transport;
pub use turn_length::turn_length;
pub use warning::{Warning, use_warning};
