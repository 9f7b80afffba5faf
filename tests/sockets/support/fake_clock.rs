//! A time of day for a server that a test can set, through libfaketime. Its timers go by real time.

use std::{env, fs};

use tempfile::TempDir;

use super::ServerBuilder;

pub struct FakeClock(TempDir);

impl FakeClock {
    /// Such as `2030-01-01 23:59:00`, in UTC.
    pub fn at(time: &str) -> Self {
        let clock = Self(TempDir::new().unwrap());
        clock.set(time);
        clock
    }

    /// It stands still until it is set again.
    pub fn set(&self, time: &str) {
        fs::write(self.0.path().join("next"), time).unwrap();
        fs::rename(self.0.path().join("next"), self.0.path().join("time")).unwrap();
    }

    pub fn drive(&self, server: ServerBuilder) -> ServerBuilder {
        server
            .env("LD_PRELOAD", &env::var("LIBFAKETIME").expect("scripts/test --all sets LIBFAKETIME"))
            .env("FAKETIME_TIMESTAMP_FILE", self.0.path().join("time").to_str().unwrap())
            .env("FAKETIME_NO_CACHE", "1")
            .env("FAKETIME_DONT_FAKE_MONOTONIC", "1")
            .env("TZ", "UTC")
    }
}
