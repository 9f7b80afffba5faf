//! The referees that rooms choose from, and definitions.

mod file;
mod list;
mod loader;
mod options;
mod oxford;
mod wordnet;

use std::{
    sync::{Arc, OnceLock},
    time::Duration,
};

use axum::body::Bytes;
use futures_util::future::BoxFuture;
use list::WordList;
pub use loader::Loader;
pub use options::Options;
pub use oxford::QuotaKey;
use oxford::{Oxford, Unavailable};
use shared::{
    bots::Vocabulary,
    games::{Lexicon, ingstr::balanced::Planter},
    letters,
    protocol::{Definition, Referee, RefereeKind, ServerError},
    room::Verdict,
};
use wordnet::WordNet;

use crate::limits::Address;

const FIRST_PROBE_PAUSE: Duration = Duration::from_secs(2);
const LONGEST_PROBE_PAUSE: Duration = Duration::from_secs(120);

pub struct Dictionaries {
    /// The default first.
    all: Vec<Arc<Dictionary>>,
    wordnet: Option<Arc<WordNet>>,
}

pub struct Dictionary {
    referee: Referee,
    /// The referee itself; or, beside Oxford, the fallback and the source of whatever needs a whole list.
    list: Arc<WordList>,
    oxford: Option<Arc<Oxford>>,
    text: OnceLock<Bytes>,
}

pub enum Lookup {
    Now(Verdict),
    /// Gives `None` if the dictionary is unavailable.
    Later(BoxFuture<'static, Option<Verdict>>),
}

impl Dictionaries {
    pub fn get(&self, id: &str) -> Option<&Arc<Dictionary>> {
        self.all.iter().find(|dictionary| dictionary.referee.id == id)
    }

    /// Refuses free text that has a blocked word in it, or that is one once its spaces and signs are left out.
    pub fn check_text(&self, text: &str) -> Result<(), ServerError> {
        let folded = letters::fold(text);
        let words = || folded.split(|c: char| !c.is_alphabetic() && !letters::is_mark(c));
        let is_blocked = |word: &str| self.all[0].list.amendment(word) == Some(false);
        if words().any(is_blocked) || is_blocked(&words().collect::<String>()) || is_blocked(&folded) {
            Err(ServerError::BlockedWord)
        } else {
            Ok(())
        }
    }

    /// Where bots and hints get their words in a room with this dictionary, or with none.
    pub fn for_searches(&self, id: Option<&str>) -> Arc<Dictionary> {
        Arc::clone(id.and_then(|id| self.get(id)).unwrap_or(&self.all[0]))
    }

    /// What the new-game form offers. The built-in list is not offered twice.
    pub fn referees(&self) -> Vec<Referee> {
        let default_is_builtin = self.all[0].referee.kind == RefereeKind::Builtin;
        let referees = self.all.iter().map(|dictionary| dictionary.referee.clone());
        referees.filter(|referee| !(default_is_builtin && referee.id == Referee::BUILTIN_ID)).collect()
    }

    /// From Oxford if it is the `dictionary` and answers, and else from WordNet.
    pub async fn define(
        &self,
        dictionary: Option<&str>,
        word: String,
        client: Address,
    ) -> Result<Definition, ServerError> {
        let mut failure = ServerError::DefinitionsUnavailable;
        if let Some(oxford) = dictionary.and_then(|id| self.get(id)?.oxford.as_ref()) {
            match oxford.define(&word, client).await {
                Ok(definition) => return Ok(definition),
                Err(error) => failure = error,
            }
        }
        let wordnet = self.wordnet.clone().ok_or(failure)?;
        match tokio::task::spawn_blocking(move || wordnet.define(&word)).await.map_err(Into::into).flatten() {
            Ok(definition) => definition.ok_or(ServerError::NoDefinition),
            Err(error) => {
                tracing::warn!(%error, "cannot read WordNet");
                Err(ServerError::DefinitionsUnavailable)
            }
        }
    }
}

impl Dictionary {
    pub fn referee(&self) -> &Referee {
        &self.referee
    }

    pub fn lexicon(&self) -> &dyn Lexicon {
        &*self.list
    }

    pub fn vocabulary(&self) -> &Vocabulary {
        self.list.vocabulary()
    }

    pub fn planter(&self) -> &Planter {
        self.list.planter()
    }

    /// The words, one to a line. `None` unless the list is built in: an operator's may not be free to pass on.
    pub fn public_text(&self) -> Option<Bytes> {
        (self.referee.kind == RefereeKind::Builtin)
            .then(|| self.text.get_or_init(|| self.list.to_text().into()).clone())
    }

    /// `word` is folded.
    pub fn judge(&self, word: &str, client: QuotaKey) -> Lookup {
        let listed = self.list.contains(word);
        let (Some(oxford), None) = (self.oxford.clone(), self.list.amendment(word)) else {
            return Lookup::Now(Verdict { is_word: listed, fallback: false });
        };
        let word = word.to_owned();
        Lookup::Later(Box::pin(async move {
            match oxford.is_word(&word, client).await {
                Ok(is_word) => Some(Verdict { is_word, fallback: false }),
                // A client can bring this about, and so must not be able to stop a game and its clock with it.
                Err(Unavailable::ShareSpent) => Some(Verdict { is_word: listed, fallback: true }),
                Err(_) if oxford.may_fall_back() => Some(Verdict { is_word: listed, fallback: true }),
                Err(_) => None,
            }
        }))
    }

    /// Ends once this word gets a verdict. It asks less and less often, since every call counts towards the cap.
    pub fn until_available(self: &Arc<Self>, word: String, client: QuotaKey) -> impl Future<Output = ()> + use<> {
        let dictionary = Arc::clone(self);
        async move {
            let mut pause = FIRST_PROBE_PAUSE;
            while let Lookup::Later(verdict) = dictionary.judge(&word, client)
                && verdict.await.is_none()
            {
                tokio::time::sleep(pause).await;
                pause = LONGEST_PROBE_PAUSE.min(2 * pause);
            }
        }
    }
}
