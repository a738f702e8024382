//! Spots the plainly obscene. A filter that guesses would turn away Dikshit, Phuc and Fanny, so this
//! one knows only words that are nobody's name, and leaves the rest to the host.

use unicode_normalization::UnicodeNormalization;

/// Obscene wherever they stand in a word.
const STEMS: &str = "fuck nigger faggot asshole arsehole bitch bullshit shithead dickhead cocksuck blowjob \
    handjob wanker pornhub whore knulla jizz hitler";

/// Obscene as a whole word, in English, Danish or Swedish.
const WORDS: &str = "shit shitty cunt twat slut nigga fag retard pussy penis vagina tits boobs porn porno rapist \
    cum wank dildo anus fck fuk fisse kusse fitta røvhul kælling neger";

pub fn is_obscene(name: &str) -> bool {
    let words: Vec<String> = name.split([' ', '_', '-', '.', ',']).map(letters).collect();
    let spelt_out = words.iter().all(|word| word.chars().count() <= 1).then(|| words.concat());
    words.iter().chain(&spelt_out).any(|word| {
        let tails = || word.char_indices().map(|(start, _)| &word[start..]);
        STEMS.split(' ').any(|stem| tails().any(|tail| after(stem, tail).is_some()))
            || WORDS.split(' ').any(|whole| matches!(after(whole, word), Some("" | "s")))
    })
}

/// The word's letters in lower case and without accents, with digits read as the letters they mimic.
fn letters(word: &str) -> String {
    let word = word.nfkd().collect::<String>().to_lowercase();
    let word = word.trim_matches(|character: char| character.is_ascii_digit() || character == '!');
    let read = |character: char| {
        "0o1i3e4a5s7t@a$s!i".split_once(character).filter(|_| !character.is_alphabetic())
    };
    let letters = word.chars().map(|character| {
        read(character).and_then(|(_, rest)| rest.chars().next()).unwrap_or(character)
    });
    letters.filter(|character| character.is_alphabetic()).collect()
}

/// What is left of `text` if it starts with `word`, however much its letters are drawn out. A letter
/// that is only doubled is not drawn out: Tiits and Annus are names.
fn after<'a>(word: &str, text: &'a str) -> Option<&'a str> {
    let mut wanted = word.chars().peekable();
    let mut rest = text;
    while let Some(letter) = wanted.next() {
        rest = rest.strip_prefix(letter)?;
        if wanted.peek() != Some(&letter) && rest.chars().take(2).eq([letter; 2]) {
            rest = rest.trim_start_matches(letter);
        }
    }
    Some(rest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_obscenities_are_spotted_through_the_usual_disguises() {
        let names = "fuck|FUCK you|MotherFucker99|f u c k|F.U.C.K|fuuuuck|ｆｕｃｋ|fück|Sh1t|$hit|big_tits|b!tch|Shit123|Cunts|Røvhul";
        assert_eq!(names.split('|').find(|name| !is_obscene(name)), None);
    }

    #[test]
    fn real_names_pass() {
        let names = "Dick|Fanny|Phúc|Dikshit|Shital|Yamashita|Fukuda|Nigar|Niger|Scunthorpe|Cockburn|Hancock|Cassandra|Anal|\
            Semen|Kike|Bích|Pornchai|Titus|Cummings|Wang|Gaylord|Analise|Penistone|Kuntal|Lüder|Fagan|Anusha|Nazir|Annus|Tiits|Dildora|J R R|李明";
        assert_eq!(names.split('|').find(|name| is_obscene(name)), None);
    }
}
