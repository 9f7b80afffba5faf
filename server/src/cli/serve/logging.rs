//! Logs, on standard error.

use std::{io, io::IsTerminal};

use anyhow::{Context, Result};
use tracing_subscriber::{
    filter::{LevelFilter, Targets},
    fmt,
    prelude::*,
};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

#[derive(clap::Args)]
#[group(id = "logging")]
pub struct Options {
    /// How much is logged: off, error, warn, info, debug or trace
    #[arg(long, env = "INGSTR_LOG", value_name = "LEVEL", default_value = "info")]
    log: LevelFilter,
    /// How each line of the log is written
    #[arg(long, env = "INGSTR_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    log_format: Format,
}

pub fn start(options: &Options) -> Result<()> {
    // Libraries log whole frames and headers at their lower levels, and those hold keys and credentials.
    let filter = Targets::new().with_default(options.log.min(LevelFilter::WARN)).with_target("ingstr", options.log);
    let colour = io::stderr().is_terminal() && crate::terminal::colour_is_wanted();
    // A log on a full disk must not take the server down with it.
    let lines = fmt::layer().with_writer(io::stderr).with_target(false).log_internal_errors(false);
    let lines = match options.log_format {
        Format::Text => lines.with_ansi(colour).boxed(),
        Format::Json => lines.json().flatten_event(true).with_span_list(false).boxed(),
    };
    tracing_subscriber::registry().with(lines).with(filter).try_init().context("cannot start logging")
}
