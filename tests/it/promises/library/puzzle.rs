//! `arithmus::games::puzzle`.

use arithmus::games::puzzle::{
    Axis, Cage, Cell, CellStatus, Clue, CompletedLine, Deduction, Difficulty, LineSum, MoveOutcome,
    Position, PuzzleSession, PuzzleStart,
};
use chrono::{DateTime, Utc};

use super::traits::*;

implements! {
    Axis: Clone + Copy + Debug + PartialEq + Eq + Serialize + DeserializeOwned + ToSchema;
    CellStatus: Clone + Copy + Debug + PartialEq + Eq + Serialize + ToSchema;
    Difficulty: Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord
        + Serialize + DeserializeOwned + ToSchema;
}

plain_enums! {
    Axis { Row, Col }
    CellStatus { Empty, Wrong, Correct, Given }
    Difficulty { Easy, Medium, Hard }
}

literals! {
    Position { row: u8, col: u8 }
}

structs! {
    Cage: Debug + Serialize + ToSchema {
        cells: Vec<Position>,
        product: u8,
    }

    Cell: Debug + Serialize + ToSchema {
        digit: Option<u8>,
        status: CellStatus,
        tries: u32,
        hinted_digit: Option<u8>,
    }

    Clue: Debug + Serialize + ToSchema {
        row: u8,
        col: u8,
        text: String,
    }

    CompletedLine: Clone + Debug + Serialize + DeserializeOwned + ToSchema {
        axis: Axis,
        index: u8,
        perfect: bool,
    }

    Deduction: Clone + Debug + Serialize + ToSchema {
        technique: &'static str,
        text: String,
        cells: Vec<Position>,
    }

    LineSum: Debug + Serialize + ToSchema {
        sum: u8,
        complete: bool,
        perfect: bool,
    }

    MoveOutcome: Clone + Debug + Serialize + DeserializeOwned + ToSchema {
        row: u8,
        col: u8,
        digit: u8,
        correct: bool,
        points: i64,
        lines_completed: Vec<CompletedLine>,
        time_bonus: i64,
    }

    Position: Clone + Copy + Debug + PartialEq + Eq + Serialize + ToSchema {
        row: u8,
        col: u8,
    }

    PuzzleSession: Debug + Serialize + ToSchema {
        difficulty: Difficulty,
        center: u8,
        cells: Vec<Vec<Cell>>,
        rows: Vec<LineSum>,
        cols: Vec<LineSum>,
        cages: Vec<Cage>,
        clues: Vec<Clue>,
        deadline: DateTime<Utc>,
        seconds_left: i64,
    }

    PuzzleStart: Clone + Debug + DeserializeOwned + ToSchema {
        difficulty: Option<Difficulty>,
        time_limit_seconds: Option<i64>,
    }
}
