//! Groups and their events.

use serde_json::{Value, json};

use super::{Client, Player, Server, bare, identify, reverse};

pub struct Group {
    pub id: String,
    pub code: String,
    pub host: Player,
    pub members: Vec<Player>,
}

#[track_caller]
pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is no text")).to_owned()
}

/// Such as `1 Ada 2.5`, in the order of the standings.
pub fn points_by_name(event: &Value) -> Vec<String> {
    let line = |row: &Value| format!("{} {} {}", row["rank"], text(&row["name"]), row["points"]);
    event["standings"].as_array().unwrap().iter().map(line).collect()
}

impl Server {
    pub async fn group(&self, names: &[&str]) -> Group {
        let host = self.player("Teacher").await;
        let (status, made) = self.call(&host, "POST groups", json!({ "name": "Class 5" })).await;
        assert_eq!(status, 201, "{made}");
        let mut group = Group { id: text(&made["group"]), code: text(&made["code"]), host, members: Vec::new() };
        for name in names {
            group.members.push(self.new_member(&group, name).await);
        }
        group
    }

    pub async fn new_member(&self, group: &Group, name: &str) -> Player {
        let player = self.player(name).await;
        assert_eq!(self.ok(&player, "POST groups/join", json!({ "code": group.code })).await["group"], group.id);
        player
    }

    /// The code of the refusal, or "ok".
    pub async fn outcome(&self, player: &Player, route: &str, body: Value) -> String {
        let (status, answer) = self.call(player, route, body).await;
        if status < 300 { "ok".to_owned() } else { format!("{status} {}", text(&answer["code"])) }
    }

    /// Returns its path, such as `events/ID`.
    pub async fn event(&self, group: &Group, request: Value) -> String {
        let (status, made) = self.call(&group.host, &format!("POST groups/{}/events", group.id), request).await;
        assert_eq!(status, 201, "{made}");
        format!("events/{}", text(&made["event"]))
    }

    /// `action` is `rounds`, `end-round` or `end`.
    pub async fn direct(&self, group: &Group, event: &str, action: &str) {
        self.ok(&group.host, &format!("POST {event}/{action}"), Value::Null).await;
    }

    /// Moves the clock on a minute at a time, and returns the event once it is as wanted.
    pub async fn skip_until(&self, group: &Group, event: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        let mut view = Value::Null;
        super::until("the event to move on", async || {
            self.skip(60).await;
            view = self.read(&group.host, event).await;
            wanted(&view)
        })
        .await;
        view
    }

    pub async fn room_in(&self, event: &str, player: &Player) -> String {
        text(&self.read(player, event).await["room"])
    }

    pub async fn sit_in(&self, event: &str, player: &Player) -> Client {
        self.sit(player, &self.room_in(event, player).await).await
    }

    pub async fn follow(&self, player: &Player, group: &Group) -> Client {
        let mut feed = self.socket_as(player, "feed").await;
        feed.send(json!({ "type": "subscribe", "lobby": false, "me": false, "group": group.id })).await;
        feed
    }

    /// The big screen's id, and its feed.
    pub async fn big_screen(&self, group: &Group) -> (String, Client) {
        let screen = text(&self.read(&group.host, &format!("groups/{}", group.id)).await["screen"]);
        let mut feed = self.socket_with("feed", &[]).await;
        feed.send(json!({ "type": "subscribe", "lobby": false, "screen": screen })).await;
        (screen, feed)
    }
}

impl Client {
    pub fn state(&self) -> &Value {
        &self.received.iter().rfind(|frame| frame["state"].is_object()).unwrap()["state"]
    }

    /// Spends a turn on one of these words that lies whole in the first string, and returns it.
    pub async fn claim_any(&mut self, words: &[impl AsRef<str>]) -> String {
        let letters: Vec<char> = text(&self.state()["field"][0]).chars().collect();
        let place = |word: &str| {
            let forwards: Vec<char> = word.to_uppercase().chars().collect();
            let low =
                letters.windows(forwards.len()).position(|run| run == forwards || run.iter().rev().eq(&forwards))?;
            Some((word.to_owned(), low, low + forwards.len() - 1, letters[low..].starts_with(&forwards)))
        };
        let (word, low, high, is_forwards) =
            words.iter().find_map(|word| place(word.as_ref())).expect("a word lies whole");
        let string = usize::from(high - low + 1 < letters.len());
        if string == 1 {
            self.play(json!({ "type": "substring", "string": 0, "low": low, "high": high })).await;
        }
        if !is_forwards {
            self.play(reverse(string)).await;
        }
        let update = self.play(identify(string)).await;
        assert_eq!(update["events"][1]["type"], "word_claimed", "{update}");
        if update["state"]["turn"]["commands_left"].as_u64().is_some_and(|left| left < 3) {
            self.play(bare("end_turn")).await;
        }
        word
    }
}
