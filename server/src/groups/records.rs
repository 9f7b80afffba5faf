//! A group's daily tables and head-to-head records.

use std::{cmp::Reverse, collections::HashMap};

use shared::{
    ids::{GroupId, PlayerId},
    protocol::{DailyStanding, GameResult, GroupRecords, HeadToHead, Tally},
};

use super::{Groups, error::Result, queries, queries::MemberRecord};
use crate::{
    players,
    players::{DailyScore, queries::Visibility},
    support::clock::first_day_of_month,
};

impl Groups {
    /// Without its past events, which `events` adds.
    pub async fn records(&self, group: GroupId, player: PlayerId, today: u32) -> Result<GroupRecords> {
        self.role_of(group, player).await?;
        self.players.count_results_of(player).await?;
        let db = &self.db;
        let mut members = queries::members_of(db, group).await?;
        members.retain(|member| member.status.role().is_some());
        let mut scores = self.daily_scores(group, first_day_of_month(today)).await?;
        // Members further east may have played tomorrow's.
        scores.retain(|score| score.day <= today);

        let mut tallies = HashMap::<PlayerId, Tally>::new();
        for met in players::queries::encounters(db, player, Visibility::All).await? {
            tallies.entry(met.opponent).or_default().add(GameResult::between(met.own, met.theirs), met.games);
        }
        let against = |member: &MemberRecord| {
            Some(HeadToHead { player: member.player, name: member.name.clone(), tally: *tallies.get(&member.player)? })
        };
        let mut head_to_head: Vec<HeadToHead> = members.iter().filter_map(against).collect();
        head_to_head.sort_by_key(|record| Reverse(record.tally.played));

        Ok(GroupRecords {
            today: daily_table(&members, scores.iter().filter(|score| score.day == today)),
            month: daily_table(&members, scores.iter()),
            head_to_head,
            events: Vec::new(),
        })
    }

    /// The members', from that day on.
    pub async fn daily_scores(&self, group: GroupId, since: u32) -> Result<Vec<DailyScore>> {
        let mut scores = Vec::new();
        for records in &self.players.game_records {
            scores.extend(records.daily_scores(queries::current_members(group), since).await?);
        }
        Ok(scores)
    }
}

fn daily_table<'a>(members: &[MemberRecord], scores: impl Iterator<Item = &'a DailyScore>) -> Vec<DailyStanding> {
    let mut by_player = HashMap::<PlayerId, Vec<usize>>::new();
    for &DailyScore { player, score, .. } in scores {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{groups::queries::Status, support::rng};

    #[test]
    fn a_daily_table_adds_up_members_days_and_lets_equals_share_a_rank() {
        let member = |name: &str| MemberRecord {
            player: PlayerId::draw(rng),
            name: name.into(),
            status: Status::Member,
            is_entered: true,
        };
        let members = ["Ada", "Bo", "Cy", "Idle"].map(member);
        let [ada, bo, cy, _] = members.each_ref().map(|member| member.player);
        let scores = [(ada, 1, 4), (bo, 1, 5), (bo, 2, 4), (cy, 2, 9), (PlayerId::draw(rng), 2, 30)]
            .map(|(player, day, score)| DailyScore { player, day, score });

        let table = daily_table(&members, scores.iter());
        let rows = Vec::from_iter(table.iter().map(|row| (row.rank, row.name.as_str(), row.points, row.days)));
        assert_eq!(rows, [(1, "Bo", 9, 2), (1, "Cy", 9, 1), (3, "Ada", 4, 1)]);
    }
}
