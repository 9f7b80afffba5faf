//! Small parts that any page or game may use.

mod action_card;
mod clock;
mod command_help;
mod confirm_button;
mod copy_link;
mod definition;
mod dialog;
mod error_page;
mod fields;
mod header;
mod icon;
mod notification_toggle;
mod own_words;
mod playback_controls;
mod room_row;
mod text_form;
mod turn_length_text;
mod warning;

pub use action_card::action_card;
pub use clock::{Countdown, clock_text, turn_clock};
pub use command_help::help_table;
pub use confirm_button::ConfirmButton;
pub use copy_link::CopyLink;
pub use definition::{DefinitionProvider, WordButton};
pub use dialog::Dialog;
pub use error_page::{ErrorPage, Loading, loaded};
pub use fields::{Choice, NameField, Select, TextField, Toggle, number_options};
pub use header::Header;
pub use icon::Icon;
pub use notification_toggle::NotificationToggle;
pub use own_words::{OwnWordsField, OwnWordsInput};
pub use playback_controls::PlaybackControls;
pub use room_row::{join_details, played_game_row, room_row, row_content, urgent_first};
pub use text_form::TextForm;
pub use turn_length_text::turn_length;
pub use warning::{Warning, use_warning, warn_if_unreadable};
