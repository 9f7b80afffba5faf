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
mod icon;
mod list_row;
mod notification_toggle;
mod own_words;
mod page_link;
mod playback_controls;
mod recovery;
mod select;
mod word_language_field;

mod start_afresh;
mod text_form;
mod turn_length;
mod warning;

pub use action_card::action_card;
pub use clock::{Countdown, clock_text, turn_clock};
pub use command_help::help_table;
pub use confirm_button::ConfirmButton;
pub use copy_link::CopyLink;
pub use definition::{DefinitionProvider, WordButton};
pub use dialog::Dialog;
pub use error_page::{ErrorPage, Loading, loaded};
pub use fields::{NameField, NumberField, TextField, Toggle};
pub use icon::Icon;
pub use list_row::{join_details, row_content};
pub use notification_toggle::NotificationToggle;
pub use own_words::{OwnWordsField, OwnWordsInput, on_enter};
pub use page_link::PageLink;
pub use playback_controls::PlaybackControls;
pub use recovery::{OnlyDeviceNotice, RecoveryButton};
pub use select::{Choice, Select, number_options, options};
pub use start_afresh::StartAfresh;
pub use text_form::TextForm;
pub use turn_length::turn_length;
pub use warning::{Warning, use_warning, warn_if_unreadable};
pub use word_language_field::WordLanguageField;
