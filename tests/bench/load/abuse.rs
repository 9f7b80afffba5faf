//! What one client, taking all that it can, costs other rooms in latency and the server in memory.
//!
//! Each abuse gets a new server with the default limits, and comes from an address of its own on a thread of its own.

use std::{
    future::pending,
    iter::repeat_n,
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use anyhow::Result;
use futures_util::{SinkExt, future::join_all};
use reqwest::Method;
use serde_json::{Value, json};
use strum::VariantArray;
use tokio::{sync::oneshot, time::sleep};
use tokio_tungstenite::tungstenite::Message;

use crate::{
    bodies::{Shape, own_words},
    lesson::class_of,
    support::{Group, *},
    timing::median,
    usage::resident_mib,
};

/// Rooms leave memory sooner than by default, so that the benchmark need not wait two minutes for each abuse.
const FLAGS: &str = "--trusted-proxy 127.0.0.1 --idle-after 2s --log error";
const VICTIM_ROOMS: usize = 5;
const MOVES: usize = 200;
const MOVE_INTERVAL: Duration = Duration::from_millis(20);
/// From the end of an abuse to the last reading of memory.
const RECOVERY: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug, VariantArray)]
enum Abuse {
    ListsOfALongLog,
    UnreadPongs,
    UnreadSnapshots,
    UnreadSnapshotsOnSockets,
    DayLongClocks,
    Reviews,
    SilentSeeks,
    PublicRooms,
    OxfordGuesses,
    SchemaPolls,
    RoomPolls,
    ErasureBesideABackup,
    ListsOfAlternatives,
    ListsOfStrayQuotes,
    RoomsOfOneLetterMeanings,
    RoomsOfRussianLists,
    OneSecondSprints,
    ReportPolls,
    SwissWithALargeList,
    DeletingALargeGroup,
    WrongCodes,
}

/// What an abuse works on.
struct Target {
    room: String,
    group: Group,
    /// Its path, if the abuse needs one.
    event: String,
}

impl Abuse {
    async fn prepare(self, server: &mut Server) -> Target {
        let room = self.prepare_room(server).await;
        let members = match self {
            Self::OneSecondSprints | Self::ReportPolls | Self::SwissWithALargeList => 500,
            Self::DeletingALargeGroup => 15,
            _ => 0,
        };
        let group = class_of(server, members).await;
        let request = match self {
            Self::OneSecondSprints => {
                json!({ "format": "sprint", "rounds": 50, "round_seconds": 1, "break_seconds": 1 })
            }
            Self::SwissWithALargeList => with(json!({ "format": "swiss" }), own_words(2000, &"я".repeat(120))),
            _ => json!({ "format": "swiss", "game": "chain", "rounds": 9 }),
        };
        if let Self::DeletingALargeGroup = self {
            for _ in 0..1000 {
                let event = server.event(&group, json!({ "format": "sprint", "rounds": 1, "words": ["cat"] })).await;
                server.direct(&group, &event, "rounds").await;
                server.direct(&group, &event, "end-round").await;
            }
        }
        let event = server.event(&group, request).await;
        if let Self::ReportPolls = self {
            for action in ["rounds", "end-round"].repeat(8) {
                server.direct(&group, &event, action).await;
            }
        }
        Target { room, group, event }
    }

    async fn prepare_room(self, server: &mut Server) -> String {
        let (request, commands): (Value, Vec<Value>) = match self {
            Self::ListsOfALongLog => {
                (json!({ "game": "interplayer", "options": { "stage": "echo" } }), vec![bare("run"); 19_900])
            }
            Self::UnreadSnapshots | Self::UnreadSnapshotsOnSockets => (solo_chain(), long_chain(15_000).collect()),
            Self::Reviews => (
                ingstr_with("THE QUICK BROWN FOX JUMPS OVER A LAZY DOG AND RUNS HOME TO REST IN ITS DEN"),
                repeat_n(reverse(0), 27).chain([bare("resign")]).collect(),
            ),
            _ => (solo_chain(), Vec::new()),
        };
        let (room, _) = server.solo(request).await;
        server.extend_log(&room, commands.into_iter()).await;
        room
    }

    /// Holds whatever it has taken until it is dropped.
    async fn run(self, server: &Server, Target { room, group, event }: &Target) {
        let send = async |shape: Shape| {
            let (route, body) = shape.request(1_000_000);
            flood(10, || server.request(Method::POST, route).body(body.clone())).await;
        };
        let get = |path: String| move || server.request(Method::GET, &path);
        match self {
            Self::ListsOfALongLog => flood(50, || server.request(Method::POST, "/api/summaries").json(&[room])).await,
            Self::UnreadPongs => {
                let mut client = server.socket_from(ABUSER, room, "watch").await;
                while client.socket.send(Message::Ping(vec![0; 125].into())).await.is_ok() {}
            }
            Self::UnreadSnapshots => {
                let path = format!("/api/rooms/{room}");
                hold(join_all((0..500).map(|_| server.begin_get(ABUSER, &path))).await).await;
            }
            Self::UnreadSnapshotsOnSockets => {
                hold(join_all((0..400).map(|_| server.socket_from(ABUSER, room, "watch"))).await).await;
            }
            Self::DayLongClocks => {
                while host(server, with(solo_chain(), json!({ "turn_seconds": 86_400 }))).await.is_some() {}
            }
            Self::Reviews => flood(400, get(format!("/api/rooms/{room}/review"))).await,
            Self::SilentSeeks => loop {
                let _seekers = join_all((0..8).map(|number| seek_in_silence(server, number))).await;
                sleep(Duration::from_secs(1)).await;
            },
            Self::PublicRooms => {
                let public = json!({ "game": "chain", "public": true });
                hold(join_all((0..300).map(|_| host(server, public.clone()))).await).await;
            }
            Self::OxfordGuesses => {
                let request = with(solo_chain(), json!({ "dictionary": "default" }));
                let mut guesser = host(server, request).await.unwrap();
                for number in 0.. {
                    guesser.attempt(word(&nth_word(number))).await;
                }
            }
            Self::ListsOfAlternatives => send(Shape::Alternatives).await,
            Self::ListsOfStrayQuotes => send(Shape::LongStrayQuotes).await,
            Self::RoomsOfOneLetterMeanings => send(Shape::OneLetterMeanings).await,
            Self::RoomsOfRussianLists => send(Shape::RussianList).await,
            Self::OneSecondSprints | Self::SwissWithALargeList => server.direct(group, event, "rounds").await,
            Self::ReportPolls => {
                flood(200, || {
                    server.request(Method::GET, &format!("/api/{event}")).bearer_auth(&group.members[0].token)
                })
                .await;
            }
            Self::DeletingALargeGroup => {
                drop(server.ok(&group.host, &format!("DELETE groups/{}", group.id), Value::Null).await)
            }
            Self::WrongCodes => {
                flood(50, || server.request(Method::POST, "/api/groups/find").json(&json!({ "code": "bbbbbb" }))).await
            }
            Self::SchemaPolls => flood(50, get("/api/schema".into())).await,
            Self::RoomPolls => flood(50, get(format!("/api/rooms/{room}"))).await,
            Self::ErasureBesideABackup => {
                let backup = rusqlite::Connection::open(server.database()).unwrap();
                backup.execute_batch("BEGIN; SELECT count(*) FROM entries").unwrap();
                let path = format!("/api/rooms/{room}/erase");
                flood(10, || server.request(Method::POST, &path).json(&json!({ "key": key_of("Ada") }))).await;
            }
        }
        pending().await
    }
}

async fn hold<T>(_held: T) {
    pending().await
}

/// Each connection asks again as soon as it has its answer.
async fn flood(connections: usize, request: impl Fn() -> reqwest::RequestBuilder) {
    let poll = async |_| {
        loop {
            if let Ok(response) = request().header("x-forwarded-for", ABUSER).send().await {
                response.bytes().await.ok();
            }
        }
    };
    join_all((0..connections).map(poll)).await;
}

/// `None` once the server refuses.
async fn host(server: &Server, request: Value) -> Option<Client> {
    let request = server.request(Method::POST, "/api/rooms").header("x-forwarded-for", ABUSER).json(&request);
    let (_, created) = Server::answer(request).await;
    let mut client = server.socket_from(ABUSER, created["room"].as_str()?, "play").await;
    client.send(json!({ "type": "join", "name": "Host", "key": key_of("Host") })).await;
    (client.try_next().await?["type"] == "seated").then_some(client)
}

async fn seek_in_silence(server: &Server, number: usize) -> Client {
    let name = format!("Silent {number}");
    let mut client = server.socket_with("match", &[("x-forwarded-for", ABUSER)]).await;
    client.send(json!({ "type": "seek", "game": "ingstr", "name": name, "key": key_of(&name) })).await;
    client
}

/// The median and the longest time from a move to its answer, and the most memory seen meanwhile.
async fn measure(server: &Server, victims: &mut [Client]) -> (Duration, Duration, f64) {
    let mut latencies = Vec::new();
    let mut peak_mib: f64 = 0.0;
    for number in 0..MOVES {
        sleep(MOVE_INTERVAL).await;
        let victim = &mut victims[number % VICTIM_ROOMS];
        let began = Instant::now();
        victim.play(word(&nth_word(victim.rev as usize))).await;
        latencies.push(began.elapsed());
        peak_mib = peak_mib.max(resident_mib(server));
    }
    let slowest = latencies.iter().copied().max().unwrap_or_default();
    (median(latencies), slowest, peak_mib)
}

async fn start_server(abuse: Abuse) -> Server {
    let Abuse::OxfordGuesses = abuse else { return Server::start(FLAGS).await };
    let mut oxford = MockOxford::start().await;
    let server = oxford.referee(FLAGS).start().await;
    tokio::spawn(async move {
        loop {
            oxford.call().await.answer(Reply::status(404));
        }
    });
    server
}

pub async fn run(name: &str) -> Result<()> {
    for &abuse in Abuse::VARIANTS.iter().filter(|abuse| format!("{abuse:?}").contains(name)) {
        let mut server = start_server(abuse).await;
        let prepared = abuse.prepare(&mut server).await;
        let server = Arc::new(server);
        let mut victims = join_all((0..VICTIM_ROOMS).map(async |_| server.solo(solo_chain()).await.1)).await;
        let (quiet, slowest_quiet, _) = measure(&server, &mut victims).await;
        let before_mib = resident_mib(&server);

        let (stop, stopped) = oneshot::channel::<()>();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let target = Arc::clone(&server);
        let abuser = thread::spawn(move || {
            runtime.block_on(async {
                tokio::select! {
                    () = abuse.run(&target, &prepared) => {}
                    _ = stopped => {}
                }
            });
        });
        let (beside, slowest, peak_mib) = measure(&server, &mut victims).await;
        drop(stop);
        abuser.join().expect("the abuse ran");

        sleep(RECOVERY).await;
        println!(
            "{abuse:?}: median {quiet:.2?} quiet and {beside:.2?} beside it ({:.2}×); slowest {slowest_quiet:.0?} and {slowest:.0?}; \
             {before_mib:.0} MiB before, {peak_mib:.0} at most, {:.0} after {RECOVERY:?}",
            beside.div_duration_f64(quiet),
            resident_mib(&server),
        );
    }
    Ok(())
}
