//! Spots the plainly obscene. Turning away a real name is the worse error, so a word such as "bitch"
//! counts only if all the letters around it are known words too: Kubitch passes, and "lilbitch" does
//! not. The rest is left to the host.

use unicode_normalization::UnicodeNormalization;

/// Obscene wherever they stand in a word, with any accents, unless one of [`NAME_ENDINGS`] ends it.
const STEMS: &str = "fuck nigger faggot asshole arsehole bullshit shithead dickhead cocksuck blowjob \
    handjob pornhub kuksug horunge pikhoved pikslik";
/// Endings that make a stem part of a real name: Fuckert and Faggotter are surnames.
const NAME_ENDINGS: &str = "ert erth art ardt ner el ar mann meier ter ti to ov ova ski ska ic ich";

/// Obscene as a word or in a compound, in English, Danish or Swedish.
const WORDS: &str = "shit shitty shitting cunt twat slut slutty nigga fag retard retarded pussy penis vagina \
    tits titties boobs porno rapist cum dildo anus fck bitch bitches bitchy bitching whore wankers wanking \
    jizz hitler kneppe kælling røvhul roevhul fittan knulla knullar knullare rövhål";
/// In a shorter word an accent makes another word: Anuš is a name.
const FEWEST_LETTERS_TO_IGNORE_ACCENTS: usize = 5;

/// Obscene alone or in a compound, but not beside another name, as each is also a surname.
const SURNAMES: &str = "wank wanker porn fisse kusse luder fitta neger";

/// Words that are names or harmless by themselves, but obscene after one of [`LEADS`] or before one of [`TAILS`].
const PARTS: &str =
    "dick cock balls ass arse butt pik pikken røv roev nosser kuk kuken röv balle fitt hora";
const LEADS: &str = "big huge small tiny fat dumb hairy suck suckmy sucka lick lickmy eat eatmy kissmy \
    stor store lille klam klamme sut sutmin slikmin kysmin \
    stora liten jävla sug sugmin slickamin kyssmin";
const TAILS: &str = "lick licker licking suck sucker sucking eater kisser muncher rider hole head face wipe \
    crack plug sack cheese slikker sutter spiller hul hoved fjæs ansigt hår \
    slickare sugare hål huvud nylle";

/// These make nothing obscene, but an obscene word is often joined to them.
const FILLERS: &str = "you your ur my the mr mrs miss lil little xx isa sonofa holy stupid dirty crazy sexy \
    bad basic dog horse dip pieceof adolf heil boy girl lord king queen master lover hunter slayer \
    killer star bag shot stain slap please din dit eren møg lorte fede dumme unge dreng \
    ären lilla mig dig jävel";

const KNOWN: [&str; 6] = [WORDS, SURNAMES, PARTS, LEADS, TAILS, FILLERS];
/// The most words in a compound that is typed with spaces, as in "suck my dick".
const MOST_WORDS: usize = 3;

pub fn is_obscene(name: &str) -> bool {
    let name: String = name.nfkc().collect();
    let pieces = || name.split([' ', '_', '-', '.', ',']).filter(|piece| !piece.is_empty());
    let words: Vec<String> = pieces().map(letters).collect();
    let humps: Vec<String> =
        pieces().flat_map(split_at_capitals).map(|hump| letters(&hump)).collect();
    let whole = words.concat();
    let is_spelt_out = words.iter().all(|word| word.chars().count() <= 1);
    let mut phrases =
        (1..=MOST_WORDS).flat_map(|count| words.windows(count).chain(humps.windows(count)));
    is_one_of(SURNAMES, &whole)
        || is_spelt_out && (has_stem(&whole) || is_rude(&whole))
        || words.iter().any(|word| has_stem(word) || is_accented_word(word))
        || phrases.any(|phrase| is_rude(&phrase.concat()))
}

fn has_stem(word: &str) -> bool {
    let word = without_accents(word);
    let mut endings = word.char_indices().flat_map(|(start, _)| rests(STEMS, &word[start..]));
    endings.any(|ending| !is_one_of(NAME_ENDINGS, ending))
}

fn is_accented_word(word: &str) -> bool {
    word.chars().count() >= FEWEST_LETTERS_TO_IGNORE_ACCENTS
        && is_one_of(WORDS, &without_accents(word))
}

/// Whether the text is made only of known words, with something obscene among them.
fn is_rude(text: &str) -> bool {
    let led = rests(LEADS, text).flat_map(|rest| rests(PARTS, rest));
    let tailed = rests(PARTS, text).flat_map(|rest| rests(TAILS, rest));
    rests(WORDS, text).chain(led).chain(tailed).any(is_known)
        || rests(SURNAMES, text).flat_map(after_known_word).any(is_known)
        || after_known_word(text).any(|rest| is_one_of(SURNAMES, rest) || is_rude(rest))
}

fn is_known(text: &str) -> bool {
    matches!(text, "" | "s") || after_known_word(text).any(is_known)
}

fn after_known_word(text: &str) -> impl Iterator<Item = &str> {
    KNOWN.into_iter().flat_map(move |list| rests(list, text))
}

fn is_one_of(list: &'static str, word: &str) -> bool {
    rests(list, word).any(str::is_empty)
}

/// What is left of `text` after each of the list's words that it starts with.
fn rests<'a>(list: &'static str, text: &'a str) -> impl Iterator<Item = &'a str> {
    list.split(' ').filter_map(move |word| after(word, text))
}

fn without_accents(word: &str) -> String {
    word.nfd().filter(|character| character.is_alphabetic()).collect()
}

/// "BigCat" is two words, and "BIGCAT" one.
fn split_at_capitals(word: &str) -> Vec<String> {
    let characters: Vec<char> = word.chars().collect();
    let humps = characters.chunk_by(|first, next| !(first.is_lowercase() && next.is_uppercase()));
    humps.map(String::from_iter).collect()
}

/// The word's letters in lower case, with digits read as the letters they mimic.
fn letters(word: &str) -> String {
    let word = word.to_lowercase();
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
        let names = "fuck|FUCK you|MotherFucker99|f u c k|F.U.C.K|fuuuuck|ｆｕｃｋ|fück|Sh1t|$hit|big_tits|b!tch|Shit123|Cunts|Røvhul|\
            BigPenis|bigpenis|MrPenis|Suck my dick|SuckMyDick|suck_my_c0ck|Big Dick|Sut min pik|StorPik|Sug min kuk|stor kuk|Rövhål";
        assert_eq!(names.split('|').find(|name| !is_obscene(name)), None);
    }

    #[test]
    fn plain_compounds_are_spotted_in_three_languages() {
        let names = "AssLicker|asslicker|ass licker|a$$kisser|AssLickerBob|dumbass|Butthole|dickface|cockeater|cuntface|shitstain|\
            pussyslayer|lilbitch|sonofabitch|xXbitchXx|EmmaBitch|bïtch|Bitches|dirtywhore|adolfhitler|Wanker|Ida is a wanker|pornstar|\
            fuckface|fuckbob|Fucker|røvslikker|Pikfjæs|piksutter|møgluder|fissehår|Fisse|kneppemig|\
            rövslickare|kukhuvud|fittnylle|Jävla hora|din fitta|knullamig";
        assert_eq!(names.split('|').filter(|name| !is_obscene(name)).collect::<Vec<_>>(), [""; 0]);
    }

    #[test]
    fn a_real_name_may_hold_an_obscene_word() {
        let names = "Kubitch|Ana Kubitch|KUBITCH|Babitch|Golubitch|Bitchkov|Whorely|Whoreley|Fuckert|Fuckner|Faggotter|Whitler|\
            Fritzenwanker|Swanker|Knepper|Jizzini|Ashit|Shittu|Luders|Hans Wanker|Eva Luder|Porn Srisuk|Asif Butt|Jan Hora|\
            Glasscock|Assad|Dickman|Cockhill|Butterfield|Cummins|Luderman";
        assert_eq!(names.split('|').filter(|name| is_obscene(name)).collect::<Vec<_>>(), [""; 0]);
    }

    #[test]
    fn real_names_pass() {
        let names = "Dick|Fanny|Phúc|Dikshit|Shital|Yamashita|Fukuda|Nigar|Niger|Scunthorpe|Cockburn|Hancock|Cassandra|Anal|\
            Semen|Kike|Bích|Pornchai|Titus|Cummings|Wang|Gaylord|Analise|Penistone|Kuntal|Lüder|Fagan|Anusha|Nazir|Annus|Tiits|Dildora|J R R|李明|\
            Wong Fuk Ming|Anuš|Pik Yan|Min Kuk|My Balle|Dick Small|McCumber|Storm|Sugar|Bigelow|DeShitu|Cúm";
        assert_eq!(names.split('|').find(|name| is_obscene(name)), None);
    }
}
