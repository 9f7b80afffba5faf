//! In a room's place on a node that does not own it: sends its mail on, and hands out the frames that come back.

use std::{collections::HashMap, sync::Arc, time::Duration};

use shared::protocol::{ClientMessage, Refusal, RoomId, ServerError, ServerMessage};
use tokio::{
    sync::mpsc,
    time::{sleep, timeout},
};

use super::{
    Cluster, VISIT_QUEUE,
    letter::{Down, Letter, RequestId, Up},
};
use crate::{
    metrics::Metrics,
    rooms::{Audience, Guest, Mail, Question, Reply, Resident, SocketId, encode},
    store::NodeId,
};

/// How long the owner has to answer, before it is asked whether it still is the owner.
const PATIENCE: Duration = Duration::from_secs(1);

pub struct Relay {
    cluster: Arc<Cluster>,
    visit: (NodeId, RequestId),
    letters: mpsc::Receiver<Down>,
    audience: Audience,
    /// Sockets that have had no frame yet, so that an update cannot reach one before its snapshot.
    entering: HashMap<SocketId, Guest>,
    replies: HashMap<RequestId, Reply>,
    is_closed: bool,
}

pub enum Alarm {
    Letter(Option<Down>),
    NoReplyYet,
}

impl Relay {
    /// `None` if the owner does not answer.
    pub(super) async fn open(
        cluster: Arc<Cluster>,
        owner: NodeId,
        room: RoomId,
        metrics: &Metrics,
    ) -> Result<Option<Self>, Refusal> {
        let (visit, (sender, letters)) = ((owner, cluster.ticket()), mpsc::channel(VISIT_QUEUE));
        cluster.relays.lock().insert(visit, sender);
        let audience = Audience::new(0, metrics.slow_readers.clone());
        let mut relay = Self {
            cluster,
            visit,
            letters,
            audience,
            entering: HashMap::new(),
            replies: HashMap::new(),
            is_closed: false,
        };
        relay.send(Up::Open(room));
        relay.send(Up::Ask(visit.1, Question::AreYouThere));
        match timeout(PATIENCE, relay.letters.recv()).await {
            Ok(Some(Down::Reply(_, answer))) => answer.map(|_| Some(relay)),
            _ => Ok(None),
        }
    }

    fn send(&self, letter: Up) {
        self.cluster.bus.send(self.visit.0, &Letter::Up(self.visit.1, letter));
    }

    fn refuse(&mut self, socket: SocketId, id: Option<String>, fault: ServerError) {
        self.audience.tell(socket, encode(&ServerMessage::Refused { id, refusal: fault.into() }));
    }

    fn ask(&mut self, reply: Reply, letter: impl FnOnce(RequestId) -> Up) {
        let ticket = self.cluster.ticket();
        self.replies.insert(ticket, reply);
        self.send(letter(ticket));
    }
}

impl Resident for Relay {
    type Alarm = Alarm;

    async fn next_alarm(&mut self) -> Alarm {
        tokio::select! {
            letter = self.letters.recv() => Alarm::Letter(letter),
            () = sleep(PATIENCE), if !self.replies.is_empty() => Alarm::NoReplyYet,
        }
    }

    async fn answer_alarm(&mut self, alarm: Alarm) {
        match alarm {
            Alarm::Letter(Some(Down::Reply(ticket, answer))) => {
                drop(self.replies.remove(&ticket).map(|reply| reply.send(answer)))
            }
            Alarm::Letter(Some(Down::ToOne(socket, frame))) => {
                self.entering.remove(&socket).into_iter().for_each(|guest| self.audience.add(guest, None));
                self.audience.tell(socket, frame.into());
            }
            Alarm::Letter(Some(Down::ToAll(frame))) => self.audience.pass_on(&frame.into()),
            Alarm::Letter(Some(Down::Drop(socket))) => {
                self.entering.remove(&socket);
                self.audience.remove(socket);
            }
            Alarm::Letter(Some(Down::Close) | None) => self.is_closed = true,
            Alarm::NoReplyYet => self.is_closed = self.cluster.check().is_err(),
        }
    }

    async fn answer_mail(&mut self, mail: Mail) {
        match (mail, self.cluster.check()) {
            (Mail::Enter(.., reply) | Mail::Ask(_, reply), Err(fault)) => drop(reply.send(Err(fault.into()))),
            (Mail::Enter(guest, credentials, reply), Ok(())) => {
                let socket = guest.socket;
                self.entering.insert(socket, guest);
                self.ask(reply, |ticket| Up::Enter(ticket, socket, credentials));
            }
            (Mail::Ask(question, reply), Ok(())) => self.ask(reply, |ticket| Up::Ask(ticket, question)),
            (Mail::Said(socket, message), Ok(())) => self.send(Up::Said(socket, message)),
            (Mail::Said(socket, ClientMessage::Command(request)), Err(fault)) => {
                self.refuse(socket, Some(request.id), fault)
            }
            (Mail::Said(socket, ClientMessage::Chat { id, .. }), Err(fault)) => self.refuse(socket, id, fault),
            (Mail::Said(..), Err(_)) | (Mail::HoldClock, _) => {}
            (Mail::Leave(socket), _) => {
                self.audience.remove(socket);
                self.send(Up::Leave(socket));
            }
            (Mail::Reload, _) => self.is_closed = true,
        }
    }

    fn is_outdated(&self) -> bool {
        self.is_closed
    }

    fn is_busy(&self) -> bool {
        false
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.cluster.relays.lock().remove(&self.visit);
        self.send(Up::Close);
    }
}
