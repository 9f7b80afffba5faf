//! Cleared and published stages, as part of a player's record.

use serde_json::{Map, Value, json};
use shared::{
    engine::Reason,
    ids::{PlayerId, StageId},
    protocol::{Import, Me, Profile},
    registry::GameKind,
};

use super::{queries, stages::Stages};
use crate::{
    db::Write,
    players,
    players::{FinishedGame, GameRecords, Pending, queries::Merge},
};

impl GameRecords for Stages {
    fn count(&self, write: &mut Write, FinishedGame { room, owners, .. }: &FinishedGame<'_>) {
        if let Some(stage) = &room.stage
            && let Some(outcome) = room.outcome.as_ref().filter(|outcome| outcome.reason == Reason::Cleared)
            && let Some(&seat) = outcome.winners.first()
            && let (Some(&Some(player)), Some(result)) = (owners.get(seat), room.results.get(seat))
            && room.game == GameKind::Interplayer
        {
            queries::record_clear(write, player, stage, result.score, Some(room.room));
        }
    }

    fn merge(&self, merge: &mut Merge) {
        queries::merge_stages_and_clears(merge);
    }

    fn delete(&self, write: &mut Write, player: PlayerId) {
        queries::delete_records_of_stages_by(write, player);
    }

    fn add_to_me<'a>(&'a self, me: &'a mut Me) -> Pending<'a> {
        Box::pin(async move {
            for (stage, clear) in queries::clears_of(&self.db, me.player).await? {
                me.helped.extend(clear.helped.then(|| stage.clone()));
                me.stages.insert(stage, clear.steps);
            }
            Ok(())
        })
    }

    fn add_to_profile<'a>(&'a self, player: PlayerId, profile: &'a mut Profile) -> Pending<'a> {
        let is_listed = |stage: &&String| stage.parse::<StageId>().is_err();
        Box::pin(async move {
            profile.stages_cleared += queries::clears_of(&self.db, player).await?.keys().filter(is_listed).count();
            Ok(())
        })
    }

    fn add_to_export<'a>(&'a self, player: PlayerId, export: &'a mut Map<String, Value>) -> Pending<'a> {
        Box::pin(async move {
            let mut stages = Vec::new();
            for own in queries::stages_of(&self.db, player).await? {
                let file = queries::find_stage(&self.db, own.stage).await?;
                stages.extend(file.map(|file| json!({ "stage": file.stage, "route": file.route })));
            }
            export.insert("stages".to_owned(), stages.into());
            Ok(())
        })
    }

    /// The browser is believed: nobody is ranked by these.
    fn import<'a>(&'a self, player: PlayerId, import: &'a Import) -> Pending<'a> {
        let mut write = self.db.begin();
        for (stage, &steps) in &import.stages {
            if self.campaign.get(stage).is_some() && u16::try_from(steps).is_ok() {
                if write.is_empty() {
                    write.add(&players::queries::keep_player(player));
                }
                queries::record_clear(&mut write, player, stage, steps, None);
            }
        }
        Box::pin(async move { if write.is_empty() { Ok(()) } else { self.db.commit(write).await } })
    }
}
