//! Routes for classes, pupils, assignments and reports.

pub mod assignments;
pub mod classes;
pub mod launches;
pub mod parents;
pub mod pupils;
pub mod reports;
pub mod sheet;
pub mod worksheets;

use serde::Deserialize;

use crate::model::{ClassId, UserId};

/// The path of one member of a class.
#[derive(Deserialize)]
pub struct MemberPath {
    id: ClassId,
    user_id: UserId,
}
