//! Long games, written straight into a SQLite database in the oldest log format, since playing them would take minutes.

use rusqlite::Connection;
use rustix::process::Signal;
use serde_json::{Value, json};

use super::{Server, nth_word, word};

/// Long, so that 15,000 of them make a snapshot of about 2 MB.
fn nth_long_word(number: usize) -> String {
    format!("{}{}a", nth_word(number), "x".repeat(40))
}

pub fn long_chain(words: usize) -> impl Iterator<Item = Value> {
    (0..words).map(|number| word(&nth_long_word(number)))
}

impl Server {
    /// Adds commands by seat 0 to a room's log, and drops its summary. It restarts the server.
    pub async fn extend_log(&mut self, room: &str, commands: impl Iterator<Item = Value>) {
        self.stop(Signal::TERM).await;
        let mut db = Connection::open(self.database()).unwrap();
        let transaction = db.transaction().unwrap();
        let append = "INSERT INTO entries (room, rev, at, entry)
            SELECT room, rev + 1, at, ?2 FROM entries WHERE room = ?1 ORDER BY rev DESC LIMIT 1";
        for (number, command) in commands.enumerate() {
            let entry = json!({ "type": "played", "seat": 0, "id": format!("stored-{number}"), "command": command });
            transaction.prepare_cached(append).unwrap().execute([room, &entry.to_string()]).unwrap();
        }
        transaction.execute("DELETE FROM summaries WHERE room = ?", [room]).unwrap();
        transaction.commit().unwrap();
        drop(db);
        self.resume().await;
    }
}
