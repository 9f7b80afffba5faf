//! Letters between nodes, over NATS.
//!
//! NATS keeps one sender's messages in order but may lose some, so each is numbered and the receiver notices a gap.

use std::{collections::HashMap, time::Duration};

use anyhow::{Context, Result};
use async_nats::{Client, ConnectOptions, ServerAddr, Subscriber, connection::State};
use bytes::{Buf, BufMut, Bytes};
use futures_util::StreamExt;
use parking_lot::Mutex;
use prometheus_client::metrics::counter::Counter;
use tokio::sync::mpsc;

use super::message::NodeMessage;
use crate::store::NodeId;

/// Messages that may wait to be published; further ones are lost.
const QUEUE: usize = 65_536;
/// A long letter, such as a snapshot, goes in parts. NATS takes 1 MB by default.
const PART: usize = 256 << 10;
/// The sender, the message's number, and whether it is a letter's last part.
const HEAD: usize = 8 + 8 + 1;

pub struct Bus {
    node: NodeId,
    nats: Client,
    queue: mpsc::Sender<(NodeId, Bytes)>,
    sent: Mutex<HashMap<NodeId, u64>>,
    messages: Counter,
}

pub struct Inbox {
    messages: Subscriber,
    /// The number expected next from each node, and the parts so far of its letter.
    senders: HashMap<NodeId, (u64, Vec<u8>)>,
}

pub struct Delivery {
    pub from: NodeId,
    pub follows_a_gap: bool,
    pub message: Option<NodeMessage>,
}

fn subject(NodeId(node): NodeId) -> String {
    format!("ingstr.node.{node}")
}

pub async fn connect(urls: &[String], node: NodeId, sent_count: Counter) -> Result<(Bus, Inbox)> {
    let servers: Vec<ServerAddr> = urls
        .iter()
        .map(|url| url.parse().ok())
        .collect::<Option<_>>()
        .context("--nats takes a URL such as nats://127.0.0.1:4222")?;
    let options = match servers.first().map(|server| (server.username(), server.password())) {
        Some((Some(user), Some(password))) => ConnectOptions::with_user_and_password(user.into(), password.into()),
        Some((Some(token), None)) => ConnectOptions::with_token(token.into()),
        _ => ConnectOptions::new(),
    };
    let options = options
        .name("ingstr")
        .ping_interval(Duration::from_secs(2))
        .reconnect_delay_callback(|tries| Duration::from_millis(if tries > 1 { 250 } else { 0 }));
    let nats = options.connect(servers).await.context("cannot reach NATS")?;
    let messages = nats.subscribe(subject(node)).await?;
    nats.flush().await?;

    let (queue, mut queued) = mpsc::channel::<(NodeId, Bytes)>(QUEUE);
    let publisher = nats.clone();
    tokio::spawn(async move {
        while let Some((to, message)) = queued.recv().await {
            publisher.publish(subject(to), message).await.ok();
        }
    });
    Ok((
        Bus { node, nats, queue, sent: Mutex::default(), messages: sent_count },
        Inbox { messages, senders: HashMap::new() },
    ))
}

impl Bus {
    pub fn is_up(&self) -> bool {
        self.nats.connection_state() == State::Connected
    }

    /// Never waits. A message that cannot go still takes a number.
    pub fn send(&self, to: NodeId, message: &NodeMessage) {
        self.messages.inc_by((!matches!(message, NodeMessage::Heartbeat { .. })).into());
        let text = serde_json::to_vec(message).expect("letters have only string keys");
        let mut sent = self.sent.lock();
        let number = sent.entry(to).or_default();
        for (parts_after, part) in (0..text.len().div_ceil(PART)).rev().zip(text.chunks(PART)) {
            let mut message = Vec::with_capacity(HEAD + part.len());
            message.put_i64(self.node.0);
            message.put_u64(*number);
            message.put_u8((parts_after == 0).into());
            message.put_slice(part);
            *number += 1;
            if self.is_up() {
                self.queue.try_send((to, message.into())).ok();
            }
        }
    }
}

impl Inbox {
    pub async fn next(&mut self) -> Option<Delivery> {
        let mut message = loop {
            let message = self.messages.next().await?.payload;
            if message.len() >= HEAD {
                break message;
            }
        };
        let (from, number, is_last) = (NodeId(message.get_i64()), message.get_u64(), message.get_u8() == 1);
        let (expected, parts) = self.senders.entry(from).or_default();
        let follows_a_gap = std::mem::replace(expected, number.wrapping_add(1)) != number;
        if follows_a_gap {
            parts.clear();
        }
        parts.extend_from_slice(&message);
        let message = is_last.then(|| serde_json::from_slice(&std::mem::take(parts)).ok()).flatten();
        Some(Delivery { from, follows_a_gap, message })
    }
}
