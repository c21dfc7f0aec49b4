//! The spaces between the words of a grammar.

use super::{expand, texts};
use crate::support::Project;

/// Each rule, in its language, must give these texts, with `|` between them.
#[track_caller]
fn assert_says(cases: &[(&str, &str, &str)]) {
    for (language, body, expected) in cases {
        let grammar = format!("#JSGF V1.0 UTF-8 {language};\npublic <a> = {body};\n<town> = TOWN; <to> = 'ya | 'dan;");
        let project = Project::with(&[("g.gram", &grammar), ("slots/TOWN", "Oslo")]);
        assert_eq!(texts(&expand(&project, "g.gram").0).join("|"), *expected, "{body}");
    }
}

#[test]
fn an_affix_that_is_written_against_a_value_stays_there() {
    assert_says(&[
        ("", "(Ordu){town}'dan gel", "[Ordu]'dan gel"),
        ("", "<town><to> bilet", "[Oslo]'dan bilet|[Oslo]'ya bilet"),
        ("", "<town>['ya] git", "[Oslo] git|[Oslo]'ya git"),
        ("tr", "TOWN 'ya git", "[Oslo]'ya git"),
        ("", "<town>ban lakom", "[Oslo]ban lakom"),
        ("", "asun TOWNssa.", "asun [Oslo]ssa."),
        ("fi", "<town>(ssa | sta)", "[Oslo]ssa|[Oslo]sta"),
        ("", "(대전){town}(에서 | 까지) 가요", "[대전]까지 가요|[대전]에서 가요"),
        ("", "ب(دبي){town} و(صور){other}", "ب[دبي] و[صور]"),
        ("", "ל-TOWN", "ל-[Oslo]"),
        ("", "près d'TOWN", "près d'[Oslo]"),
        ("fr", "(l' | une) (école){place}", "l'[école]|une [école]"),
        ("", "(7){hour}:(30){minute}", "[7]:[30]"),
        ("", "(রংপুর){town}ে", "[রংপুর]ে"),
    ]);
}

#[test]
fn words_that_only_lack_a_space_stay_apart() {
    assert_says(&[
        (
            "en",
            "(go | drive)to[the](port){place}(now | in time)",
            "drive to [port] in time|drive to [port] now|drive to the [port] in time|drive to the [port] now|go to [port] in time|go to [port] now|go to the [port] in time|go to the [port] now",
        ),
        ("en", "yes,TOWN", "yes, [Oslo]"),
        ("en", "(2){count}(cats){pet}", "[2] [cats]"),
        ("en", "rock n' roll 'til late", "rock n' roll 'til late"),
        ("it", "un po' (acqua){drink}", "un po' [acqua]"),
        ("nl", "TOWN 's avonds", "[Oslo] 's avonds"),
        ("", "(cafe){place}\u{301}", "[cafe] \u{301}"),
    ]);
}

#[test]
fn punctuation_is_spaced_as_in_its_script() {
    assert_says(&[
        ("es", "hola , ¿ vas a TOWN ? ¡ bien !", "hola, ¿vas a [Oslo]? ¡bien!"),
        ("es", "¿TOWN?", "¿[Oslo]?"),
        ("en", r#"note : "(" TOWN ")" ";" 5 % …"#, "note: ([Oslo]); 5%…"),
        ("en", r#"play "\"" TOWN "\"" now"#, "play \"[Oslo]\" now"),
        ("de", "spiel „ TOWN “ ab", "spiel „[Oslo]“ ab"),
        ("ru", "в « TOWN » ?", "в «[Oslo]»?"),
        ("fr", "à « TOWN » , non ?", "à « [Oslo] », non ?"),
        ("el", r#"πού είναι ";""#, "πού είναι;"),
        ("ar", "نعم ؛ لا ، متى ؟", "نعم؛ لا، متى؟"),
        ("hi", "चलो । ठीक ॥", "चलो। ठीक॥"),
        ("am", "እሺ ፣ መቼ ፧", "እሺ፣ መቼ፧"),
        ("hy", "լավ ։", "լավ։"),
        ("zh", "好 ， TOWN ： 《 TOWN 》", "好，[Oslo]：《[Oslo]》"),
    ]);
}
