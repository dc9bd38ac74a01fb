//! Seeded nonsense, and near misses, for the message handler.

use protocol::{Code, Reply};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::{Value, json};

use super::support::{Client, GUEST, HOST, limits, sqlite};
use crate::Hub;

fn message(room: &str, round: u32, number: usize, dice: &mut StdRng) -> String {
    let kinds = [
        "move", "move", "move", "move", "again", "resign", "join", "enter", "create", "look", "pong", "x",
        "name", "offer", "redeem", "revoke", "seek", "cancel",
    ];
    let mut message = json!({
        "type": kinds.choose(dice), "protocol": 1, "room": room, "rooms": [room], "game": "vanishing",
        "secret": ([HOST, GUEST].choose(dice)), "round": round, "number": number,
        "key": GUEST, "name": "Ana", "clock": 600, "person": {"face": "fox", "number": 27},
        "move": dice.random_range(0..11).to_string(),
    });
    let odd = [
        json!(null),
        json!(-1),
        json!(u32::MAX),
        json!(1e99),
        json!(""),
        json!("é\0💥"),
        json!([[]]),
        json!({}),
    ];
    for field in message.as_object_mut().into_iter().flat_map(|fields| fields.values_mut()) {
        if dice.random_ratio(1, 20) {
            *field = odd.choose(dice).cloned().unwrap_or(Value::Null);
        }
    }
    let mut bytes = message.to_string().into_bytes();
    if dice.random_ratio(1, 8) {
        let at = dice.random_range(0..bytes.len());
        bytes.splice(at..dice.random_range(at..bytes.len()), [dice.random()]);
    }
    String::from_utf8_lossy(&bytes).into()
}

#[tokio::test]
async fn no_message_breaks_a_room_or_is_answered_with_a_secret() {
    let (location, _folder) = sqlite();
    let flags = "--max-messages-per-minute 999999 --max-new-rooms-per-minute 999999";
    let (hub, mut dice) = (Hub::start(&location, limits(flags)).await.unwrap(), StdRng::seed_from_u64(1));
    let mut clients = [(); 4].map(|()| Client::of(&hub));
    let name = clients[0].create("classic").await.unwrap().room;
    clients[1].enter(&name, None).await.unwrap();
    clients[1].join(GUEST).await.unwrap();
    let code = Code::parse(&name).unwrap();
    let mut room = hub.read(code).await.unwrap();
    for _ in 0..9000 {
        let index = dice.random_range(0..clients.len());
        let text = message(&name, room.round_number, room.round.len() + 1, &mut dice);
        let answer = clients[index].raw(&text).await;
        let (before, is_refused) = (room, answer.is_err());
        room = hub.read(code).await.unwrap();
        assert!(room == before || (!is_refused && room.version == before.version + 1), "{text}");
        let reply =
            serde_json::to_string(&answer.unwrap_or_else(|refused| Some(Reply::from(refused)))).unwrap();
        assert!(!reply.contains("secret words") && !reply.contains(&room.maker.seat.0), "{text}");
        if index == 3 {
            clients[index] = Client::of(&hub);
        }
    }
    assert!(room.round_number > 10, "the input hardly got past the parser");
}
