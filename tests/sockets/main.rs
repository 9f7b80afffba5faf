//! The binary from outside. Every test starts its own server on a free loopback port, and speaks literal JSON to it.
#![cfg(unix)]

mod abuse;
mod balanced;
mod both_databases;
mod bots;
mod chain;
mod clocks;
mod cluster;
mod cluster_clocks;
mod crashes;
mod definitions;
mod docs;
mod fixtures;
mod game;
mod interplayer;
mod languages;
mod limits;
mod lobby;
mod malformed_input;
mod nats;
mod oxford;
mod postgres;
mod practice;
mod reconnecting;
mod rooms_command;
mod seats_and_chat;
mod serving;
mod spectators;
mod sqlite;
mod summaries;
mod support;
mod terminal;
mod waiting;
mod word_lists;
mod words_command;
