//! The binary from outside. Every test starts its own server on a free loopback port, and speaks literal JSON to it.
#![cfg(unix)]

mod bots;
mod chain;
mod clocks;
mod cluster;
mod company;
mod crashes;
mod definitions;
mod fixtures;
mod game;
mod hostile;
mod interplayer;
mod learning;
mod limits;
mod lists;
mod lobby;
mod manual;
mod operator;
mod oxford;
mod reconnecting;
mod serving;
mod spectators;
mod storage;
mod stores;
mod support;
mod terminal;
mod words;
