//! Published stages.

use std::time::SystemTime;

use sea_query::{Expr, ExprTrait, Order};
use shared::{
    games::interplayer::{OwnStage, StageFile},
    protocol::{PlayerId, StageId},
};

use super::{
    Result, Store, from_json, players,
    query::{count, delete, insert, is, select, val},
    row::{Parsed, from_millis},
    to_json,
};
use crate::limits::Origin;

impl Store {
    /// The file's stage has the id. Fails as `Duplicate` if the author has one with this digest.
    pub async fn add_stage(
        &self,
        file: &StageFile,
        author: Option<PlayerId>,
        origin: Origin,
        digest: &str,
    ) -> Result<()> {
        let row = [
            ("origin", val(origin.0)),
            ("id", val(&file.stage.listing.id)),
            ("author", val(author)),
            ("digest", val(digest)),
            ("title", val(file.stage.listing.title.as_ref())),
            ("stage", val(to_json(&file.stage))),
            ("route", val(file.route.to_string())),
            ("created_at", val(SystemTime::now())),
        ];
        let mut write = self.begin();
        write.add(&insert("stages", row));
        if let Some(author) = author {
            write.add(&players::keep(author));
        }
        self.commit(write).await
    }

    pub async fn stage(&self, id: StageId) -> Result<Option<StageFile>> {
        let row = self.fetch_optional::<(String, _)>(&select("stages", ["stage", "route"], is("id", id))).await?;
        row.map(|(stage, Parsed(route))| Ok(StageFile { stage: from_json(&stage)?, route })).transpose()
    }

    pub async fn stage_with_digest(&self, author: PlayerId, digest: &str) -> Result<Option<StageId>> {
        let query = select("stages", ["id"], is("author", author).and(is("digest", digest)));
        Ok(self.fetch_optional(&query).await?.map(|(Parsed(id),)| id))
    }

    /// One author's, or everybody's.
    pub async fn stage_count(&self, author: Option<PlayerId>) -> Result<usize> {
        let condition = author.map_or_else(|| Expr::col("id").is_not_null(), |author| is("author", author));
        Ok(self.fetch_optional::<(i64,)>(&count("stages", condition)).await?.map_or(0, |(count,)| count as usize))
    }

    pub async fn stage_count_from(&self, origin: Origin) -> Result<usize> {
        let row = self.fetch_optional::<(i64,)>(&count("stages", is("origin", origin.0))).await?;
        Ok(row.map_or(0, |(count,)| count as usize))
    }

    /// Newest first.
    pub async fn stages_of(&self, author: PlayerId) -> Result<Vec<OwnStage>> {
        let by_others =
            || Expr::col(("stage_clears", "stage")).equals(("stages", "id")).and(is("player", author).not());
        let fewest_steps = select("stage_clears", ["steps"], by_others()).order_by("steps", Order::Asc).limit(1).take();
        let query = select("stages", ["id", "title"], is("author", author))
            .expr(count("stage_clears", by_others()))
            .expr(fewest_steps)
            .order_by("created_at", Order::Desc)
            .take();
        let own = |(Parsed(stage), title, cleared_by, steps): (_, _, i64, Option<i64>)| OwnStage {
            stage,
            title,
            cleared_by: cleared_by as usize,
            fewest_steps: steps.map(|steps| steps as usize),
        };
        Ok(self.fetch_all(&query).await?.into_iter().map(own).collect())
    }

    /// Each with when it was published, its author and its title.
    pub async fn newest_stages(
        &self,
        limit: u64,
    ) -> Result<Vec<(StageId, SystemTime, Option<PlayerId>, Option<String>)>> {
        let mut query = select("stages", ["id", "created_at", "author", "title"], Expr::col("id").is_not_null());
        let rows = self.fetch_all(query.order_by("created_at", Order::Desc).limit(limit)).await?;
        let stage = |(Parsed(id), at, author, title): (_, _, Option<_>, _)| {
            (id, from_millis(at), author.map(|Parsed(author)| author), title)
        };
        Ok(rows.into_iter().map(stage).collect())
    }

    /// With `author`, only if it is theirs. Returns whether there was one.
    pub async fn delete_stage(&self, id: StageId, author: Option<PlayerId>) -> Result<bool> {
        let mut write = self.begin();
        write.require(delete("stages", is("id", id)).and_where_option(author.map(|author| is("author", author))));
        for table in ["stage_clears", "stage_help"] {
            write.add(&delete(table, is("stage", id)));
        }
        self.commit_unless_fenced(write).await
    }
}
