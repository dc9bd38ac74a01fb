//! Reads and writes tournaments. One is a row, and whoever changes it or its rounds holds that row's lock.

use protocol::{Code, TournamentCode, tournament::Phase};
use rules::{Mark, Outcome};

use super::{
    failure::Failure,
    rooms::Store,
    session::{Columns, Session, Value},
};
use crate::{
    refusal::Refused,
    room::Room,
    secret::random_bits,
    time::Millis,
    tournament::{Finished, Tournament},
};

/// The state is left out where the reader has that version already.
const READ: &str = "version, ends, CASE WHEN version = $3 THEN '' ELSE state END AS state";
const EXISTS: &str = "code = $1 AND expires > $2";
/// With the condition of its index.
const OF_IT: &str = "tournament = $1 AND tournament <> ''";

pub struct Step {
    pub tournament: Tournament,
    /// Rounds that were under way, and that it has changed.
    pub adjusted: Vec<Room>,
}

impl Store {
    /// There may be `most`. Gives whether its code was free.
    pub async fn add_tournament(&self, tournament: &Tournament, most: u32) -> Result<bool, Refused> {
        let mut link = self.0.link().await?;
        let mut transaction = link.transaction().await?;
        let count =
            transaction.number("SELECT count(*) AS number FROM tictactoe_tournaments", Vec::new()).await?;
        if count >= Some(most.into()) {
            return Err(Refused::TooManyTournaments);
        }
        let insert = "INSERT INTO tictactoe_tournaments (code, version, expires, since, ends, players, state) \
            VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (code) DO NOTHING";
        let is_added = transaction.execute(insert, values(tournament)).await? == 1;
        if is_added {
            transaction.commit().await?;
        }
        Ok(is_added)
    }

    /// `known` is an earlier reading of it.
    pub async fn tournament(
        &self,
        code: TournamentCode,
        known: Option<&Tournament>,
        now: Millis,
    ) -> Result<Tournament, Refused> {
        let sql = format!("SELECT {READ} FROM tictactoe_tournaments WHERE {EXISTS}");
        self.0.link().await?.session().read_tournament(&sql, code, known, now).await
    }

    /// Lets `change` at it, and then counts results and begins rounds. All of that is committed together or not at all.
    pub async fn step_tournament(
        &self,
        code: TournamentCode,
        known: Option<&Tournament>,
        now: Millis,
        change: impl FnOnce(&mut Tournament),
    ) -> Result<Step, Refused> {
        let mut link = self.0.link().await?;
        let mut transaction = link.transaction().await?;
        let lock =
            format!("UPDATE tictactoe_tournaments SET players = players WHERE {EXISTS} RETURNING {READ}");
        let before = transaction.read_tournament(&lock, code, known, now).await?;
        let mut step = Step { tournament: before.clone(), adjusted: Vec::new() };
        change(&mut step.tournament);
        if step.tournament.state.is_deleted {
            transaction.delete_tournaments("code = $1", Value::text(code)).await?;
        } else {
            transaction.play_on(&mut step, &before, now).await?;
        }
        match transaction.commit().await {
            Err(failure) if failure.may_have_committed => Err(Refused::Unsettled),
            Err(failure) => Err(failure.into()),
            Ok(()) if step.tournament.state.is_deleted => Err(Refused::NoSuchTournament),
            Ok(()) => Ok(step),
        }
    }

    /// Those that are running though their time is up.
    pub async fn overdue_tournaments(&self, now: Millis) -> Result<Vec<TournamentCode>, Failure> {
        let sql = "SELECT code FROM tictactoe_tournaments WHERE ends > 0 AND ends <= $1";
        let rows = self.0.link().await?.session().fetch(sql, vec![Value::Number(now)]).await?;
        Ok(rows.iter().filter_map(|row| TournamentCode::parse(row.text("code")?)).collect())
    }

    pub async fn delete_expired_tournaments(&self, now: Millis) -> Result<(), Failure> {
        self.0.link().await?.session().delete_tournaments("expires <= $1", Value::Number(now)).await
    }
}

impl Session<'_> {
    async fn read_tournament(
        &mut self,
        sql: &str,
        code: TournamentCode,
        known: Option<&Tournament>,
        now: Millis,
    ) -> Result<Tournament, Refused> {
        let values = vec![
            Value::text(code),
            Value::Number(now),
            Value::Number(known.map_or(0, |known| known.version.into())),
        ];
        let row = self.fetch(sql, values).await?.pop().ok_or(Refused::NoSuchTournament)?;
        let state = match row.text("state") {
            Some("") => known.map(|known| known.state.clone()),
            json => json.and_then(|json| serde_json::from_str(json).ok()),
        };
        let (version, ends) =
            (row.count("version").unwrap_or(0), row.number("ends").filter(|&ends| ends > 0));
        Ok(Tournament { code, version, ends, state: state.ok_or(Refused::NewerRoom)? })
    }

    async fn play_on(
        &mut self,
        Step { tournament, adjusted }: &mut Step,
        before: &Tournament,
        now: Millis,
    ) -> Result<(), Failure> {
        let code = tournament.code;
        // It is being run again, so its rounds are nobody's latest.
        if before.state.phase == Phase::Over && tournament.state.phase != Phase::Over {
            self.execute(&format!("DELETE FROM tictactoe_rooms WHERE {OF_IT}"), vec![Value::text(code)])
                .await?;
        }
        let mut is_in_step = !tournament.has_moved_on_from(before, now);
        // A round in which a move comes first is read again.
        while !is_in_step {
            is_in_step = true;
            let under_way =
                self.rooms_where(&format!("{OF_IT} AND deadline <> 0"), vec![Value::text(code)]).await?;
            for room in under_way.into_iter().filter_map(|room| tournament.adjusted(&room?, now)) {
                if self.replace_room(&room).await? { adjusted.push(room) } else { is_in_step = false }
            }
        }
        let sql = format!(
            "SELECT code, x_wins, o_wins, ending, resigned, moves FROM tictactoe_rooms WHERE {OF_IT} AND x_wins + o_wins + draws > 0"
        );
        let finished: Vec<_> =
            self.fetch(&sql, vec![Value::text(code)]).await?.iter().filter_map(finished).collect();
        tournament.count(&finished, now);
        let new = tournament.begin_rounds(|| Code::from_random(random_bits()), now);
        for room in &new.rooms {
            self.insert_room(room).await?;
        }
        for room in new.obsolete {
            self.execute("DELETE FROM tictactoe_rooms WHERE code = $1", vec![Value::Text(room)]).await?;
        }
        if tournament != before {
            tournament.version += 1;
            let sql = "UPDATE tictactoe_tournaments SET version = $2, expires = $3, since = $4, ends = $5, players = $6, state = $7 WHERE code = $1";
            self.execute(sql, values(tournament)).await?;
        }
        Ok(())
    }

    /// The rounds go first, so that none is ever left behind.
    async fn delete_tournaments(&mut self, condition: &str, value: Value) -> Result<(), Failure> {
        let theirs = format!(
            "tournament <> '' AND tournament IN (SELECT code FROM tictactoe_tournaments WHERE {condition})"
        );
        self.execute(&format!("DELETE FROM tictactoe_rooms WHERE {theirs}"), vec![value.clone()]).await?;
        self.execute(&format!("DELETE FROM tictactoe_tournaments WHERE {condition}"), vec![value])
            .await
            .map(drop)
    }
}

fn finished(row: &Columns) -> Option<Finished> {
    let winner =
        [("x_wins", Mark::X), ("o_wins", Mark::O)].into_iter().find(|(name, _)| row.count(name) > Some(0));
    Some(Finished {
        room: row.text("code")?.into(),
        outcome: winner.map_or(Outcome::Draw, |(_, winner)| Outcome::Win(winner)),
        was_on_time: row.text("ending") == Some(protocol::Ending::Time.id()),
        was_given_up: Finished::is_given_up(
            row.text("resigned") != Some(""),
            row.text("moves")?.split_terminator('-').count(),
        ),
    })
}

fn values(tournament: &Tournament) -> Vec<Value> {
    let numbers = [
        tournament.version.into(),
        tournament.expires(),
        tournament.state.since,
        tournament.ends.unwrap_or(0),
        tournament.state.entrants.len() as i64,
    ];
    let state = Value::Text(serde_json::to_string(&tournament.state).unwrap_or_default());
    [Value::text(tournament.code)].into_iter().chain(numbers.map(Value::Number)).chain([state]).collect()
}
