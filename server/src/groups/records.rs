//! A group's daily tables, head-to-head records and past events.

use std::{cmp::Reverse, collections::HashMap, time::UNIX_EPOCH};

use shared::protocol::{
    DailyStanding, EventListing, GameResult, GroupId, GroupRecords, HeadToHead, PlayerId, Refusal, Tally,
};

use super::Groups;
use crate::store::{EventRecord, MemberRecord, Visibility, first_day_of_month, today};

const PAST_EVENTS: u64 = 100;

impl Groups {
    pub async fn records(&self, group: GroupId, player: PlayerId) -> Result<GroupRecords, Refusal> {
        self.role_of(group, player).await?;
        let store = &self.services.store;
        let mut members = store.members(group).await?;
        members.retain(|member| member.status.role().is_some());
        let today = today();
        let scores = store.daily_scores_in(group, first_day_of_month(today)).await?;

        let mut tallies = HashMap::<PlayerId, Tally>::new();
        for met in store.encounters(player, Visibility::All).await? {
            tallies.entry(met.opponent).or_default().add(GameResult::between(met.own, met.theirs), met.games);
        }
        let against = |member: &MemberRecord| {
            Some(HeadToHead { player: member.player, name: member.name.clone(), tally: *tallies.get(&member.player)? })
        };
        let mut head_to_head: Vec<HeadToHead> = members.iter().filter_map(against).collect();
        head_to_head.sort_by_key(|record| Reverse(record.tally.played));

        Ok(GroupRecords {
            today: daily_table(&members, scores.iter().filter(|(_, day, _)| *day == today)),
            month: daily_table(&members, scores.iter()),
            head_to_head,
            events: store.events_of(group, PAST_EVENTS).await?.iter().map(listing).collect(),
        })
    }
}

fn daily_table<'a>(
    members: &[MemberRecord],
    scores: impl Iterator<Item = &'a (PlayerId, u32, usize)>,
) -> Vec<DailyStanding> {
    let mut by_player = HashMap::<PlayerId, Vec<usize>>::new();
    for &(player, _, score) in scores {
        by_player.entry(player).or_default().push(score);
    }
    let mut table = Vec::new();
    for MemberRecord { player, name, .. } in members {
        if let Some(scores) = by_player.get(player) {
            let points = scores.iter().sum();
            table.push(DailyStanding { player: *player, name: name.clone(), rank: 0, points, days: scores.len() });
        }
    }
    table.sort_by_key(|standing| Reverse(standing.points));
    for index in 0..table.len() {
        table[index].rank = 1 + table.partition_point(|other| other.points > table[index].points);
    }
    table
}

fn listing(event: &EventRecord) -> EventListing {
    EventListing {
        event: event.id,
        format: event.settings.format,
        game: event.settings.game,
        phase: event.phase,
        created_at: event.created_at.duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64,
    }
}
