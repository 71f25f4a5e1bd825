//! How a race went, for its host alone: unlike the race itself, this has names.

use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::review::{Review, Tally};
use super::scene::Scene;
use super::view::{RaceStanding, RaceSummary};
use crate::games::Play;
use crate::games::kit::Turn;
use crate::model::{RaceId, UserId};
use crate::service::Service;
use crate::service::core::{Caller, OrNotFound, Result, files};
use crate::service::school::register::{Register, ShownPupil};
use crate::store::{self, LoggedTurn};

#[derive(Serialize, ToSchema)]
pub struct RaceResults {
    race: RaceSummary,
    /// Best first, without those who were removed.
    racers: Vec<RacerResult>,
    /// The class's pupils who aren't among them.
    absent: Vec<ShownPupil>,
    /// Those that have been asked, in order.
    questions: Vec<Review>,
    /// The numbers of the questions that someone got wrong, or that nobody got right.
    missed: Vec<u32>,
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct RacerResult {
    #[serde(flatten)]
    standing: RaceStanding,
    /// Who they are. Only a class's race says, and only while they are in the class.
    pupil: Option<ShownPupil>,
    /// The numbers of the questions that they got wrong.
    wrong: Vec<u32>,
    /// The numbers of those that they didn't answer.
    unanswered: Vec<u32>,
}

/// Every answer in a race.
pub(super) struct Marked {
    pub scene: Scene,
    pub game: Play,
    pub register: Register,
    /// For each racer, best first: whether each question that was asked was answered, and rightly.
    marks: Vec<Vec<Option<bool>>>,
    /// One for each of those questions.
    tallies: Vec<Tally>,
}

impl Marked {
    fn new(scene: Scene, game: Play, register: Register, logs: &[Vec<LoggedTurn>]) -> Result<Self> {
        let asked = scene.race.course.asked() as usize;
        let mut tallies = vec![Tally::default(); asked];
        let mut marks = vec![vec![None; asked]; logs.len()];
        for (log, own_marks) in logs.iter().zip(&mut marks) {
            for logged in log {
                let turn = logged.turn()?;
                // The race may have gone on since it was read.
                if let Turn::Answer(answer) = &turn
                    && let Some(tally) = tallies.get_mut(answer.number as usize - 1)
                {
                    tally.count(&turn);
                    own_marks[answer.number as usize - 1] = Some(answer.correct);
                }
            }
        }
        Ok(Self {
            scene,
            game,
            register,
            marks,
            tallies,
        })
    }

    pub fn missed(&self) -> Vec<u32> {
        let is_missed = |tally: &Tally| tally.correct < tally.answered.max(1);
        numbers_where(&self.tallies, is_missed)
    }

    /// The racers who didn't get all of these right.
    pub fn missers_of(&self, numbers: &[u32]) -> impl Iterator<Item = UserId> {
        let is_right = |marks: &[Option<bool>], number: u32| {
            marks.get(number as usize - 1) == Some(&Some(true))
        };
        let racers = self.scene.racing().iter().zip(&self.marks);
        racers
            .filter(move |(_, marks)| !numbers.iter().all(|&number| is_right(marks, number)))
            .map(|(racer, _)| racer.user_id)
    }

    fn results(&self) -> RaceResults {
        let Self { scene, .. } = self;
        let racers = scene.placed().zip(&self.marks);
        let racers = racers.map(|((racer, place), marks)| RacerResult {
            standing: RaceStanding::of((racer, place)),
            pupil: self.register.show(racer.user_id),
            wrong: numbers_where(marks, |mark| *mark == Some(false)),
            unanswered: numbers_where(marks, Option::is_none),
        });
        let is_absent = |pupil: &ShownPupil| {
            scene
                .racer_of(pupil.pupil_id)
                .is_none_or(|it| it.is_removed)
        };
        let review = |(tally, number): (&Tally, u32)| {
            tally.review(number, &self.game.race_question(number), self.marks.len())
        };
        RaceResults {
            race: (&scene.race).into(),
            racers: racers.collect(),
            absent: self.register.shown().filter(is_absent).collect(),
            questions: self.tallies.iter().zip(1..).map(review).collect(),
            missed: self.missed(),
        }
    }

    /// A question's cell is 1 if it was right, 0 if wrong, and empty if it had no answer.
    fn as_csv(&self) -> Vec<u8> {
        let headings = ["place", "nickname", "name", "correct", "answered"].map(String::from);
        let numbers = 1..=self.tallies.len() as u32;
        let questions = numbers.map(|n| format!("{n}. {}", self.game.race_question(n).prompt()));
        let mut rows = vec![headings.into_iter().chain(questions).collect()];
        for ((racer, place), marks) in self.scene.placed().zip(&self.marks) {
            let pupil = self.register.show(racer.user_id);
            let mut row = vec![
                place.to_string(),
                racer.nickname.clone(),
                pupil.map(|pupil| pupil.display_name).unwrap_or_default(),
                racer.correct.to_string(),
                racer.answered.to_string(),
            ];
            let cell = |mark: &Option<bool>| mark.map(|is_right| u8::from(is_right).to_string());
            row.extend(marks.iter().map(|mark| cell(mark).unwrap_or_default()));
            rows.push(row);
        }
        files::csv(rows)
    }
}

/// They count from 1.
fn numbers_where<T>(questions: &[T], is_wanted: impl Fn(&T) -> bool) -> Vec<u32> {
    let numbered = questions.iter().zip(1..);
    let wanted = numbered.filter(|(question, _)| is_wanted(question));
    wanted.map(|(_, number)| number).collect()
}

impl Service {
    pub async fn race_results(&self, caller: &Caller, id: RaceId) -> Result<RaceResults> {
        let race = self.hosted_race(caller, id).await?;
        self.read_marks(caller, race, |marked| marked.results())
            .await
    }

    pub async fn race_results_csv(&self, caller: &Caller, id: RaceId) -> Result<Vec<u8>> {
        let race = self.hosted_race(caller, id).await?;
        self.read_marks(caller, race, |marked| marked.as_csv())
            .await
    }

    pub(super) async fn read_marks<T: Send + 'static>(
        &self,
        caller: &Caller,
        race: store::Race,
        read: impl FnOnce(Marked) -> T + Send + 'static,
    ) -> Result<T> {
        let _place = self.reports.place(caller.user_id).await;
        let game = self.store.race_game(race.id).await?.or_not_found()?;
        let register = match race.class_id {
            Some(id) => self.register_of(id).await?,
            None => Register::new(vec![]),
        };
        let scene = self.bare_scene(race).await?;
        let ids = Vec::from_iter(scene.racing().iter().map(|racer| racer.session_id));
        let mut logs = self.store.turns_of(&ids).await?;
        let logs = Vec::from_iter(ids.iter().map(|id| logs.remove(id).unwrap_or_default()));
        let work = move || Marked::new(scene, game, register, &logs).map(read);
        self.heavy.run(caller.user_id, work).await?
    }
}
