//! Whose records a request may touch.

use super::ids::{DistrictId, RealmId, SchoolId};

/// Not an `Option`, so that reaching every school is always asked for by name.
#[derive(Clone, Copy)]
pub enum Reach {
    /// An admin's.
    School(SchoolId),
    /// The operator's, at the command line.
    EverySchool,
}

impl Reach {
    pub fn covers(self, school_id: SchoolId) -> bool {
        match self {
            Self::School(own) => own == school_id,
            Self::EverySchool => true,
        }
    }
}

/// The schools that a list or a feed is of.
#[derive(Clone, Copy)]
pub enum Schools {
    One(SchoolId),
    OfDistrict(DistrictId),
}

impl From<Schools> for RealmId {
    fn from(schools: Schools) -> Self {
        match schools {
            Schools::One(id) => id.into(),
            Schools::OfDistrict(id) => id.into(),
        }
    }
}
