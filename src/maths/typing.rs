//! Folds the many ways in which keyboards write digits and signs into ASCII.

use unicode_normalization::UnicodeNormalization;

/// The zero of each script's run of ten digits, from Arabic to Mongolian.
const ZEROS: [u32; 19] = [
    0x660, 0x6F0, 0x7C0, 0x966, 0x9E6, 0xA66, 0xAE6, 0xB66, 0xBE6, 0xC66, 0xCE6, 0xD66, 0xDE6,
    0xE50, 0xED0, 0xF20, 0x1040, 0x17E0, 0x1810,
];
/// The ten digits, then the minus sign.
pub const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
pub const CURRENCIES: &str = "£$€";

pub fn fold(typed: &str) -> String {
    let is_numerator = |after: &[char]| matches!(after, ['⁄' | '/', ..]);
    let folded = fold_indexed(typed, is_numerator);
    folded.into_iter().map(|(_, c)| c).collect()
}

/// Each folded character with the index of the typed character that it came from. Here `4²/8` is a
/// power, and only `4²⁄8` or `4²/₈` is a mixed number.
pub fn fold_expression(typed: &str) -> Vec<(usize, char)> {
    fold_indexed(typed, |after| {
        matches!(after, ['⁄', ..] | ['/', '₀'..='₉', ..])
    })
}

/// `is_numerator` is given what follows a run of raised digits.
fn fold_indexed(typed: &str, is_numerator: fn(&[char]) -> bool) -> Vec<(usize, char)> {
    let chars: Vec<char> = typed.chars().collect();
    let is_raised = |c: &char| SUPERSCRIPTS.contains(*c);
    let mut folded = Vec::with_capacity(chars.len());
    for (at, &c) in chars.iter().enumerate() {
        // Stored problems are read again on every turn, and are nearly all ASCII.
        if c == ' ' || c.is_ascii_graphic() {
            folded.push((at, c.to_ascii_lowercase()));
            continue;
        }
        // A Spanish keyboard's accent, typed for an apostrophe.
        let c = if c == '´' { '\'' } else { c };
        // Compatibility folding alone would turn 1½ into 11/2, and 2² into 22.
        if matches!(c, '¼'..='¾' | '⅐'..='⅟') {
            folded.push((at, ' '));
        } else if is_raised(&c) && (at == 0 || !is_raised(&chars[at - 1])) {
            let after = at + chars[at..].iter().take_while(|c| is_raised(c)).count();
            folded.push((
                at,
                if is_numerator(&chars[after..]) {
                    ' '
                } else {
                    '^'
                },
            ));
        }
        let plain_chars = c.nfkc().flat_map(char::to_lowercase).filter_map(plain);
        folded.extend(plain_chars.map(|c| (at, c)));
    }
    folded
}

fn plain(c: char) -> Option<char> {
    if let Some(zero) = ZEROS
        .iter()
        .find(|&&zero| (zero..zero + 10).contains(&u32::from(c)))
    {
        return char::from_digit(u32::from(c) - zero, 10);
    }
    Some(match c {
        '\u{200B}'..='\u{200F}'
        | '\u{202A}'..='\u{202E}'
        | '\u{2060}'..='\u{2069}'
        | '\u{61C}'
        | '\u{FEFF}' => {
            return None;
        }
        '−' | '‐'..='―' | 'ー' | '➖' => '-',
        '⁄' | '∕' => '/',
        '٫' | '。' => '.',
        '٬' | '’' => '\'',
        '،' | '、' => ',',
        c if c.is_whitespace() => ' ',
        c => c,
    })
}
