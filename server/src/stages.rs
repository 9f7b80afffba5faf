//! The stages that rooms can be made from: the campaign's, the operator's, and those that players have published.

use std::{collections::HashMap, sync::Arc};

use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine};
use sha2::{Digest, Sha256};
use shared::{
    games::{
        Library,
        interplayer::{Campaign, MoveError, Route, StageFile},
    },
    letters,
    protocol::{Phase, PlayedGame, PlayerId, Refusal, ServerError, StageId, Summary},
};

use crate::{
    limits::{Origin, STAGES_IN_ALL, STAGES_PER_ADDRESS, STAGES_PER_AUTHOR},
    rooms::{Services, rng},
    store::{GameFilter, StoreError, Visibility},
};

pub struct Stages {
    services: Arc<Services>,
    /// The shipped stages, and then the operator's.
    library: Library,
    /// Of the library's stages, by id.
    routes: HashMap<String, Route>,
}

impl Stages {
    /// No two of `own` and the shipped stages have the same id.
    pub fn new(services: Arc<Services>, own: Vec<StageFile>) -> Self {
        let files = Campaign::shipped_files().iter().chain(&own);
        let routes = files.map(|file| (file.stage.listing.id.clone(), file.route.clone())).collect();
        let mut library = Library::default();
        for file in own {
            library.campaign.add(file.stage);
        }
        Self { services, library, routes }
    }

    /// Without any published stage, since those are unlisted.
    pub fn library(&self) -> &Library {
        &self.library
    }

    /// With those of `ids` that are published, for a request that names them.
    pub async fn library_with(&self, ids: Vec<&str>) -> Result<Library, StoreError> {
        let mut library = self.library.clone();
        for id in ids {
            if let Some(file) = self.published(id).await? {
                library.campaign.add(file.stage);
            }
        }
        Ok(library)
    }

    pub async fn get(&self, id: &str) -> Result<StageFile, Refusal> {
        if let Some((stage, route)) = self.library.campaign.get(id).zip(self.routes.get(id)) {
            return Ok(StageFile { stage: (**stage).clone(), route: route.clone() });
        }
        Ok(self.published(id).await?.ok_or_else(|| MoveError::NoSuchStage { stage: letters::quote(id) })?)
    }

    async fn published(&self, id: &str) -> Result<Option<StageFile>, StoreError> {
        let Ok(id) = id.parse() else { return Ok(None) };
        self.services.store.stage(id).await
    }

    /// While they are, they get neither its hint nor help, by any route.
    pub async fn is_in_sprint(&self, player: PlayerId, stage: &str) -> Result<bool, StoreError> {
        let store = &self.services.store;
        let running = store.games_of(player, Visibility::All, GameFilter::Running, None, Summary::MOST_AT_ONCE).await?;
        let is_sprint = |PlayedGame { summary, .. }: &PlayedGame| {
            summary.stage.as_deref() == Some(stage) && summary.event.is_some() && summary.phase != Phase::Over
        };
        Ok(running.games.iter().any(is_sprint))
    }

    /// The same file from the same author gives the same id again.
    pub async fn publish(
        &self,
        mut file: StageFile,
        author: Option<PlayerId>,
        origin: Origin,
    ) -> Result<StageId, Refusal> {
        self.check_text(&file)?;
        let store = &self.services.store;
        let content = serde_json::json!([file.stage, file.route]).to_string();
        let digest = BASE64_STANDARD_NO_PAD.encode(Sha256::digest(content));
        let earlier = async || match author {
            Some(author) => store.stage_with_digest(author, &digest).await,
            None => Ok(None),
        };
        if let Some(id) = earlier().await? {
            return Ok(id);
        }
        if author.is_some() && store.stage_count(author).await? >= STAGES_PER_AUTHOR {
            return Err(MoveError::TooManyStages { most: STAGES_PER_AUTHOR }.into());
        }
        if self.services.limits.are_on() && store.stage_count_from(origin).await? >= STAGES_PER_ADDRESS {
            return Err(MoveError::TooManyStages { most: STAGES_PER_ADDRESS }.into());
        }
        if store.stage_count(None).await? >= STAGES_IN_ALL {
            return Err(ServerError::ServerFull.into());
        }
        let id = StageId::draw(rng);
        file.stage.listing.id = id.to_string();
        // It is in no chapter of the campaign.
        file.stage.listing.chapter = None;
        match store.add_stage(&file, author, origin, &digest).await {
            Err(StoreError::Duplicate) => Ok(earlier().await?.ok_or(ServerError::StorageUnavailable)?),
            stored => Ok(stored.map(|()| id)?),
        }
    }

    /// Names on the map are text too.
    fn check_text(&self, StageFile { stage, .. }: &StageFile) -> Result<(), ServerError> {
        let tokens = stage.map.cells().iter().filter_map(|cell| cell.token()).map(ToString::to_string);
        let texts = [&stage.listing.title, &stage.story, &stage.hint].into_iter().flatten().cloned();
        let is_blocked = |text: String| self.services.dictionaries.is_blocked(&text);
        if texts.chain(tokens).any(is_blocked) { Err(ServerError::BlockedWord) } else { Ok(()) }
    }
}
