//! Highest common factors and lowest common multiples.

use super::working::{Working, listed, sum};
use crate::locales::t;
use crate::maths::expr::Op;
use crate::maths::task::Shared;

/// Past these, a list is too long to help.
const LARGEST_TO_LIST: i128 = 200;
const MOST_MULTIPLES: i128 = 15;

pub fn common(work: &mut Working, shared: Shared, numbers: &[i128], answer: i128) {
    let can_list = numbers.iter().all(|&n| match shared {
        Shared::Factor => n <= LARGEST_TO_LIST,
        Shared::Multiple => answer / n <= MOST_MULTIPLES,
    });
    for &n in numbers {
        match shared {
            Shared::Factor if can_list => {
                let list = listed((1..=n).filter(|factor| n % factor == 0), ", ");
                work.say("list_factors", t!(step_factors_of, n, list));
            }
            Shared::Multiple if can_list => {
                let list = listed((1..=(answer / n).max(3)).map(|times| times * n), ", ");
                work.say("list_multiples", t!(step_multiples_of, n, list));
            }
            Shared::Factor => work.state("fact", &sum(n, Op::Div, answer), |equation| {
                t!(step_goes_into, small = answer, big = n, equation)
            }),
            Shared::Multiple => work.state("fact", &sum(answer, Op::Div, n), |equation| {
                t!(step_goes_into, small = n, big = answer, equation)
            }),
        }
    }
    let count = numbers.len();
    let text = match shared {
        _ if !can_list => t!(step_nothing_more_shared).into(),
        Shared::Factor => t!(step_highest_in_lists, count, answer),
        Shared::Multiple => t!(step_lowest_in_lists, count, answer),
    };
    work.say("compare", text);
}
