//! What is stored for each day: its puzzles, and how many remote look-ups were made. Days count from 1970 in UTC.

use std::time::{SystemTime, UNIX_EPOCH};

use sea_query::{Expr, ExprTrait, OnConflict, Order, Query};
use serde::{Serialize, de::DeserializeOwned};

use super::{
    Result, Store, StoreError, from_json,
    query::{is, select},
    to_json,
};

pub fn today() -> u32 {
    day_of(SystemTime::now())
}

pub fn day_of(time: SystemTime) -> u32 {
    time.duration_since(UNIX_EPOCH).map_or(0, |since| (since.as_secs() / 86_400) as u32)
}

fn is_day(day: u32) -> Expr {
    Expr::col("day").eq(i64::from(day))
}

/// Days are counted from 1970, in UTC.
pub fn first_day_of_month(day: u32) -> u32 {
    const JULIAN_DAY_OF_1970: i32 = 2_440_588;
    let date =
        time::Date::from_julian_day(JULIAN_DAY_OF_1970 + day.cast_signed()).expect("it is before the year 10000");
    day + 1 - u32::from(date.day())
}

impl Store {
    pub async fn look_ups(&self, day: u32) -> Result<u32> {
        let query = Query::select().column("count").from("look_ups").and_where(is_day(day)).take();
        let row: Option<(i64,)> = self.fetch_optional(&query).await?;
        Ok(row.map_or(0, |(count,)| count as u32))
    }

    pub async fn count_look_up(&self, day: u32) -> Result<()> {
        let mut write = self.begin();
        write.add(
            Query::insert()
                .into_table("look_ups")
                .columns(["day", "count"])
                .values_panic([i64::from(day).into(), 1_i64.into()])
                .on_conflict(
                    OnConflict::column("day").value("count", Expr::col(("look_ups", "count")).add(1_i64)).to_owned(),
                ),
        );
        self.commit(write).await
    }

    pub async fn puzzle<P: DeserializeOwned>(&self, day: u32, dictionary: &str) -> Result<Option<P>> {
        let is_wanted = is_day(day).and(Expr::col("dictionary").eq(dictionary));
        let query = Query::select().column("puzzle").from("puzzles").and_where(is_wanted).take();
        let Some((json,)): Option<(String,)> = self.fetch_optional(&query).await? else { return Ok(None) };
        from_json(&json)
    }

    /// With their days, newest first.
    pub async fn latest_puzzles<P: DeserializeOwned>(&self, dictionary: &str, limit: u64) -> Result<Vec<(u32, P)>> {
        let mut query = select("puzzles", ["day", "puzzle"], is("dictionary", dictionary));
        let rows: Vec<(i64, String)> = self.fetch_all(query.order_by("day", Order::Desc).limit(limit)).await?;
        rows.into_iter().map(|(day, json)| Ok((day as u32, from_json(&json)?))).collect()
    }

    /// Returns the day's puzzle, which is another if a second node has stored one first.
    pub async fn insert_puzzle<P: Serialize + DeserializeOwned>(
        &self,
        day: u32,
        dictionary: &str,
        puzzle: P,
    ) -> Result<P> {
        let mut write = self.begin();
        write.add(Query::insert().into_table("puzzles").columns(["day", "dictionary", "puzzle"]).values_panic([
            i64::from(day).into(),
            dictionary.into(),
            to_json(&puzzle).into(),
        ]));
        match self.commit(write).await {
            Ok(()) => Ok(puzzle),
            Err(StoreError::Duplicate) => Ok(self.puzzle(day, dictionary).await?.unwrap_or(puzzle)),
            Err(error) => Err(error),
        }
    }
}
