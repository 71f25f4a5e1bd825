//! A whole class races through nginx while a replica dies and phones drop.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use crate::support::helper::Nginx;
use crate::support::race::{Race, Racer};
use crate::support::{Client, Fields, Reply, Server, Value, an_answer, eventually, json};

const RACERS: usize = 35;
const QUESTIONS: usize = 8;

/// Sends it again under the same key until a replica answers, as any client should.
fn persist(client: &Client, method: &str, path: &str, body: Value) -> Reply {
    let client = client.with_key(&uuid::Uuid::new_v4().to_string());
    let content_type = if body.is_null() {
        ""
    } else {
        "application/json"
    };
    eventually(|| {
        let sent = client.try_send(method, path, content_type, body.to_string());
        sent.ok().filter(|reply| reply.status < 500)
    })
}

#[derive(Default)]
struct Counts {
    answers: AtomicUsize,
    drops: AtomicUsize,
    broken_streams: AtomicUsize,
}

struct Phone<'a> {
    race: &'a Race,
    counts: &'a Counts,
    seat: usize,
    racer: Racer,
    /// The number of every event that it has had.
    heard: Vec<i64>,
    answered: usize,
}

impl<'a> Phone<'a> {
    fn join(race: &Race, client: &Client) -> Racer {
        let joined = persist(
            client,
            "POST",
            "/v1/races/join",
            json!({ "code": race.code }),
        );
        Racer {
            client: client.clone(),
            entry: joined.is(201),
        }
    }

    fn is_right(seat: usize, number: usize) -> bool {
        !(seat + number).is_multiple_of(2 + seat % 5)
    }

    fn answer(&mut self) {
        let (client, racer) = (&self.racer.client, &self.racer);
        let question = persist(client, "GET", &racer.at("/question"), Value::Null).is(200);
        self.answered += 1;
        assert_eq!(question["number"], self.answered);
        let answer = an_answer(&question, Self::is_right(self.seat, self.answered));
        let body = json!({ "answer": answer, "question_id": question["id"] });
        persist(client, "POST", &racer.at("/answers"), body).is(201);
        self.counts.answers.fetch_add(1, Relaxed);
    }

    /// Answers whenever its stream says that it may. Returns the race at its end, unless the
    /// stream broke or the phone dropped first.
    fn listen(&mut self) -> Option<Value> {
        let stream = self
            .race
            .try_stream(&self.racer.client, self.heard.last().copied());
        for mut event in stream.ok()? {
            self.heard.push(event.int("number"));
            let race = event["race"].take();
            if race["status"] == "finished" {
                return Some(race);
            }
            let open = race["question_number"].as_u64().unwrap_or(QUESTIONS as u64) as usize;
            if race["status"] == "running" && self.answered < open {
                self.answer();
                if self.seat.is_multiple_of(3) && self.answered % 3 == 2 {
                    self.counts.drops.fetch_add(1, Relaxed);
                    assert_eq!(
                        Self::join(self.race, &self.racer.client).entry,
                        self.racer.entry
                    );
                    return None;
                }
            }
        }
        self.counts.broken_streams.fetch_add(1, Relaxed);
        None
    }
}

fn race_through_faults(pace: &str) {
    let survivor = Server::start();
    let victim = Mutex::new(survivor.replica());
    let nginx = Nginx::before([&survivor, &victim.lock().unwrap()]);
    let class = survivor.class();
    let form = json!({
        "class_id": class.id(),
        "options": { "tables": [6, 7, 8], "length": QUESTIONS },
        "pace": pace,
        "seconds_per_question": 600,
        "auto_advance": true,
        "review_seconds": 1,
    });
    let race = &Race::open(&class.teacher, form);
    let counts = &Counts::default();
    let pupil = |seat| Client::new(&nginx.url).with_tokens(class.pupil(&format!("P{seat}")).tokens);
    let pupils = Vec::from_iter((0..RACERS).map(pupil));
    let play = |seat: usize| {
        let racer = Phone::join(race, &pupils[seat]);
        let (heard, answered) = (vec![], 0);
        let mut phone = Phone {
            race,
            counts,
            seat,
            racer,
            heard,
            answered,
        };
        (eventually(|| phone.listen()), phone)
    };
    let ends = thread::scope(|scope| {
        let phones = Vec::from_iter((0..RACERS).map(|seat| scope.spawn(move || play(seat))));
        eventually(|| (race.now()["racers"] == RACERS).then_some(()));
        race.command("start");
        eventually(|| (counts.answers.load(Relaxed) > RACERS * 3 + RACERS / 2).then_some(()));
        victim.lock().unwrap().kill();
        Vec::from_iter(phones.into_iter().map(|phone| phone.join().unwrap()))
    });

    let end = race.now();
    assert_eq!(end["answers"], RACERS * QUESTIONS);
    assert_eq!(end.list("standings").len(), RACERS);
    for (seen, phone) in ends {
        let log = phone.racer.client.all(&phone.racer.at("/answers"));
        let marks = Vec::from_iter(log.iter().map(|answer| answer["correct"] == true));
        let meant = Vec::from_iter((1..=QUESTIONS).map(|n| Phone::is_right(phone.seat, n)));
        assert_eq!(marks, meant);
        let is_theirs = |one: &&Value| one["nickname"] == phone.racer.nickname();
        let standing = end.list("standings").iter().find(is_theirs).unwrap();
        assert_eq!(standing["correct"], marks.iter().filter(|it| **it).count());
        assert_eq!(seen.list("standings"), &end.list("standings")[..5]);
        assert_eq!(
            phone.heard,
            Vec::from_iter(phone.heard[0]..=end.int("last_event"))
        );
    }
    let [drops, broken] = [&counts.drops, &counts.broken_streams].map(|it| it.load(Relaxed));
    assert!(drops >= RACERS / 3 && broken > 0);
    println!(
        "{pace} pace: {drops} drops, {broken} broken streams, {} events",
        end["last_event"]
    );
}

#[test]
#[ignore = "needs nginx"]
fn behind_nginx_35_racers_at_their_own_pace_outlive_a_replica_and_dropped_phones() {
    race_through_faults("own");
}

#[test]
#[ignore = "needs nginx"]
fn behind_nginx_35_racers_at_the_hosts_pace_outlive_a_replica_and_dropped_phones() {
    race_through_faults("host");
}
