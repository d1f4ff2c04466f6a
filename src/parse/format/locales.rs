//! Which locale writes which format.
//!
//! The facts are CLDR 48's, under the Unicode licence. `tests/format/locales.rs` checks the table
//! against every locale in `tests/data/numbers/cultures.tsv`.

use super::{Format, Grouping};

/// Each format with its languages, and with those regions and scripts that differ from what they
/// would fall back to. Widespread formats come first, which is the order that detection prefers.
pub(super) static FORMATS: [(Format, &str); 23] = [
    (
        marks('.', ','),
        "ak am ar asa bem bez bm bo ce ceb cgg chr csw cy dav doi ebu ee en es-419 es-BR es-BZ \
         es-CU es-DO es-GT es-HN es-MX es-NI es-PA es-PE es-PR es-SV es-US fil ga gaa gd guz gv \
         ha haw he ig ii ja jmc kam kde ki kk-Arab kln km kn ko ks-Deva ksb kw lg luo luy mai \
         mas mer mg mi mn ms ms-Arab-BN mt naq nd nso nus nyn om pcm qu rof rwk saq sbp sd-Deva \
         shn si sn so st sw syr ta-MY ta-SG teo th ti to ug ur vai vun xog yi yo yue zh zu",
    ),
    (
        marks(',', '.'),
        "ar-DZ ar-LY ar-MA ar-TN ast az bs ca da de dsb el en-AT en-BE en-DE en-DK en-ES en-ID \
         en-IT en-NL en-PL en-RO en-SI es eu fo fr-LU fr-MA fur fy gl hr hsb ia id is it jgo jv \
         kgp kkj kl ku lb lij ln lo lu mgh mk ms-BN ms-ID mua nds nl nnh pms pt qu-BO rn ro rw \
         sc scn seh sg sl sr su sw-CD tr vi vmw wo yrl",
    ),
    (
        marks(',', ' '),
        "af agq bas be bg blo br bua cs cv dua dyo en-CZ en-EE en-FI en-FR en-GE en-HU en-LT \
         en-LV en-NO en-PT en-SE en-SK en-UA en-ZA eo es-CR et ewo ff fi fr hu hy ie ka kab kea \
         kk ksf ksh ky lt lv nb nmg nn no oc os pl prg pt-AO pt-CH pt-CV pt-GQ pt-GW pt-LU \
         pt-MO pt-MZ pt-PT pt-ST pt-TL rm ru sah se shi sk smn sq sv szl tg tk tt tzm uk uz vec \
         yav zgh",
    ),
    (marks('.', ',').grouped(Grouping::INDIAN), "brx en-IN gu hi kok kxv ml or pa ta te xnr"),
    (marks('.', ' '), "ba dje khq mfe ses twq tyv xh"),
    (marks('.', '\''), "de-CH de-LI en-CH gsw it-CH tn"),
    (marks(',', '\''), "lmo wae"),
    (marks(',', ' ').grouped(Grouping::TWOS), "tok"),
    (marks(',', ' ').or_group('.'), "de-AT"),
    (marks(',', ' ').or_group('\''), "fr-CH"),
    (
        marks('\u{66B}', '\u{66C}').with_digits('\u{660}'),
        "ar-BH ar-DJ ar-EG ar-ER ar-IL ar-IQ ar-JO ar-KM ar-KW ar-LB ar-MR ar-OM ar-PS ar-QA \
         ar-SA ar-SD ar-SO ar-SS ar-SY ar-TD ar-YE ckb",
    ),
    (marks('\u{66B}', '\u{66C}').with_digits('\u{6F0}'), "fa ks lrc mzn pa-Arab ps ur-IN uz-Arab"),
    (marks('.', '\u{2E41}').with_digits('\u{1E950}'), "ff-Adlm"),
    (marks('.', ',').grouped(Grouping::INDIAN).with_digits('\u{966}'), "mr ne sa"),
    (marks('.', ',').with_digits('\u{966}'), "bgc bho raj"),
    (marks('.', ',').grouped(Grouping::INDIAN).with_digits('\u{9E6}'), "as bn"),
    (marks('.', ',').with_digits('\u{9E6}'), "mni"),
    (marks('.', ',').with_digits('\u{1C50}'), "sat"),
    (marks('.', ',').grouped(Grouping::INDIAN).with_digits('\u{11136}'), "ccp"),
    (marks('.', '\u{66C}').with_digits('\u{660}'), "sd"),
    (marks('.', ',').grouped(Grouping::INDIAN).with_digits('\u{F20}'), "dz"),
    (marks('.', ',').with_digits('\u{1040}'), "my"),
    (marks('.', '\u{60C}').with_digits('\u{7C0}'), "nqo"),
];

const fn marks(decimal: char, group: char) -> Format {
    Format::with_marks(decimal, Some(group))
}

impl Format {
    const fn grouped(self, grouping: Grouping) -> Format {
        Format { grouping, ..self }
    }

    const fn with_digits(self, zero: char) -> Format {
        Format { zero, ..self }
    }

    /// For a locale on whose group mark the formatters in use disagree.
    const fn or_group(self, mark: char) -> Format {
        Format { groups: [self.groups[0], Some(mark)], ..self }
    }
}

pub(super) fn find(tag: &str) -> Option<Format> {
    // POSIX names go on with an encoding and a modifier: "de_DE.UTF-8@euro".
    let subtags = tag.trim().split(['.', '@']).next()?.split(['-', '_']);
    let is_well_formed = |subtag: &str| {
        (1..=8).contains(&subtag.len()) && subtag.bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    if !subtags.clone().all(is_well_formed) {
        return None;
    }
    let language = subtags.clone().next()?;
    // A single letter opens an extension, whose subtags are no regions: "de-u-co-phonebk".
    let details = subtags.skip(1).take_while(|subtag| subtag.len() > 1);
    let script = details.clone().find(|subtag| subtag.len() == 4);
    let region = details.clone().find(|subtag| subtag.len() < 4);
    let is_posix = |subtag: &str| subtag.eq_ignore_ascii_case("POSIX");
    if language.eq_ignore_ascii_case("C") || is_posix(language) {
        return Some(Format::PLAIN);
    }
    let fallbacks = [[script, region], [script, None], [None, region], [None, None]];
    let format = fallbacks.into_iter().find_map(|details| find_exactly(language, details))?;
    Some(if details.clone().any(is_posix) { Format::PLAIN } else { format })
}

fn find_exactly(language: &str, details: [Option<&str>; 2]) -> Option<Format> {
    let is_match = |listed: &str| {
        let mut listed = listed.split('-');
        let mut wanted = [language].into_iter().chain(details.into_iter().flatten());
        wanted.all(|subtag| listed.next().is_some_and(|next| next.eq_ignore_ascii_case(subtag)))
            && listed.next().is_none()
    };
    FORMATS.iter().find(|(_, tags)| tags.split(' ').any(is_match)).map(|&(format, _)| format)
}
