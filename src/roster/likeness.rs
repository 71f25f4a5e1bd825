//! Whether two names may be one child's, spelt in two ways.

/// More would make comparing two full classes slow, and names seldom have them.
const MOST_WORDS: usize = 6;
const LONGEST_WORD: usize = 16;

/// A name's words, in plain Latin letters.
pub struct Likeness(Vec<String>);

impl Likeness {
    pub fn of(name: &str) -> Self {
        let latin = deunicode::deunicode(name)
            .to_ascii_lowercase()
            .replace('\'', "");
        let words = latin.split(|c: char| !c.is_ascii_alphanumeric());
        let words = words.filter(|word| !word.is_empty()).take(MOST_WORDS);
        Self(words.map(String::from).collect())
    }

    /// Whether they differ only by accents, order, added words or slips of spelling.
    pub fn resembles(&self, other: &Self) -> bool {
        let mut mine = self.words_not_in(other);
        let mut theirs = other.words_not_in(self);
        match (mine.next(), theirs.next()) {
            _ if self.0.is_empty() || other.0.is_empty() => false,
            (None, None) => true,
            (None, _) | (_, None) => self.0[0] == other.0[0],
            (Some(a), Some(b)) if mine.next().is_none() && theirs.next().is_none() => {
                is_respelling(a, b, *a != self.0[0])
            }
            _ => self.letters().eq(other.letters()) || self.is_respelt_throughout(other),
        }
    }

    /// As [`Self::resembles`], or with another given name of the same initial, as a short form has.
    pub fn could_be_mistaken_for(&self, other: &Self) -> bool {
        let is_worded = |word: &String| word.len() > 2 && !has_digits(word);
        match (self.0.split_first(), other.0.split_first()) {
            _ if self.resembles(other) => true,
            (Some((a, my_rest)), Some((b, their_rest))) => {
                !my_rest.is_empty()
                    && my_rest == their_rest
                    && is_worded(a)
                    && is_worded(b)
                    && a[..1] == b[..1]
            }
            _ => false,
        }
    }

    /// Whether they begin or end with the same word, as after a change of surname.
    pub fn shares_an_end(&self, other: &Self) -> bool {
        self.0.first() == other.0.first() || self.0.last() == other.0.last()
    }

    fn is_respelt_throughout(&self, other: &Self) -> bool {
        let mut pairs = self.0.iter().zip(&other.0);
        self.0.len() == other.0.len() && pairs.all(|(a, b)| a == b || is_respelling(a, b, false))
    }

    fn words_not_in<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a String> {
        self.0.iter().filter(|word| !other.0.contains(word))
    }

    fn letters(&self) -> impl Iterator<Item = u8> {
        self.0.iter().flat_map(|word| word.bytes())
    }
}

/// A slip or two, or a short form. “Pupil 12” and “Pupil 13” are two children.
fn is_respelling(a: &str, b: &str, may_be_initial: bool) -> bool {
    let (short, long) = if a.len() <= b.len() { (a, b) } else { (b, a) };

    if long.len() > LONGEST_WORD || has_digits(short) || has_digits(long) {
        return false;
    }
    if long.starts_with(short) && (short.len() > 2 || may_be_initial) {
        return true;
    }
    let slips = match long.len() {
        0..3 => 0,
        3..7 => 1,
        _ => 2,
    };
    letters_lacking(long, short) <= slips && strsim::osa_distance(short, long) <= slips
}

fn has_digits(word: &str) -> bool {
    word.bytes().any(|byte| byte.is_ascii_digit())
}

/// No more than the distance between two words, and far quicker to find.
fn letters_lacking(word: &str, other: &str) -> usize {
    let mut counts = [0_u8; 26];
    for letter in word.bytes() {
        counts[usize::from(letter - b'a')] += 1;
    }
    for letter in other.bytes() {
        let count = &mut counts[usize::from(letter - b'a')];
        *count = count.saturating_sub(1);
    }
    counts.into_iter().map(usize::from).sum()
}
