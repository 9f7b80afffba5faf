//! `ingstr serve`: starts the parts in order, and stops them in order.

mod listener;
mod logging;
mod process;
mod urls;

use std::{path::PathBuf, sync::Arc, time::Duration};

use anyhow::Result;
pub use process::runtime;
use shared::protocol::ServerInfo;
use tokio::time::Instant;
use tokio_util::task::AbortOnDropHandle;
use urls::Urls;

use crate::{
    cluster::{self, Cluster, Dispatcher},
    dictionary::{self, Loader},
    events::Events,
    games,
    groups::Groups,
    http::{self, App, Assets},
    hub::Hub,
    limits::{Limits, RateLimits, Switch},
    lobby::Lobby,
    metrics::Metrics,
    players::Players,
    rooms::{Dealer, Rooms, Services},
    stages::Stages,
    store::{self, Location, LockMode, Store},
    work_pool::WorkPool,
};

/// How long a stopping server waits for its connections to close.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(5);
const FORGET_ADDRESSES_INTERVAL: Duration = Duration::from_secs(60);

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    urls: urls::Options,
    #[command(flatten)]
    store: store::Options,
    /// Serve the page that trunk built in this folder, instead of the embedded one
    #[arg(long, env = "INGSTR_PAGE_DIR", value_name = "FOLDER")]
    page_dir: Option<PathBuf>,
    #[command(flatten)]
    games: games::Options,
    /// Whether players can chat
    #[arg(long, env = "INGSTR_CHAT", value_name = "SWITCH", default_value = "on")]
    chat: Switch,
    /// Whether there are public rooms, quick match and a leaderboard
    #[arg(long, env = "INGSTR_LOBBY", value_name = "SWITCH", default_value = "on")]
    lobby: Switch,
    /// Serve /metrics to whoever sends `Authorization: Bearer TOKEN` [default: only directly, on loopback]
    #[arg(long, env = "INGSTR_METRICS_TOKEN", value_name = "TOKEN", hide_env_values = true)]
    metrics_token: Option<String>,
    #[command(flatten)]
    logging: logging::Options,
    #[command(flatten)]
    dictionaries: dictionary::Options,
    #[command(flatten)]
    cluster: cluster::Options,
    #[command(flatten)]
    limits: Limits,
}

pub async fn run(options: Options) -> Result<()> {
    logging::start(&options.logging)?;
    let stop_signal = process::prepare()?;
    let listener = listener::bind(options.urls.address())?;
    let urls = Urls::new(&options.urls, listener.local_addr()?)?;
    let (app, dispatcher) = assemble(options, &urls).await?;
    let app = Arc::new(app);
    urls.announce(app.assets.build().is_some());

    // Tasks of their own, since this one is not on a worker thread and everything it did would cross to one.
    let router = http::router(Arc::clone(&app), games::routes());
    let accepting = AbortOnDropHandle::new(tokio::spawn(listener::accept(listener, router, Arc::clone(&app))));
    let dispatching = dispatcher.map(|dispatcher| {
        AbortOnDropHandle::new(tokio::spawn(dispatcher.run(Arc::clone(&app.rooms), Arc::clone(&app.services))))
    });
    let working = AbortOnDropHandle::new(tokio::spawn(run_background_work(Arc::clone(&app))));
    let outcome = tokio::select! {
        _ = accepting => Ok(()),
        _ = working => Ok(()),
        error = app.services.store.keep_lock() => Err(error),
        () = stop_signal => Ok(()),
    };
    tracing::info!("stopping");
    app.stopping.cancel();
    app.connections.close();
    tokio::time::timeout(SHUTDOWN_TIMEOUT, app.connections.wait()).await.ok();
    drop(dispatching);
    if let Some(cluster) = &app.cluster {
        cluster.leave().await;
    }
    app.services.store.close().await;
    outcome
}

/// Runs for ever.
async fn run_background_work(app: Arc<App>) {
    let forget_addresses = async {
        loop {
            tokio::time::sleep(FORGET_ADDRESSES_INTERVAL).await;
            app.services.rate_limits.forget_quiet_addresses();
        }
    };
    let publish_lobby = async {
        if let Some(lobby) = &app.services.lobby {
            lobby.publish_changes().await;
        }
    };
    let rooms = &app.rooms;
    tokio::join!(
        rooms.sweep(),
        rooms.follow_notices(),
        rooms.watch_clocks(),
        app.services.record_uptime(),
        rooms.backfill_summaries(),
        app.players.run_background_work(),
        app.groups.sweep(),
        app.groups.finish_renames(),
        app.events.run_scheduler(),
        publish_lobby,
        forget_addresses
    );
}

async fn assemble(options: Options, urls: &Urls) -> Result<(App, Option<Dispatcher>)> {
    let assets = Assets::load(options.page_dir.as_deref(), &urls.base, urls.public_url.as_deref())?;
    let loader = Loader::read(&options.dictionaries)?;
    let own_stages = options.games.stage_files()?;
    let database = options.store.location()?;
    let metrics = Metrics::new();
    let lock_mode = if options.cluster.is_on() { LockMode::Shared } else { LockMode::Exclusive };
    let store = Arc::new(Store::open(&database, lock_mode).await?);
    match &database {
        Location::File(file) => tracing::info!(?file, "games are stored in SQLite"),
        Location::Url(_) => tracing::info!("games are stored in PostgreSQL"),
    }
    if let Some(notice) = store.upgrade_notice() {
        tracing::warn!("{notice}");
    }
    let dispatcher = match store.leases() {
        Some(leases) if options.cluster.is_on() => Some(Cluster::join(&options.cluster, leases, &metrics).await?),
        _ => None,
    };
    let cluster = dispatcher.as_ref().map(|dispatcher| Arc::clone(&dispatcher.cluster));
    let dictionaries = loader.open(&store, options.limits.are_on()).await?;

    let info = ServerInfo {
        version: env!("CARGO_PKG_VERSION").to_owned(),
        build: assets.build().map(str::to_owned),
        public_url: urls.public_url.clone(),
        lan_url: urls.lan_url.clone().filter(|_| urls.public_url.is_none()),
        dictionaries: dictionaries.referees(),
        languages: dictionaries.languages().clone(),
        lobby: options.lobby == Switch::On,
    };

    let rate_limits = RateLimits::new(&options.limits, metrics.sockets.clone());
    let services = Arc::new(Services {
        store,
        cluster: cluster.clone().map(|cluster| cluster as _),
        hub: Hub::new(cluster.clone().map(|cluster| Box::new(move |topic| cluster.publish(topic)) as _)),
        dictionaries,
        search_pool: WorkPool::for_searches()?,
        replay_pool: WorkPool::for_replays()?,
        request_pool: WorkPool::for_requests()?,
        rate_limits,
        uptime: Default::default(),
        dealer: Dealer::new()?,
        lobby: info.lobby.then(|| Arc::new(Lobby::new())),
        has_chat: options.chat == Switch::On,
        limits: options.limits,
        metrics,
        started_at: Instant::now(),
    });
    // Before anybody is shown a deadline. If it fails, whatever acts on one tries again.
    services.account_for_downtime().await.ok();
    let rooms = Rooms::new(Arc::clone(&services));
    let groups = Arc::new(Groups::new(Arc::clone(&services), Arc::clone(&rooms)));
    let app = App {
        events: Arc::new(Events::new(Arc::clone(&services), Arc::clone(&rooms), Arc::clone(&groups))),
        groups,
        stages: Stages::new(Arc::clone(&services), own_stages),
        players: Players::new(Arc::clone(&services), Arc::clone(&rooms)),
        rooms,
        services,
        cluster,
        assets,
        info,
        base_path: urls.base.clone(),
        metrics_token: options.metrics_token,
        stopping: Default::default(),
        connections: Default::default(),
    };
    Ok((app, dispatcher))
}
