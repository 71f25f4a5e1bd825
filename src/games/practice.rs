//! Untimed problems picked at the child's own level.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;
use uuid::Uuid;

use super::kit::{
    Action, Boards, Context, Figures, Game, GameLevel, Guide, Picker, Pupil, Refusal, Sequence,
    Stakes, Standing, Statistics, Traits, Turn, ask,
};
use crate::locales::t;
use crate::maths::{Problem, Skill};

const POINTS: i64 = 10;

#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PracticeStart {
    /// The skills to choose among, from the levels of `GET /v1/games/practice`. All of them by
    /// default.
    pub skills: Option<Vec<String>>,
    /// How many problems. Ten by default.
    #[schema(minimum = 1, maximum = 50)]
    pub length: Option<i64>,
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
}

#[skip_serializing_none]
#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct PracticeSession {
    /// Absent when any skill may come up.
    pub skills: Option<Vec<String>>,
    pub length: u32,
    pub questions_completed: u32,
    /// Absent once the game is over.
    pub question: Option<PracticeQuestion>,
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
    /// `integer`, `remainder` (as in `1 R 2`) or `fraction` (which may come out whole). More may be
    /// added.
    pub answer_format: &'static str,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Practice {
    skills: Option<Vec<String>>,
    sequence: Sequence,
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
                ("length", t!(practice_label_length)),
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
        .optional("length", t!(practice_option_length));
        Guide {
            levels: Skill::ALL.iter().map(level).collect(),
            ..guide
        }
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
        if let Some(unknown) = options
            .skills
            .iter()
            .flatten()
            .find(|code| Skill::from_code(code).is_none())
        {
            let known: Vec<_> = Skill::ALL.iter().map(|skill| skill.code()).collect();
            return Err(Refusal::invalid(
                "skills",
                t!(practice_unknown_skill, unknown, known = known.join(", ")),
            ));
        }
        let chosen = options.skills.filter(|codes| !codes.is_empty());
        let skills = chosen.map(|codes| {
            allowed(Some(&codes))
                .iter()
                .map(|skill| skill.code().to_owned())
                .collect()
        });
        let first = choose(&allowed(skills.as_ref()), &[], context);
        Ok(Self {
            skills,
            sequence: Sequence::new(length, first, context),
        })
    }

    fn apply(
        &mut self,
        action: &Action,
        standing: &mut Standing,
        context: &mut Context,
    ) -> Result<Turn, Refusal> {
        let skills = allowed(self.skills.as_ref());
        let stakes = Stakes {
            right: POINTS,
            wrong: 0,
        };
        self.sequence
            .apply(action, stakes, standing, context, |sequence, context| {
                choose(&skills, &sequence.earlier, context)
            })
    }

    fn view(&self, standing: &Standing, _: DateTime<Utc>) -> PracticeSession {
        let live = &self.sequence.live;
        let answered = self.sequence.answered();
        let skill = Skill::of(&live.problem);
        let question = standing.is_active().then(|| PracticeQuestion {
            id: live.id,
            number: answered + 1,
            skill: skill.code(),
            points: live.worth(POINTS),
            prompt: live.prompt(),
            expression: live.problem.expression(),
            answer_format: match skill {
                _ if live.problem.wants_remainder() => "remainder",
                Skill::SimplifyFractions
                | Skill::AddFractions
                | Skill::MultiplyFractions
                | Skill::SignedFractions => "fraction",
                _ => "integer",
            },
        });
        PracticeSession {
            skills: self.skills.clone(),
            length: self.sequence.length,
            questions_completed: answered,
            question,
        }
    }

    fn question(view: PracticeSession) -> Option<PracticeQuestion> {
        view.question
    }

    fn figures(&self) -> Figures {
        self.sequence.figures()
    }

    fn samples(&self, context: &mut Context) -> Vec<String> {
        let skills = allowed(self.skills.as_ref());
        let mut shown = Vec::new();
        for _ in 0..3 {
            shown.push(choose(&skills, &shown, context));
        }
        shown.iter().map(ask).collect()
    }
}

fn allowed(codes: Option<&Vec<String>>) -> Vec<Skill> {
    Skill::ALL
        .iter()
        .copied()
        .filter(|skill| codes.is_none_or(|codes| codes.iter().any(|code| code == skill.code())))
        .collect()
}

/// At most one problem in three is a review, so that a bad run doesn't fill the game with misses.
fn choose(skills: &[Skill], earlier: &[Problem], context: &mut Context) -> Problem {
    let recent = &earlier[earlier.len().saturating_sub(3)..];
    let review = (earlier.len() % 3 == 1).then(|| {
        context
            .learner
            .due_fact(skills, |problem| !recent.contains(problem))
    });
    review.flatten().unwrap_or_else(|| {
        context.learner.choose(
            skills,
            |problem| !earlier.contains(problem),
            &mut context.rng,
        )
    })
}
