//! Folds the many ways in which keyboards write digits and signs into ASCII.

use unicode_normalization::UnicodeNormalization;

/// The zero of each script's run of ten digits, from Arabic to Mongolian.
const ZEROS: [u32; 19] = [
    0x660, 0x6F0, 0x7C0, 0x966, 0x9E6, 0xA66, 0xAE6, 0xB66, 0xBE6, 0xC66, 0xCE6, 0xD66, 0xDE6,
    0xE50, 0xED0, 0xF20, 0x1040, 0x17E0, 0x1810,
];
const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/// Each folded character with the index of the typed character that it came from.
pub fn fold_indexed(typed: &str) -> Vec<(usize, char)> {
    let chars: Vec<char> = typed.chars().collect();
    let mut folded = Vec::with_capacity(chars.len());
    for (at, &c) in chars.iter().enumerate() {
        // Compatibility folding alone would turn 1½ into 11/2, and 2² into 22.
        if matches!(c, '¼'..='¾' | '⅐'..='⅟') {
            folded.push((at, ' '));
        } else if SUPERSCRIPTS.contains(c) && (at == 0 || !SUPERSCRIPTS.contains(chars[at - 1])) {
            let after = chars[at..].iter().find(|c| !SUPERSCRIPTS.contains(**c));
            let is_numerator = matches!(after, Some('⁄' | '/'));
            folded.push((at, if is_numerator { ' ' } else { '^' }));
        }
        let plain_chars = c.nfkc().flat_map(char::to_lowercase).filter_map(plain);
        folded.extend(plain_chars.map(|c| (at, c)));
    }
    folded
}

pub fn fold(typed: &str) -> String {
    fold_indexed(typed).into_iter().map(|(_, c)| c).collect()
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
