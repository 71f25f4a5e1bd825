//! Ten two-choice questions for children aged 8 to 13.

use chrono::{DateTime, Utc};
use rand::RngExt;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;
use uuid::Uuid;

use super::kit::{
    Action, Boards, Context, Division, Figures, Game, Guide, MarkedAnswer, Marks, NamedMistake,
    Particulars, Picker, Pupil, Refusal, Standing, Statistics, Status, Traits, Turn,
};
use crate::locales::{Phrase, Text, t};
use crate::maths::expr::{Expr, Op};
use crate::maths::mistakes::distractors;
use crate::maths::skills::pick;
use crate::maths::{Answer, Evidence, Problem, Skill, diagnose, typing};
use crate::text;

const QUESTIONS: u32 = 10;
const CHANCES: u32 = 4;
const AGE_NOT_GIVEN: u8 = 0;
const LETTERS: [&str; 2] = ["A", "B"];
const ROUND_NAMES: [Phrase; 3] = [t!(quiz_round_1), t!(quiz_round_2), t!(quiz_round_3)];

#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct QuizStart {
    #[schema(min_length = 1, max_length = 100)]
    pub name: String,
    #[schema(minimum = 8, maximum = 13)]
    pub age: i64,
    /// The teacher has judged that the quiz suits this pupil, whatever their age.
    #[serde(skip)]
    is_assigned: bool,
}

impl QuizStart {
    pub fn new(name: impl Into<String>, age: i64) -> Self {
        Self {
            name: name.into(),
            age,
            is_assigned: false,
        }
    }
}

/// The pupil supplies everything.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct QuizAssigned {}

#[skip_serializing_none]
#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct QuizSession {
    pub name: String,
    /// 0 in an assigned quiz, if the pupil gave none.
    pub age: u8,
    pub chances_left: u32,
    pub questions_completed: u32,
    /// Absent once the game is over.
    pub question: Option<QuizQuestion>,
    /// The letter that has been tried on that question. Choosing it again costs another chance.
    pub tried: Option<&'static str>,
}

#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct QuizQuestion {
    pub id: Uuid,
    /// From 1 to 10. The prompt calls it the level.
    pub number: u32,
    pub round: u32,
    pub round_name: &'static str,
    pub prompt: String,
    pub expression: String,
    pub options: Vec<QuizOption>,
}

#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct QuizOption {
    /// `A` or `B`.
    pub letter: &'static str,
    pub value: i64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Quiz {
    name: String,
    age: u8,
    questions: Vec<Question>,
    completed: u32,
    mistakes: u32,
    first_time: u32,
    retrying: bool,
    asked_at: DateTime<Utc>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Question {
    id: Uuid,
    problem: Problem,
    options: [i64; 2],
}

impl Quiz {
    fn wrong_letter(&self) -> &'static str {
        let question = &self.questions[self.completed as usize];
        let is_first_right = as_answer(question.options[0]) == question.problem.answer;
        LETTERS[usize::from(is_first_right)]
    }

    fn open_question(&self) -> QuizQuestion {
        let question = &self.questions[self.completed as usize];
        let number = self.completed + 1;
        let round = self.completed / 4 + 1;
        let round_name = ROUND_NAMES[round as usize - 1].as_str();
        let name = &self.name;
        let problem = question.problem.wording();
        let option = |(letter, value)| QuizOption { letter, value };
        QuizQuestion {
            id: question.id,
            number,
            round,
            round_name,
            prompt: t!(quiz_prompt, name, round, round_name, number, problem).to_string(),
            expression: question.problem.expression(),
            options: LETTERS
                .into_iter()
                .zip(question.options)
                .map(option)
                .collect(),
        }
    }
}

impl Game for Quiz {
    type Start = QuizStart;
    type View = QuizSession;
    type Question = QuizQuestion;
    type Assigned = QuizAssigned;

    const TRAITS: Traits = Traits {
        called: t!(quiz_called),
        teaches: true,
        can_quit: false,
        slow_to_start: false,
        boards: Boards::One,
        statistics: Statistics::USUAL,
        picker: Picker {
            level_option: None,
            labels: &[],
        },
    };

    fn guide() -> Guide {
        Guide::new("quiz", t!(quiz_title), t!(quiz_welcome), t!(quiz_rules))
            .level(1, t!(quiz_round_1), t!(quiz_round_1_description))
            .level(2, t!(quiz_round_2), t!(quiz_round_2_description))
            .level(3, t!(quiz_round_3), t!(quiz_round_3_description))
            .required("name", t!(quiz_option_name))
            .required("age", t!(quiz_option_age))
    }

    fn assign(_: QuizAssigned, pupil: &Pupil) -> Result<QuizStart, Refusal> {
        Ok(QuizStart {
            is_assigned: true,
            ..QuizStart::new(pupil.name, pupil.age.unwrap_or(AGE_NOT_GIVEN.into()))
        })
    }

    fn start(options: QuizStart, _: &mut Standing, context: &mut Context) -> Result<Self, Refusal> {
        let name = text::name(&options.name).map_err(|reason| Refusal::invalid("name", reason))?;
        let age = if options.is_assigned {
            Refusal::unless_within("age", options.age, 0, 120)?
        } else {
            Refusal::unless_within("age", options.age, 8, 13).map_err(|_| Refusal::AgeOutOfRange)?
        };
        let mut questions: Vec<Question> = Vec::new();
        for index in 0..QUESTIONS {
            let op = [Op::Add, Op::Sub, Op::Div][index as usize / 4];
            questions.push(draw(op, &questions, context));
        }
        Ok(Self {
            name,
            age,
            questions,
            completed: 0,
            mistakes: 0,
            first_time: 0,
            retrying: false,
            asked_at: context.now,
        })
    }

    fn apply(
        &mut self,
        action: &Action,
        standing: &mut Standing,
        context: &mut Context,
    ) -> Result<Turn, Refusal> {
        let Action::Answer {
            answer,
            question_id,
        } = action
        else {
            return Err(Refusal::WrongAction(t!(quiz_actions).as_str()));
        };
        let Question {
            id,
            problem,
            options,
        } = self.questions[self.completed as usize].clone();
        if question_id.is_some_and(|sent| sent != id) {
            return Err(Refusal::StaleQuestion);
        }
        let chosen = read_letter(answer)?;
        let value = options[chosen];
        let given = as_answer(value);
        let correct = given == problem.answer;
        let unaided = !self.retrying;
        let number = self.completed + 1;
        let millis = context.millis_since(self.asked_at);
        let points = if correct { 10 } else { -standing.score.min(5) };
        standing.score += points;
        self.completed += u32::from(correct);
        self.first_time += u32::from(correct && unaided);
        self.mistakes += u32::from(!correct);
        self.retrying = !correct;
        self.asked_at = context.now;

        if self.completed == QUESTIONS {
            standing.status = Status::Won;
        } else if self.mistakes == CHANCES {
            standing.status = Status::Lost;
        }
        let mistake = diagnose(&problem, given).map(NamedMistake::from);
        let feedback = feedback(correct, standing.status, &problem, mistake.as_ref());
        let outcome = MarkedAnswer {
            question_id: id,
            number,
            expression: problem.expression(),
            answer: LETTERS[chosen].into(),
            value: Some(value),
            correct,
            points,
            feedback,
            skill: Skill::of(&problem).code().into(),
            unaided,
            seconds: millis as f64 / 1000.0,
            right_answer: (correct || !standing.is_active()).then(|| problem.answer.to_string()),
            mistake,
            ..MarkedAnswer::default()
        };
        if unaided {
            if (8..=13).contains(&self.age) {
                // Each age spans two school years, and the earlier is the kinder guess.
                context.learner.place(self.age - 5);
            }
            context.observe(Evidence {
                problem,
                correct,
                luck: 0.5,
                millis,
            });
        }
        Ok(Turn::Answer(outcome))
    }

    fn view(&self, standing: &Standing, _: DateTime<Utc>) -> QuizSession {
        QuizSession {
            name: self.name.clone(),
            age: self.age,
            chances_left: CHANCES - self.mistakes,
            questions_completed: self.completed,
            question: standing.is_active().then(|| self.open_question()),
            tried: (standing.is_active() && self.retrying).then(|| self.wrong_letter()),
        }
    }

    fn question(view: QuizSession) -> Option<QuizQuestion> {
        view.question
    }

    fn summary(&self) -> Text {
        t!(questions_done, done = self.completed, all = QUESTIONS)
    }

    fn figures(&self) -> Figures {
        Figures {
            division: Division::Everyone,
            marks: Some(Marks {
                earned: self.first_time,
                possible: QUESTIONS,
            }),
            questions_completed: Some(self.completed),
            perfect_lines: None,
        }
    }

    /// The first of each round.
    fn samples(&self, _: &mut Context) -> Vec<String> {
        let firsts = self.questions.iter().step_by(4);
        firsts.map(|first| first.problem.question()).collect()
    }

    fn particulars(&self) -> Particulars {
        Particulars {
            name: Some(self.name.clone()),
            age: Some(self.age).filter(|age| *age != AGE_NOT_GIVEN),
            ..Particulars::default()
        }
    }
}

fn as_answer(option: i64) -> Answer {
    Answer::exact(i128::from(option).into())
}

/// Which option was typed, as `a`, `B.` or `(b)`.
fn read_letter(typed: &str) -> Result<usize, Refusal> {
    let folded = typing::fold(typed);
    let letter = folded
        .trim()
        .trim_start_matches('(')
        .trim_end_matches(['.', ')']);
    let chosen = LETTERS
        .iter()
        .position(|known| known.eq_ignore_ascii_case(letter));
    chosen.ok_or(Refusal::Unreadable(t!(quiz_type_a_letter).as_str()))
}

fn feedback(
    correct: bool,
    status: Status,
    problem: &Problem,
    mistake: Option<&NamedMistake>,
) -> Text {
    let why = mistake.map(|mistake| mistake.text.clone());
    match status {
        Status::Won => t!(feedback_quiz_won).into(),
        _ if correct => t!(feedback_quiz_right).into(),
        Status::Lost => t!(feedback_wrong, answer = problem.answer_to_show())
            .then_all(why)
            .then(t!(feedback_quiz_lost)),
        _ => Text::from(t!(feedback_quiz_wrong))
            .then_all(why)
            .then(t!(feedback_quiz_try_again)),
    }
}

/// Tosses a coin for everything that a blind strategy could use, then finds a question and a
/// mistake to fit.
fn draw(op: Op, earlier: &[Question], context: &mut Context) -> Question {
    let rng = &mut context.rng;
    let (even, wrong_is_larger, right_is_first): (bool, bool, bool) = rng.random();
    // Mistakes that keep the parity are plentiful on one side only: too small when adding, else too
    // large.
    let same_parity = wrong_is_larger != (op == Op::Add) && rng.random_bool(0.7);
    loop {
        let a = rng.random_range(1..=25);
        let b = rng.random_range(1..=9);
        if (op == Op::Sub && a <= b) || (op == Op::Div && (b < 2 || a % b != 0)) {
            continue;
        }
        let Ok(problem) = Problem::new(Expr::binary(op, Expr::whole(a), Expr::whole(b)), false)
        else {
            continue;
        };
        let right = problem.answer.value.to_integer();
        if (right % 2 == 0) != even || earlier.iter().any(|question| question.problem == problem) {
            continue;
        }
        let fitting: Vec<i128> = distractors(op, a, b, right)
            .filter(|wrong| (0..=45).contains(wrong))
            .filter(|wrong| {
                (*wrong > right) == wrong_is_larger && ((wrong - right) % 2 == 0) == same_parity
            })
            .collect();
        if !fitting.is_empty() {
            let right = right as i64;
            let wrong = pick(&fitting, rng) as i64;
            let options = if right_is_first {
                [right, wrong]
            } else {
                [wrong, right]
            };
            return Question {
                id: context.new_id(),
                problem,
                options,
            };
        }
    }
}
