//! `ingstr serve`: starts the parts in order, and stops them in order.

mod listener;
mod logging;
mod process;
mod urls;

use std::{
    path::PathBuf,
    sync::Arc,
    time::{Duration, SystemTime},
};

use anyhow::Result;
pub use process::runtime;
use shared::protocol::ServerInfo;
use tokio_util::task::AbortOnDropHandle;
use urls::Urls;

use crate::{
    cluster::{self, Cluster, Dispatcher},
    dictionary::{self, Loader},
    games,
    http::{self, App, Page},
    limits::{Limits, RateLimits, Switch},
    lobby::Lobby,
    metrics::Metrics,
    rooms::{Rooms, Services},
    search_pool::SearchPool,
    store::{self, Location, LockMode, Store},
};

/// How long a stopping server waits for its connections to close.
const PATIENCE: Duration = Duration::from_secs(5);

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
    /// Whether there are public rooms and quick match
    #[arg(long, env = "INGSTR_LOBBY", value_name = "SWITCH", default_value = "on")]
    lobby: Switch,
    /// Keep /metrics private: it then needs the header `Authorization: Bearer TOKEN`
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
    let told_to_stop = process::prepare()?;
    let listener = listener::bind(options.urls.address())?;
    let urls = Urls::new(&options.urls, listener.local_addr()?)?;
    let (app, dispatcher) = assemble(options, &urls).await?;
    let app = Arc::new(app);
    urls.announce(app.page.build().is_some());

    // Tasks of their own, since this one is not on a worker thread and everything it did would cross to one.
    let (router, accepting, working) = (http::router(Arc::clone(&app), &urls.base), Arc::clone(&app), Arc::clone(&app));
    let accepting =
        AbortOnDropHandle::new(tokio::spawn(async move { listener::accept(listener, router, &accepting).await }));
    let dispatcher = dispatcher.map(|dispatcher| {
        AbortOnDropHandle::new(tokio::spawn(async move { dispatcher.run(&working.rooms, &working.services).await }))
    });
    let outcome = tokio::select! {
        _ = accepting => Ok(()),
        () = app.rooms.sweep(|| app.rate_limits.forget_quiet_addresses()) => Ok(()),
        () = app.rooms.follow_notices() => Ok(()),
        error = app.services.store.keep_lock() => Err(error),
        () = told_to_stop => Ok(()),
    };
    tracing::info!("stopping");
    app.stopping.cancel();
    app.connections.close();
    tokio::time::timeout(PATIENCE, app.connections.wait()).await.ok();
    drop(dispatcher);
    if let Some(cluster) = &app.services.cluster {
        cluster.leave().await;
    }
    app.services.store.close().await;
    outcome
}

async fn assemble(options: Options, urls: &Urls) -> Result<(App, Option<Dispatcher>)> {
    let page = Page::load(options.page_dir.as_deref(), &urls.base)?;
    let loader = Loader::read(&options.dictionaries)?;
    let library = options.games.library()?;
    let (database, metrics) = (options.store.location()?, Metrics::new());
    let lock_mode = if options.cluster.is_on() { LockMode::Shared } else { LockMode::Exclusive };
    let store = Arc::new(Store::open(&database, lock_mode).await?);
    match &database {
        Location::File(file) => tracing::info!(?file, "games are stored in SQLite"),
        Location::Url(_) => tracing::info!("games are stored in PostgreSQL"),
    }
    let dispatcher = match lock_mode {
        LockMode::Shared => Some(Cluster::join(&options.cluster, Arc::clone(&store), &metrics).await?),
        _ => None,
    };
    let dictionaries = loader.open(&store).await?;

    let mut info = ServerInfo::default();
    env!("CARGO_PKG_VERSION").clone_into(&mut info.version);
    info.build = page.build().map(str::to_owned);
    info.public_url.clone_from(&urls.public_url);
    info.lan_url = urls.lan_url.clone().filter(|_| urls.public_url.is_none());
    info.dictionaries = dictionaries.referees();
    info.lobby = options.lobby == Switch::On;

    let limits = options.limits;
    let rate_limits = RateLimits::new(&limits, metrics.sockets.clone());
    let searches = SearchPool::start()?;
    let (lobby, has_chat) = (info.lobby.then(Lobby::default), options.chat == Switch::On);
    let services = Arc::new(Services {
        store,
        cluster: dispatcher.as_ref().map(|dispatcher| Arc::clone(&dispatcher.cluster)),
        dictionaries,
        searches,
        lobby,
        has_chat,
        limits,
        metrics,
        started: SystemTime::now(),
    });
    let app = App {
        rooms: Rooms::new(Arc::clone(&services)),
        services,
        rate_limits,
        page,
        library,
        info,
        metrics_token: options.metrics_token,
        stopping: Default::default(),
        connections: Default::default(),
    };
    Ok((app, dispatcher))
}
