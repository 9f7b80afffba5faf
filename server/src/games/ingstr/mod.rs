//! ingStr's own parts: balanced deals, hints, reviews and the daily puzzle.

mod analysis;
mod daily;
mod daily_records;
mod dealer;
mod queries;
mod routes;

use std::sync::Arc;

use axum::Extension;

use self::{daily::DailyPuzzles, daily_records::DailyRecords, dealer::BalancedDealer};
use super::{Parts, Resources};

pub fn register(parts: &mut Parts, resources: &Resources<'_>) {
    let Resources { db, dictionaries, pools, .. } = *resources;
    parts.add_routes(routes::routes().layer(Extension(Arc::new(DailyPuzzles::new(db.clone())))));
    parts.dealers.push(Arc::new(BalancedDealer::new(Arc::clone(dictionaries), Arc::clone(pools))));
    parts.records.push(Arc::new(DailyRecords { db: db.clone(), dictionaries: Arc::clone(dictionaries) }));
}
