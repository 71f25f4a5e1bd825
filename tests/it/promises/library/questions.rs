//! The games that ask questions: `arithmus::games::{drill, practice, quiz}`.

use arithmus::games::drill::{DrillQuestion, DrillSession, DrillStart};
use arithmus::games::practice::{PracticeQuestion, PracticeSession, PracticeStart};
use arithmus::games::quiz::{QuizOption, QuizQuestion, QuizSession, QuizStart};
use uuid::Uuid;

use super::traits::*;

structs! {
    DrillQuestion: Debug + Serialize + ToSchema {
        id: Uuid,
        number: u32,
        step: u32,
        points: i64,
        prompt: String,
        expression: String,
        answer_format: &'static str,
    }

    DrillSession: Debug + Serialize + ToSchema {
        initials: String,
        level: u32,
        questions_completed: u32,
        question: Option<DrillQuestion>,
    }

    DrillStart: Clone + Debug + DeserializeOwned + ToSchema {
        initials: String,
        level: i64,
    }
}

structs! {
    PracticeQuestion: Debug + Serialize + ToSchema {
        id: Uuid,
        number: u32,
        skill: &'static str,
        points: i64,
        prompt: String,
        expression: String,
        answer_format: &'static str,
    }

    PracticeSession: Debug + Serialize + ToSchema {
        skills: Option<Vec<String>>,
        length: u32,
        questions_completed: u32,
        question: Option<PracticeQuestion>,
    }

    PracticeStart: Clone + Debug + DeserializeOwned + ToSchema {
        skills: Option<Vec<String>>,
        length: Option<i64>,
    }
}

structs! {
    QuizOption: Debug + Serialize + ToSchema {
        letter: &'static str,
        value: i64,
    }

    QuizQuestion: Debug + Serialize + ToSchema {
        id: Uuid,
        number: u32,
        round: u32,
        round_name: &'static str,
        prompt: String,
        expression: String,
        options: Vec<QuizOption>,
    }

    QuizSession: Debug + Serialize + ToSchema {
        name: String,
        age: u8,
        chances_left: u32,
        questions_completed: u32,
        question: Option<QuizQuestion>,
    }

    QuizStart: Clone + Debug + DeserializeOwned + ToSchema {
        name: String,
        age: i64,
    }
}
