//! Untimed problems picked at the child's own level.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;
use utoipa::openapi::{Array, Object, Type};
use uuid::Uuid;

use super::kit::{
    Action, Asked, Boards, Context, Difficulty, Figures, FixedRun, Game, GameLevel, Guide, Hint,
    Picker, Pupil, Refusal, Sequence, Stakes, Standing, Statistics, Traits, Turn,
};
use crate::locales::{Text, t};
use crate::maths::skills::TABLES;
use crate::maths::{Problem, Skill};

mod syllabus;

use syllabus::Syllabus;

const POINTS: i64 = 10;

#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PracticeStart {
    /// The skills to choose among, from `GET /v1/skills`. All of them by default.
    pub skills: Option<Vec<String>>,
    /// How many problems. Ten by default.
    #[schema(minimum = 1, maximum = 50)]
    pub length: Option<i64>,
    /// Only these times tables.
    #[schema(schema_with = tables_schema)]
    pub tables: Option<Vec<i64>>,
    /// Keeps the problems at one difficulty within their skill. By default they follow the child.
    pub difficulty: Option<Difficulty>,
    /// The school year, as England counts them, near which a newcomer starts. By default it is
    /// that of their class.
    #[schema(minimum = 1, maximum = 13)]
    pub year: Option<i64>,
}

fn tables_schema() -> Array {
    let table = Object::builder()
        .schema_type(Type::Integer)
        .minimum(Some(*TABLES.start()))
        .maximum(Some(*TABLES.end()));
    let description = t!(practice_option_tables).as_str();
    Array::builder()
        .items(table)
        .description(Some(description))
        .build()
}

impl PracticeStart {
    pub fn with_skills(mut self, skills: impl IntoIterator<Item = Skill>) -> Self {
        self.skills = Some(
            skills
                .into_iter()
                .map(|skill| skill.code().into())
                .collect(),
        );
        self
    }

    pub fn with_length(mut self, length: i64) -> Self {
        self.length = Some(length);
        self
    }

    pub fn with_tables(mut self, tables: impl IntoIterator<Item = i64>) -> Self {
        self.tables = Some(tables.into_iter().collect());
        self
    }

    pub fn with_difficulty(mut self, difficulty: Difficulty) -> Self {
        self.difficulty = Some(difficulty);
        self
    }

    fn syllabus(&self) -> Result<Syllabus, Refusal> {
        let skills = self.skills.as_deref().unwrap_or_default();
        Syllabus::new(
            skills,
            self.tables.as_deref().unwrap_or_default(),
            self.difficulty,
        )
    }
}

#[skip_serializing_none]
#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct PracticeSession {
    /// Absent when any skill may come up.
    pub skills: Option<Vec<String>>,
    pub tables: Option<Vec<u8>>,
    pub difficulty: Option<Difficulty>,
    pub length: u32,
    pub questions_completed: u32,
    /// Absent once the game is over, and while a race holds it back.
    pub question: Option<PracticeQuestion>,
    /// The help given so far on that question.
    pub hint: Option<Hint>,
}

#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct PracticeQuestion {
    pub id: Uuid,
    /// From 1.
    pub number: u32,
    pub skill: &'static str,
    /// What a right answer earns: 0 after a hint.
    pub points: i64,
    pub prompt: String,
    pub expression: String,
    /// `integer`, `remainder` (as in `1 R 2`), `fraction` or `decimal` (either may come out whole),
    /// `mixed_number` or `percent`. More may be added.
    pub answer_format: &'static str,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Practice {
    #[serde(flatten)]
    syllabus: Syllabus,
    /// Ratings are saved only with an answer, so the year is kept until there is one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    year: Option<u8>,
    /// In a race, every problem. Otherwise each is chosen when it is needed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    dealt: Vec<Problem>,
    sequence: Sequence,
}

impl Practice {
    /// For a game that has just started.
    pub(super) fn deal_all(&mut self, context: &mut Context) {
        let length = self.sequence.length;
        self.dealt = self.syllabus.spread(length, context);
        self.sequence = Sequence::new(length, self.dealt[0].clone(), context);
    }
}

impl FixedRun for Practice {
    fn sequence(&self) -> &Sequence {
        &self.sequence
    }

    fn sequence_mut(&mut self) -> &mut Sequence {
        &mut self.sequence
    }

    fn question_at(&self, index: usize) -> Asked {
        self.dealt[index].clone().into()
    }
}

impl Game for Practice {
    type Start = PracticeStart;
    type View = PracticeSession;
    type Question = PracticeQuestion;
    type Assigned = PracticeStart;

    const TRAITS: Traits = Traits {
        called: t!(practice_called),
        teaches: true,
        can_quit: true,
        slow_to_start: false,
        boards: Boards::None,
        statistics: Statistics::USUAL,
        picker: Picker {
            level_option: Some("skills"),
            labels: &[
                ("skills", t!(practice_label_skills)),
                ("tables", t!(practice_label_tables)),
                ("difficulty", t!(practice_label_difficulty)),
                ("length", t!(practice_label_length)),
                ("year", t!(practice_label_year)),
            ],
        },
    };

    fn guide() -> Guide {
        let level = |skill: &Skill| GameLevel {
            id: skill.code().into(),
            name: skill.name(),
            description: skill.name(),
        };
        let guide = Guide::new(
            "practice",
            t!(practice_title),
            t!(practice_welcome),
            t!(practice_rules),
        )
        .optional("skills", t!(practice_option_skills))
        .optional("length", t!(practice_option_length))
        .optional("tables", t!(practice_option_tables))
        .optional("difficulty", t!(practice_option_difficulty))
        .optional("year", t!(practice_option_year));
        Guide {
            levels: Skill::ALL.iter().map(level).collect(),
            ..guide
        }
    }

    fn choice_in_title(options: &PracticeStart) -> Option<Text> {
        let syllabus = options.syllabus().ok()?;
        syllabus.named_tables().filter(|_| options.skills.is_none())
    }

    fn assign(options: PracticeStart, _: &Pupil) -> Result<PracticeStart, Refusal> {
        Ok(options)
    }

    fn start(
        options: PracticeStart,
        _: &mut Standing,
        context: &mut Context,
    ) -> Result<Self, Refusal> {
        let length = Refusal::unless_within("length", options.length.unwrap_or(10), 1, 50)?;
        let syllabus = options.syllabus()?;
        let year = options
            .year
            .map(|year| Refusal::unless_within("year", year, 1, 13));
        let year = year.transpose()?.or(context.year);
        if let Some(year) = year {
            context.learner.place(year);
        }
        let first = syllabus.choose(&[], context);
        Ok(Self {
            syllabus,
            year,
            dealt: vec![],
            sequence: Sequence::new(length, first, context),
        })
    }

    fn apply(
        &mut self,
        action: &Action,
        standing: &mut Standing,
        context: &mut Context,
    ) -> Result<Turn, Refusal> {
        if let Some(year) = self.year {
            context.learner.place(year);
        }
        let stakes = Stakes {
            right: POINTS,
            wrong: 0,
        };
        let next = |sequence: &Sequence, context: &mut Context| {
            let dealt = self.dealt.get(sequence.earlier.len()).cloned();
            dealt.unwrap_or_else(|| self.syllabus.choose(&sequence.earlier, context))
        };
        self.sequence.apply(action, stakes, standing, context, next)
    }

    fn view(&self, standing: &Standing, _: DateTime<Utc>) -> PracticeSession {
        let live = &self.sequence.live;
        let answered = self.sequence.answered();
        let problem = &live.asked.problem;
        let question = standing.is_active().then(|| PracticeQuestion {
            id: live.id,
            number: answered + 1,
            skill: Skill::of(problem).code(),
            points: live.worth(POINTS),
            prompt: problem.question(),
            expression: problem.expression(),
            answer_format: problem.answer_format(),
        });
        PracticeSession {
            skills: self.syllabus.skills.clone(),
            tables: self.syllabus.tables.clone(),
            difficulty: self.syllabus.difficulty,
            length: self.sequence.length,
            questions_completed: self.sequence.completed(),
            question,
            hint: self.sequence.open_hint(standing),
        }
    }

    fn question(view: PracticeSession) -> Option<PracticeQuestion> {
        view.question
    }

    fn summary(&self) -> Text {
        let progress = self.sequence.progress();
        t!(practice_summary, topic = self.syllabus.topic(), progress)
    }

    fn figures(&self) -> Figures {
        self.sequence.figures()
    }

    fn samples(&self, context: &mut Context) -> Vec<String> {
        let shown = self.syllabus.spread(3, context);
        shown.iter().map(|problem| problem.question()).collect()
    }

    fn on_paper(&self, context: &mut Context) -> Vec<Asked> {
        let problems = self.syllabus.spread(self.sequence.length, context);
        problems.into_iter().map(Asked::from).collect()
    }
}
