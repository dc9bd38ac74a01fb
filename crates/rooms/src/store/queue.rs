//! The queue of those who seek a stranger, which all servers share.

use std::collections::{HashMap, HashSet};

use protocol::{Code, Person};

use super::{
    failure::Failure,
    rooms::Store,
    session::{Columns, Session, Value},
};
use crate::{
    queue::{Census, Seeker, pairs},
    room::Room,
    secret::{SecretHash, random_bits},
    time::{MINUTE, Millis, SECOND},
};

/// A seeker whose server has been silent for this long is passed over.
const SILENCE: Millis = 3 * SECOND;
/// For this long, one who comes back with the same secret has their place or their room.
const MEMORY: Millis = MINUTE;
/// So that moves get their turn. The rest come in the next round of pairing.
const MOST_ENTERED_AT_ONCE: usize = 256;

const ENTER: &str = "INSERT INTO tictactoe_seekers (seat, browser, game, face, number, since, server, seen, room, last_room, was_left) \
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8, '', $10, $11) ON CONFLICT (seat) DO UPDATE SET server = $7, seen = $8, was_left = $11, \
    room = CASE WHEN tictactoe_seekers.room = $9 THEN '' ELSE tictactoe_seekers.room END";

/// A seeker with a socket on this server.
pub struct Ticket {
    pub seeker: Seeker,
    /// A room that it was given, and that came to nothing.
    pub void: Option<Code>,
}

#[derive(Default)]
pub struct Pairings {
    /// For the seekers of this server. There is no room where it has since expired.
    pub rooms: Vec<(SecretHash, Code, Option<Room>)>,
    pub made: u64,
    /// Those who would have had a room, but for the limit.
    pub without_room: Vec<SecretHash>,
    pub has_more: bool,
}

impl Store {
    /// Makes the queue hold just these `tickets` for this `server`, and pairs everyone who can be paired.
    /// It can be repeated after any failure.
    pub async fn pair_seekers(
        &self,
        server: u32,
        tickets: &[&Ticket],
        most_rooms: u32,
        now: Millis,
    ) -> Result<Pairings, Failure> {
        let (mut link, own) = (self.0.link().await?, || Value::Number(server.into()));
        let mut transaction = link.transaction().await?;
        transaction.take_job("queue").await?;
        let has_more = transaction.bring_up_to_date(server, tickets, now).await?;
        let mut pairings = Pairings { has_more, ..transaction.make_rooms(most_rooms, now).await? };

        let sql = "SELECT seat, room FROM tictactoe_seekers WHERE server = $1 AND room <> ''";
        let given =
            |row: &Columns| Some((SecretHash(row.text("seat")?.into()), Code::parse(row.text("room")?)?));
        let given: Vec<_> = transaction.fetch(sql, vec![own()]).await?.iter().filter_map(given).collect();
        if !given.is_empty() {
            let theirs = "code IN (SELECT room FROM tictactoe_seekers WHERE server = $1)";
            let rooms = transaction.rooms_where(theirs, vec![own()]).await?;
            let rooms: HashMap<_, _> = rooms.into_iter().flatten().map(|room| (room.code, room)).collect();
            pairings.rooms =
                given.into_iter().map(|(seat, code)| (seat, code, rooms.get(&code).cloned())).collect();
            transaction
                .execute(
                    "UPDATE tictactoe_seekers SET server = -1 WHERE server = $1 AND room <> ''",
                    vec![own()],
                )
                .await?;
        }
        transaction.commit().await.map(|()| pairings)
    }

    pub async fn census(&self, now: Millis) -> Result<Census, Failure> {
        let sql =
            "SELECT 2 * count(*) AS number FROM tictactoe_rooms WHERE deadline > 0 AND kind = 'strangers'";
        let mut link = self.0.link().await?;
        let playing = link.session().number(sql, Vec::new()).await?.unwrap_or(0);
        Ok(Census::new(playing as u32, link.session().seekers(now).await?))
    }

    pub async fn forget_seekers(&self, now: Millis) -> Result<(), Failure> {
        let sql = "DELETE FROM tictactoe_seekers WHERE seen < $1";
        self.0.link().await?.session().execute(sql, vec![Value::Number(now - MEMORY)]).await.map(drop)
    }
}

impl Session<'_> {
    /// Gives whether some tickets are left to enter.
    async fn bring_up_to_date(
        &mut self,
        server: u32,
        tickets: &[&Ticket],
        now: Millis,
    ) -> Result<bool, Failure> {
        let own = || Value::Number(server.into());
        self.execute(
            "UPDATE tictactoe_seekers SET seen = $2 WHERE server = $1",
            vec![own(), Value::Number(now)],
        )
        .await?;
        let rows = self.fetch("SELECT seat FROM tictactoe_seekers WHERE server = $1", vec![own()]).await?;
        let mut stored: HashSet<_> = rows.iter().filter_map(|row| row.text("seat")).collect();
        let mut new: Vec<_> =
            tickets.iter().filter(|ticket| !stored.remove(&*ticket.seeker.seat.0)).collect();
        for gone in stored {
            self.execute(
                "DELETE FROM tictactoe_seekers WHERE seat = $1 AND room = ''",
                vec![Value::text(gone)],
            )
            .await?;
        }
        new.sort_by_key(|ticket| ticket.seeker.since);
        for Ticket { seeker, void } in new.iter().take(MOST_ENTERED_AT_ONCE) {
            let texts =
                [&seeker.seat.0, &seeker.browser.0, &seeker.game, &seeker.person.face].map(Value::text);
            let numbers = [seeker.person.number.into(), seeker.since, server.into(), now].map(Value::Number);
            let rooms = [*void, seeker.after]
                .map(|room| Value::Text(room.map(|code| code.to_string()).unwrap_or_default()));
            self.execute(
                ENTER,
                texts
                    .into_iter()
                    .chain(numbers)
                    .chain(rooms)
                    .chain([Value::Number(seeker.was_left.into())])
                    .collect(),
            )
            .await?;
        }
        Ok(new.len() > MOST_ENTERED_AT_ONCE)
    }

    async fn seekers(&mut self, now: Millis) -> Result<Vec<Seeker>, Failure> {
        let sql = "SELECT seat, browser, game, face, number, since, last_room, was_left FROM tictactoe_seekers WHERE room = '' AND seen > $1";
        Ok(self.fetch(sql, vec![Value::Number(now - SILENCE)]).await?.iter().filter_map(read).collect())
    }

    async fn make_rooms(&mut self, most_rooms: u32, now: Millis) -> Result<Pairings, Failure> {
        let waiting = self.seekers(now).await?;
        let (mut pairings, stored) = (Pairings::default(), self.count_rooms().await?);
        for pair in pairs(waiting, now) {
            let seats = pair.clone().map(|seeker| seeker.seat);
            let Some(room) = Room::between_strangers(pair, random_bits(), now) else { continue };
            if u64::from(stored) + pairings.made >= most_rooms.into() && !self.evict_for(&room).await? {
                pairings.without_room.extend(seats);
                continue;
            }
            self.insert_room(&room).await?;
            let values = [room.code.to_string()].into_iter().chain(seats.map(|seat| seat.0)).map(Value::Text);
            self.execute("UPDATE tictactoe_seekers SET room = $1 WHERE seat IN ($2, $3)", values.collect())
                .await?;
            pairings.made += 1;
        }
        Ok(pairings)
    }
}

fn read(row: &Columns) -> Option<Seeker> {
    Some(Seeker {
        seat: SecretHash(row.text("seat")?.into()),
        browser: SecretHash(row.text("browser")?.into()),
        game: row.text("game")?.into(),
        person: Person { face: row.text("face")?.into(), number: row.count("number")?, name: None },
        since: row.number("since")?,
        after: Code::parse(row.text("last_room")?),
        was_left: row.number("was_left")? > 0,
    })
}
