//! The `ingstr` program: the server, the terminal client and the operator's commands.
//!
//! Its interface is the command line and the protocol, so the library exports nothing but [`main`].

mod accounts;
mod backup_command;
mod cli;
mod cluster;
mod default_paths;
mod dictionary;
mod events;
mod games;
mod groups;
mod http;
mod hub;
mod limits;
mod lobby;
mod metrics;
mod players;
mod players_command;
mod rooms;
mod rooms_command;
mod serve;
mod stages;
mod store;
mod terminal;
mod text_file;
mod word_list;
mod work_pool;

pub use cli::main;
