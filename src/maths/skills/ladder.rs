//! The ladder of skills, and where each stands in the curriculum.

use std::ops::RangeInclusive;

use crate::locales::{Phrase, t};

/// England's school years. A child in Year 4 is 8 or 9, and would be in grade 3 in the US.
const YEARS: RangeInclusive<u8> = 1..=8;
/// The rung of each year's middling skill.
const YEAR_RUNGS: [f64; 8] = [0.8, 2.6, 3.9, 5.1, 6.3, 7.5, 8.6, 9.4];

/// A year outside [`YEARS`] counts as the nearest one.
pub fn rung_of_year(year: u8) -> f64 {
    YEAR_RUNGS[usize::from(year.clamp(*YEARS.start(), *YEARS.end()) - 1)]
}

/// A family of skills.
#[derive(Clone, Copy)]
pub enum Strand {
    Adding,
    Multiplying,
    PlaceValue,
    Fractions,
    Decimals,
    Percentages,
    Powers,
    Negatives,
}

impl Strand {
    pub fn name(self) -> Phrase {
        match self {
            Self::Adding => t!(strand_adding),
            Self::Multiplying => t!(strand_multiplying),
            Self::PlaceValue => t!(strand_place_value),
            Self::Fractions => t!(strand_fractions),
            Self::Decimals => t!(strand_decimals),
            Self::Percentages => t!(strand_percentages),
            Self::Powers => t!(strand_powers),
            Self::Negatives => t!(strand_negatives),
        }
    }

    pub fn code(self) -> &'static str {
        self.name().key().trim_start_matches("strand_")
    }
}

macro_rules! skills {
    ($(
        $variant:ident: $code:ident at $rung:literal, year $year:literal, $strand:ident,
        $standards:literal, after [$($earlier:ident),*];
    )*) => {
        /// A kind of problem that is practised and rated by itself.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Skill { $($variant,)* }

        impl Skill {
            /// Easiest first.
            pub const ALL: &[Skill] = &easiest_first([$(Skill::$variant,)*]);

            pub fn code(self) -> &'static str {
                match self { $(Skill::$variant => stringify!($code),)* }
            }

            pub fn name(self) -> &'static str {
                let name = match self {
                    $(Skill::$variant => pastey::paste!(t!([<skill_ $code>])),)*
                };
                name.as_str()
            }

            /// The difficulty of the skill's middling problem, on the rating scale.
            pub const fn rung(self) -> f64 {
                match self { $(Skill::$variant => $rung,)* }
            }

            /// The school year in which England usually teaches it.
            pub fn year(self) -> u8 {
                match self { $(Skill::$variant => $year,)* }
            }

            /// The codes of the Common Core standards that it practises.
            pub fn standards(self) -> impl Iterator<Item = &'static str> {
                match self { $(Skill::$variant => $standards,)* }.split(' ')
            }

            /// The skills that it builds on directly.
            pub fn prerequisites(self) -> &'static [Skill] {
                match self { $(Skill::$variant => &[$(Skill::$earlier),*],)* }
            }

            pub(crate) fn strand(self) -> Strand {
                match self { $(Skill::$variant => Strand::$strand,)* }
            }
        }
    };
}

// A new skill goes at the end, because programs may rely on the variants' numbers.
skills! {
    AddWithin10: add_within_10 at 0.0, year 1, Adding,
        "K.OA.A.2 1.OA.C.6", after [];
    SubtractWithin10: subtract_within_10 at 0.5, year 1, Adding,
        "K.OA.A.2 1.OA.C.6", after [AddWithin10];
    AddWithin20: add_within_20 at 1.0, year 1, Adding,
        "1.OA.C.6 2.OA.B.2", after [AddWithin10];
    SubtractWithin20: subtract_within_20 at 1.5, year 1, Adding,
        "1.OA.C.6 2.OA.B.2", after [SubtractWithin10];
    AddAndSubtract: add_and_subtract at 2.0, year 2, Adding,
        "1.OA.A.2 2.OA.B.2", after [AddWithin20, SubtractWithin20];
    AddWithin100: add_within_100 at 2.5, year 2, Adding,
        "2.NBT.B.5", after [AddWithin20];
    TimesTables: times_tables at 3.0, year 3, Multiplying,
        "3.OA.C.7", after [AddWithin100];
    SubtractWithin100: subtract_within_100 at 3.3, year 2, Adding,
        "2.NBT.B.5", after [SubtractWithin20];
    DivisionFacts: division_facts at 3.7, year 3, Multiplying,
        "3.OA.C.7", after [TimesTables];
    ColumnAddition: column_addition at 4.1, year 3, Adding,
        "3.NBT.A.2", after [AddWithin100];
    Remainders: remainders at 4.5, year 4, Multiplying,
        "4.OA.A.3 4.NBT.B.6", after [DivisionFacts];
    ColumnSubtraction: column_subtraction at 5.0, year 3, Adding,
        "3.NBT.A.2", after [SubtractWithin100];
    OrderOfOperations: order_of_operations at 5.4, year 6, Powers,
        "5.OA.A.1 6.EE.A.2c", after [AddAndSubtract, DivisionFacts];
    LongMultiplication: long_multiplication at 5.8, year 5, Multiplying,
        "4.NBT.B.5", after [ShortMultiplication, MultiplesOfTen];
    SignedSums: signed_sums at 6.2, year 7, Negatives,
        "7.NS.A.1", after [AddAndSubtract];
    SimplifyFractions: simplify_fractions at 6.5, year 6, Fractions,
        "4.NF.A.1 5.NF.B.3", after [EquivalentFractions];
    LongDivision: long_division at 6.8, year 6, Multiplying,
        "5.NBT.B.6", after [ShortDivision, LongMultiplication];
    SignedProducts: signed_products at 7.1, year 7, Negatives,
        "7.NS.A.2", after [SignedSums, DivisionFacts];
    AddFractions: add_fractions at 7.6, year 6, Fractions,
        "5.NF.A.1", after [LikeFractions, EquivalentFractions];
    MultiplyFractions: multiply_fractions at 8.0, year 6, Fractions,
        "5.NF.B.4 6.NS.A.1", after [FractionTimesWhole, SimplifyFractions];
    SignedFractions: signed_fractions at 9.0, year 8, Negatives,
        "7.NS.A.1 7.NS.A.2 7.NS.A.3", after [SignedProducts, AddFractions, MultiplyFractions];
    MissingAddend: missing_addend at 3.1, year 2, Adding,
        "1.OA.D.8 2.NBT.B.5", after [SubtractWithin20];
    MissingFactor: missing_factor at 4.0, year 3, Multiplying,
        "3.OA.A.4 3.OA.B.6", after [DivisionFacts];
    UnitFractionOf: unit_fraction_of at 4.2, year 3, Fractions,
        "3.NF.A.1 4.NF.B.4", after [DivisionFacts];
    LikeFractions: like_fractions at 4.3, year 3, Fractions,
        "4.NF.B.3", after [SubtractWithin20];
    ScaleByTen: scale_by_ten at 4.4, year 4, PlaceValue,
        "4.NBT.A.1 5.NBT.A.2", after [TimesTables];
    RoundToHundreds: round_to_hundreds at 4.6, year 4, PlaceValue,
        "3.NBT.A.1", after [AddWithin100];
    MultiplesOfTen: multiples_of_ten at 4.9, year 4, PlaceValue,
        "3.NBT.A.3 4.NBT.B.5", after [ScaleByTen, DivisionFacts];
    ShortMultiplication: short_multiplication at 5.1, year 4, Multiplying,
        "4.NBT.B.5", after [TimesTables, ColumnAddition];
    LargeAddition: large_addition at 5.2, year 4, Adding,
        "4.NBT.B.4", after [ColumnAddition];
    EquivalentFractions: equivalent_fractions at 5.3, year 4, Fractions,
        "3.NF.A.3 4.NF.A.1", after [MissingFactor];
    CompareDecimals: compare_decimals at 5.4, year 4, Decimals,
        "4.NF.C.7 5.NBT.A.3", after [ScaleByTen];
    FractionOfAmount: fraction_of_amount at 5.5, year 4, Fractions,
        "4.NF.B.4 5.NF.B.4", after [UnitFractionOf];
    LargeSubtraction: large_subtraction at 5.7, year 4, Adding,
        "4.NBT.B.4", after [ColumnSubtraction];
    RoundLargeNumbers: round_large_numbers at 5.8, year 5, PlaceValue,
        "4.NBT.A.3", after [RoundToHundreds];
    SquaresAndCubes: squares_and_cubes at 5.9, year 5, Powers,
        "6.EE.A.1", after [TimesTables];
    ShortDivision: short_division at 6.0, year 5, Multiplying,
        "4.NBT.B.6", after [Remainders];
    AddDecimals: add_decimals at 6.1, year 5, Decimals,
        "5.NBT.B.7 6.NS.B.3", after [ColumnAddition, CompareDecimals];
    MixedAndImproper: mixed_and_improper at 6.2, year 5, Fractions,
        "4.NF.B.3", after [Remainders, LikeFractions];
    ScaleDecimals: scale_decimals at 6.3, year 5, Decimals,
        "5.NBT.A.2", after [ScaleByTen, CompareDecimals];
    CompareFractions: compare_fractions at 6.4, year 5, Fractions,
        "3.NF.A.3 4.NF.A.2", after [EquivalentFractions];
    RoundDecimals: round_decimals at 6.5, year 5, Decimals,
        "5.NBT.A.4", after [RoundToHundreds, CompareDecimals];
    SubtractDecimals: subtract_decimals at 6.6, year 5, Decimals,
        "5.NBT.B.7 6.NS.B.3", after [ColumnSubtraction, AddDecimals];
    FractionsAndDecimals: fractions_and_decimals at 6.7, year 5, Decimals,
        "4.NF.C.5 4.NF.C.6 5.NF.B.3", after [EquivalentFractions, CompareDecimals];
    FractionTimesWhole: fraction_times_whole at 6.8, year 5, Fractions,
        "4.NF.B.4", after [LikeFractions, TimesTables];
    PercentConversions: percent_conversions at 7.0, year 5, Percentages,
        "6.RP.A.3c", after [FractionsAndDecimals];
    Brackets: brackets at 7.1, year 6, Powers,
        "5.OA.A.1", after [OrderOfOperations];
    DecimalTimesWhole: decimal_times_whole at 7.2, year 6, Decimals,
        "5.NBT.B.7", after [ShortMultiplication, ScaleDecimals];
    LargeMultiplication: large_multiplication at 7.3, year 5, Multiplying,
        "5.NBT.B.5", after [LongMultiplication];
    CommonFactor: common_factor at 7.4, year 6, Powers,
        "6.NS.B.4", after [DivisionFacts];
    CommonMultiple: common_multiple at 7.5, year 6, Powers,
        "6.NS.B.4", after [TimesTables];
    PercentOfAmount: percent_of_amount at 7.6, year 6, Percentages,
        "6.RP.A.3c", after [PercentConversions, FractionOfAmount];
    FractionDividedByWhole: fraction_divided_by_whole at 7.7, year 6, Fractions,
        "5.NF.B.7", after [FractionTimesWhole];
    DecimalDividedByWhole: decimal_divided_by_whole at 7.8, year 6, Decimals,
        "5.NBT.B.7", after [ShortDivision, ScaleDecimals];
    LargeDivision: large_division at 7.9, year 6, Multiplying,
        "5.NBT.B.6 6.NS.B.2", after [LongDivision];
    AddMixedNumbers: add_mixed_numbers at 8.1, year 6, Fractions,
        "4.NF.B.3 5.NF.A.1", after [AddFractions, MixedAndImproper];
    Roots: roots at 8.2, year 7, Powers,
        "8.EE.A.2", after [SquaresAndCubes];
    WholeDividedByFraction: whole_divided_by_fraction at 8.3, year 7, Fractions,
        "5.NF.B.7 6.NS.A.1", after [FractionDividedByWhole];
    MultiplyDecimals: multiply_decimals at 8.5, year 7, Decimals,
        "5.NBT.B.7 6.NS.B.3", after [DecimalTimesWhole];
    Powers: powers at 8.6, year 7, Powers,
        "6.EE.A.1", after [SquaresAndCubes];
    OrderWithPowers: order_with_powers at 8.8, year 7, Powers,
        "6.EE.A.1 6.EE.A.2c", after [Brackets, SquaresAndCubes];
    DivideDecimals: divide_decimals at 8.9, year 7, Decimals,
        "5.NBT.B.7 6.NS.B.3", after [DecimalDividedByWhole];
    MultiplyMixedNumbers: multiply_mixed_numbers at 9.2, year 7, Fractions,
        "5.NF.B.4 5.NF.B.6 6.NS.A.1", after [MultiplyFractions, MixedAndImproper];
    WholeFromPercent: whole_from_percent at 9.4, year 8, Percentages,
        "6.RP.A.3c", after [PercentOfAmount];
    SignedDecimals: signed_decimals at 9.6, year 8, Negatives,
        "7.NS.A.1 7.NS.A.2 7.NS.A.3", after [SignedProducts, SubtractDecimals, MultiplyDecimals];
}

/// An insertion sort, because the library's sorts can't make a constant.
const fn easiest_first<const N: usize>(mut skills: [Skill; N]) -> [Skill; N] {
    let mut sorted = 1;
    while sorted < N {
        let mut at = sorted;
        while at > 0 && skills[at].rung() < skills[at - 1].rung() {
            skills.swap(at, at - 1);
            at -= 1;
        }
        sorted += 1;
    }
    skills
}

impl Skill {
    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|skill| skill.code() == code)
    }

    /// The skill under which stored ratings may have counted this one's problems.
    pub(crate) fn part_of(self) -> Option<Self> {
        match self {
            Self::ShortMultiplication => Some(Self::LongMultiplication),
            Self::ShortDivision => Some(Self::LongDivision),
            Self::LikeFractions => Some(Self::AddFractions),
            _ => None,
        }
    }
}
