//! What a heading says, before its neighbours and the values beneath it are considered.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::columns::Column;
use super::rows::Row;
use super::vocabulary::{ADULT_ROLES, Words, plain, words};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sense {
    Holds(Column),
    /// “Name”: a whole name, or the half that another column lacks.
    BareName,
    /// “Student”: a name, unless it is an id.
    Person,
    /// A surname, unless there is one already.
    SecondName,
    /// A school's id, or a teacher's numbering.
    StudentNumber,
    /// Canvas's own id in its files, and perhaps just a row number in others.
    BareId,
    /// “Type”, which may be a role.
    Kind,
    /// Found in lists of staff, schools or classes.
    OtherList,
    /// Something that we know not to need.
    Unneeded,
    Unknown,
}

#[derive(Clone, Copy)]
pub(super) struct Heading {
    pub sense: Sense,
    /// Whether it says that it is about the pupil.
    pub is_pupils: bool,
}

const LISTED: &[(Sense, &str)] = &[
    (
        Sense::Holds(Column::GivenName),
        "given givenname givennames first firstname firstnames fname forename forenames \
         christianname namefirst nameforename vorname prenom voornaam",
    ),
    (
        Sense::Holds(Column::FamilyName),
        "family familyname last lastname lname surname surnames lastinitial namelast namesurname \
         longname tussenvoegsel namenszusatz nachname familienname nomdefamille achternaam \
         apellido apellidos apellidopaterno primerapellido apellido1",
    ),
    (
        Sense::Holds(Column::SecondFamilyName),
        "apellidomaterno segundoapellido apellido2 secondsurname secondlastname",
    ),
    (
        Sense::Holds(Column::PreferredGivenName),
        "preferredgivenname preferredfirstname preferredforename",
    ),
    (
        Sense::Holds(Column::PreferredFamilyName),
        "preferredfamilyname preferredlastname preferredsurname",
    ),
    (
        Sense::Holds(Column::Name),
        "fullname firstandlastname firstlast firstnamelastname forenamesurname nameandsurname \
         nombrecompleto nombreyapellidos nombresyapellidos nombreyapellido",
    ),
    (
        Sense::Holds(Column::NameFamilyFirst),
        "surnameforename surnamefirstname lastnamefirstname lastfirst namelastfirst \
         familynamegivenname apellidosynombre apellidosnombre apellidosynombres nomprenom \
         namevorname nachnamevorname namesurnamefirst namelastnamefirst \
         namesurnameforename namelastnamefirstname",
    ),
    (Sense::BareName, "name names nom naam nombre nombres"),
    (
        Sense::Person,
        "student students pupil pupils child children learner learners alumno alumna alumnoa \
         alumnos estudiante estudiantes eleve schuler leerling",
    ),
    (Sense::SecondName, "secondname"),
    (
        Sense::Holds(Column::Id),
        "sourcedid sisuserid sisid personid externalid upn admissionnumber admissionno adno",
    ),
    (
        Sense::StudentNumber,
        "studentid pupilid studentnumber pupilnumber studentno pupilno idnumber",
    ),
    (Sense::BareId, "id"),
    (
        Sense::Holds(Column::Username),
        "username login sisloginid sisusername usuario nombredeusuario",
    ),
    (
        Sense::Holds(Column::Email),
        "email emailaddress correo correoelectronico",
    ),
    (Sense::Holds(Column::Role), "role roles rolle rollen"),
    (Sense::Kind, "type usertype accounttype role1 rol position"),
    (
        Sense::Holds(Column::Status),
        "status enrollstatus enrollmentstatus enrolmentstatus estado",
    ),
    (
        Sense::Holds(Column::Active),
        "enableduser enabled active isactive enrolled onroll",
    ),
    (
        Sense::Holds(Column::Left),
        "suspended deleted archived inactive withdrawn dropped leaver leavingdate dateofleaving \
         dateleft exitdate withdrawaldate leavedate enddate dropdate wddate dol fechadebaja \
         datedesortie austrittsdatum",
    ),
    (Sense::Holds(Column::Grade), "grades"),
    (
        Sense::OtherList,
        "parentsourcedid teacherid staffid contactid sectionid schoolnumber locationid",
    ),
];
/// A heading with one of these in it is about someone or something other than the pupil.
static OTHERS: Words = Words::new(
    "mother father mum mom dad contact emergency sibling partner buddy school class form group \
     groups set house team table room homeroom section year grade course",
);
static UNNEEDED: Words = Words::new(
    "number no gender sex age dob birth birthday middle nickname known preferred initials level \
     note notes comment comments address city town language favourite favorite target",
);
/// Longest first, so that “students” is not taken for “student”.
const OWNERS: [&str; 10] = [
    "students",
    "student",
    "pupils",
    "pupil",
    "childs",
    "child",
    "learners",
    "learner",
    "alumno",
    "estudiante",
];
/// What comes before the owner in “Name of child”.
const LINKS: [&str; 4] = ["ofthe", "of", "del", ""];
/// In bytes.
const LONGEST: usize = 120;

static SENSES: LazyLock<HashMap<&str, Sense>> = LazyLock::new(|| {
    let each = |(sense, listed): &(Sense, &'static str)| {
        let sense = *sense;
        listed.split(' ').map(move |word| (word, sense))
    };
    LISTED.iter().flat_map(each).collect()
});

impl Heading {
    const UNKNOWN: Self = Self {
        sense: Sense::Unknown,
        is_pupils: false,
    };

    pub fn read(cell: &str) -> Self {
        if cell.is_empty() || cell.len() > LONGEST {
            return Self::UNKNOWN;
        }
        let cell = cell.replace(" #", " number");
        let all_words = words(&cell);
        if let Some(heading) = Self::called(&all_words.concat()) {
            return heading;
        }
        let unneeded = Self {
            sense: Sense::Unneeded,
            is_pupils: false,
        };
        if OTHERS.has_any(&all_words) || ADULT_ROLES.has_any(&all_words) {
            return unneeded;
        }
        let before_note = cell.split_once(['(', '[']);
        match before_note.and_then(|(before, _)| Self::called(&plain(before))) {
            Some(heading) => heading,
            None if UNNEEDED.has_any(&all_words) => unneeded,
            None => Self::UNKNOWN,
        }
    }

    fn called(word: &str) -> Option<Self> {
        let sense_of = |word: &str| SENSES.get(word.trim_start_matches("legal")).copied();
        if let Some(sense) = sense_of(word) {
            let is_pupils = matches!(sense, Sense::Person | Sense::StudentNumber);
            return Some(Self { sense, is_pupils });
        }
        let sense = OWNERS
            .iter()
            .find_map(|owner| match word.strip_prefix(owner) {
                Some(rest) => sense_of(rest),
                None => {
                    let rest = word.strip_suffix(owner)?;
                    LINKS
                        .iter()
                        .find_map(|link| sense_of(rest.strip_suffix(link)?))
                }
            })?;
        Some(Self {
            sense,
            is_pupils: true,
        })
    }

    pub fn is_name(self) -> bool {
        match self.sense {
            Sense::Holds(column) => column.is_name(),
            other => matches!(other, Sense::BareName | Sense::Person | Sense::SecondName),
        }
    }

    /// How many of a row's cells are headings of columns that we may use.
    pub fn count_in(row: &Row) -> usize {
        let senses = row.filled().map(|(_, cell)| Self::read(cell).sense);
        senses
            .filter(|sense| !matches!(sense, Sense::Unneeded | Sense::Unknown))
            .count()
    }
}
