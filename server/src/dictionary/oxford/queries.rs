//! How many look-ups were made on each day.

use sea_query::{ExprTrait, OnConflict};

use crate::{
    db,
    db::{
        Db,
        query::{col, insert, is, select, val},
        tables::LookUps,
    },
};

pub async fn look_ups_on(db: &Db, day: u32) -> db::Result<u32> {
    let query = select([LookUps::Count], is(LookUps::Day, day));
    Ok(db.fetch_value(&query, LookUps::Count).await?.unwrap_or(0))
}

pub async fn count_look_up(db: &Db, day: u32) -> db::Result<()> {
    let add_one = OnConflict::column(LookUps::Day).value(LookUps::Count, col(LookUps::Count).add(1_i64)).to_owned();
    db.execute(insert([(LookUps::Day, val(day)), (LookUps::Count, val(1_i64))]).on_conflict(add_one)).await
}
