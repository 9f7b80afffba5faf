//! Messages between nodes, over NATS.
//!
//! NATS keeps one sender's packets in order but may lose some, so each is numbered and the receiver notices a gap.

use std::{collections::HashMap, time::Duration};

use anyhow::{Context, Result, bail, ensure};
use async_nats::{Client, ConnectOptions, Event, ServerAddr, Subscriber, connection::State};
use bytes::{Buf, BufMut, Bytes};
use futures_util::StreamExt;
use parking_lot::Mutex;
use percent_encoding::percent_decode_str;
use prometheus_client::metrics::counter::Counter;
use tokio::{sync::mpsc, time::sleep};

use super::message::NodeMessage;
use crate::{rooms::NodeId, support::hub::Topic};

const SUBJECT_PREFIX: &str = "ingstr.node.";
/// Every node listens to it.
const TOPICS_SUBJECT: &str = "ingstr.node.all";
/// Packets that may wait to be published; further ones are lost.
const QUEUE: usize = 65_536;
/// A long message, such as a snapshot, goes in packets of this size, or of the server's `max_payload` if that is less.
const LARGEST_PACKET: usize = 256 << 10;
const SMALLEST_MAX_PAYLOAD: usize = 256;
/// The sender, the packet's number, and whether it is its message's last.
const HEADER_SIZE: usize = 8 + 8 + 1;
const ECHO_TIMEOUT: Duration = Duration::from_secs(10);

pub struct Bus {
    node: NodeId,
    nats: Client,
    /// Each with its subject.
    queue: mpsc::Sender<(String, Bytes)>,
    next_numbers: Mutex<HashMap<NodeId, u64>>,
    messages_sent: Counter,
}

pub struct Inbox {
    packets: Subscriber,
    senders: HashMap<NodeId, Sender>,
}

/// What other nodes' hubs have published. It is not numbered: a loss shows as a gap in the same node's heartbeats.
pub struct TopicInbox {
    node: NodeId,
    messages: Subscriber,
}

#[derive(Default)]
struct Sender {
    next_number: u64,
    /// The packets so far of its current message.
    partial: Vec<u8>,
}

pub struct Delivery {
    pub from: NodeId,
    pub follows_a_gap: bool,
    /// `None` until a message's last packet.
    pub message: Option<NodeMessage>,
}

fn subject(NodeId(node): NodeId) -> String {
    format!("{SUBJECT_PREFIX}{node}")
}

pub async fn connect(urls: &[String], node: NodeId, messages_sent: Counter) -> Result<(Bus, Inbox, TopicInbox)> {
    let servers: Option<Vec<ServerAddr>> = urls.iter().map(|url| url.parse().ok()).collect();
    let servers = servers.context("--nats takes a URL such as nats://127.0.0.1:4222")?;
    let (report_error, errors) = mpsc::channel(1);
    let options = authenticate(&servers[0])?
        .name("ingstr")
        .ping_interval(Duration::from_secs(1))
        .reconnect_delay_callback(|tries| Duration::from_millis(if tries > 1 { 250 } else { 0 }))
        .event_callback(move |event| {
            if let Event::ServerError(error) = event {
                tracing::warn!(%error, "NATS reports an error");
                report_error.try_send(error).ok();
            }
            std::future::ready(())
        });
    let nats = options.connect(servers).await.context("cannot reach NATS")?;
    ensure!(
        nats.max_payload() >= SMALLEST_MAX_PAYLOAD,
        "NATS needs a max_payload of at least {SMALLEST_MAX_PAYLOAD} bytes"
    );
    let mut packets = nats.subscribe(subject(node)).await?;
    let topics = TopicInbox { node, messages: nats.subscribe(TOPICS_SUBJECT).await? };
    check_permissions(&nats, node, &mut packets, errors).await?;

    let (queue, mut queued) = mpsc::channel::<(String, Bytes)>(QUEUE);
    let publisher = nats.clone();
    tokio::spawn(async move {
        while let Some((subject, packet)) = queued.recv().await {
            publisher.publish(subject, packet).await.ok();
        }
    });
    let bus = Bus { node, nats, queue, next_numbers: Mutex::default(), messages_sent };
    Ok((bus, Inbox { packets, senders: HashMap::new() }, topics))
}

fn authenticate(server: &ServerAddr) -> Result<ConnectOptions> {
    let decode = |text| {
        percent_decode_str(text).decode_utf8().map(String::from).context("--nats has credentials that are not UTF-8")
    };
    Ok(match (server.username(), server.password()) {
        (Some(user), Some(password)) => ConnectOptions::with_user_and_password(decode(user)?, decode(password)?),
        (Some(token), None) => ConnectOptions::with_token(decode(token)?),
        (None, _) => ConnectOptions::new(),
    })
}

/// NATS accepts a forbidden subscription or packet and only reports it afterwards, so the node sends one to itself.
async fn check_permissions(
    nats: &Client,
    node: NodeId,
    packets: &mut Subscriber,
    mut errors: mpsc::Receiver<async_nats::ServerError>,
) -> Result<()> {
    nats.publish(subject(node), Bytes::new()).await?;
    let cause = tokio::select! {
        Some(_) = packets.next() => return Ok(()),
        Some(error) = errors.recv() => error.to_string(),
        () = sleep(ECHO_TIMEOUT) => "a test message did not come back".to_owned(),
    };
    bail!("the NATS account must be allowed to publish and subscribe to {SUBJECT_PREFIX}* ({cause})")
}

impl Bus {
    pub fn is_up(&self) -> bool {
        self.nats.connection_state() == State::Connected
    }

    /// Never waits.
    pub fn publish(&self, topic: Topic) {
        if self.is_up() {
            let json = serde_json::to_vec(&(self.node, topic)).expect("topics have only string keys");
            self.queue.try_send((TOPICS_SUBJECT.to_owned(), json.into())).ok();
        }
    }

    /// Never waits. A packet that cannot go still takes a number.
    pub fn send(&self, to: NodeId, message: &NodeMessage) {
        if !matches!(message, NodeMessage::Heartbeat { .. }) {
            self.messages_sent.inc();
        }
        let json = serde_json::to_vec(message).expect("messages have only string keys");
        // Read each time, since a reconnect may reach a server with another limit.
        let packet_size = self.nats.max_payload().clamp(SMALLEST_MAX_PAYLOAD, LARGEST_PACKET);
        let mut parts = json.chunks(packet_size - HEADER_SIZE).peekable();
        let mut next_numbers = self.next_numbers.lock();
        let number = next_numbers.entry(to).or_default();
        while let Some(part) = parts.next() {
            let mut packet = Vec::with_capacity(HEADER_SIZE + part.len());
            packet.put_i64(self.node.0);
            packet.put_u64(*number);
            packet.put_u8(parts.peek().is_none().into());
            packet.put_slice(part);
            *number += 1;
            if self.is_up() {
                self.queue.try_send((subject(to), packet.into())).ok();
            }
        }
    }
}

impl TopicInbox {
    pub async fn next(&mut self) -> Option<Topic> {
        loop {
            if let Ok((from, topic)) = serde_json::from_slice::<(NodeId, Topic)>(&self.messages.next().await?.payload)
                && from != self.node
            {
                return Some(topic);
            }
        }
    }
}

impl Inbox {
    pub async fn next(&mut self) -> Option<Delivery> {
        let mut packet = loop {
            let packet = self.packets.next().await?.payload;
            if packet.len() >= HEADER_SIZE {
                break packet;
            }
        };
        let from = NodeId(packet.get_i64());
        let number = packet.get_u64();
        let is_last = packet.get_u8() == 1;
        let sender = self.senders.entry(from).or_default();
        let follows_a_gap = sender.next_number != number;
        sender.next_number = number.wrapping_add(1);
        if follows_a_gap {
            sender.partial.clear();
        }
        sender.partial.extend_from_slice(&packet);
        let message = if is_last { serde_json::from_slice(&std::mem::take(&mut sender.partial)).ok() } else { None };
        Some(Delivery { from, follows_a_gap, message })
    }
}
