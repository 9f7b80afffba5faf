//! The listening socket and its connections. `axum::serve` would put no limit on how long a request's head may take.

use std::{io::ErrorKind, net::SocketAddr, pin::pin, sync::Arc, time::Duration};

use anyhow::{Result, anyhow};
use axum::{Router, extract::ConnectInfo};
use hyper::{
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio_io_timeout::TimeoutWriter;

use crate::{
    http::App,
    support::limits::{Address, LARGEST_HEAD, REQUEST_TIMEOUT, SEND_BUFFER, WRITE_TIMEOUT},
};

/// Long enough for every client to come back at once after a restart.
const BACKLOG: u32 = 4096;

pub fn bind(address: SocketAddr) -> Result<TcpListener> {
    let listen = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // Lets a restarted server have its port back at once. On Windows it would let two servers share one.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.set_send_buffer_size(SEND_BUFFER as u32)?;
        socket.bind(address)?;
        socket.listen(BACKLOG)
    };
    listen().map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => {
            let other = SocketAddr::new(address.ip(), address.port().checked_add(1).unwrap_or(3000));
            anyhow!(
                "port {} is already in use; stop what is using it, or choose another with --listen {other}",
                address.port()
            )
        }
        ErrorKind::AddrNotAvailable => anyhow!("cannot listen on {address}, which is not an address of this computer"),
        _ => anyhow!("cannot listen on {address}: {error}"),
    })
}

pub async fn accept(listener: TcpListener, router: Router, app: Arc<App>) {
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                app.connections.spawn(serve(stream, peer, router.clone(), Arc::clone(&app)));
            }
            Err(error) if error.kind() == ErrorKind::ConnectionAborted => {}
            Err(error) => {
                // Most likely out of file descriptors, which come back as connections close.
                tracing::warn!(%error, "cannot accept a connection");
                tokio::time::sleep(Duration::from_millis(500)).await;
            }
        }
    }
}

/// Returns when the connection closes or becomes a WebSocket.
async fn serve(stream: TcpStream, peer: SocketAddr, router: Router, app: Arc<App>) {
    // A trusted proxy has no address of its own, and no limit.
    let mut permit = None;
    if let Some(address) = Address::of_connection(peer.ip(), &app.limits.trusted_proxy) {
        let Some(admitted) = app.rate_limits.admit_connection(address) else { return };
        permit = Some(Arc::new(admitted));
    }
    stream.set_nodelay(true).ok();
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(WRITE_TIMEOUT));
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request| {
        request.extensions_mut().insert(ConnectInfo(peer));
        // For a WebSocket, which outlives this task.
        if let Some(permit) = &permit {
            request.extensions_mut().insert(Arc::clone(permit));
        }
        router.call(request)
    });
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(REQUEST_TIMEOUT).max_header_size(LARGEST_HEAD);
    // Without vectored writes, hyper would copy each response into a buffer that it keeps.
    builder.max_buf_size(2 * LARGEST_HEAD).writev(true);
    let mut connection = pin!(builder.serve_connection(TokioIo::new(Box::pin(stream)), service).with_upgrades());
    if app.stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        connection.await.ok();
    }
}
