//! What a column's heading says that it holds. Headings are compared in lower case, with no accents
//! and nothing but letters.

use crate::text::fold::Phrases;
use crate::text::names::folded;

/// The surest first. In many languages one word is also the first name, beside a surname, or the
/// surname, beside a first name.
const WHOLE_NAME: Phrases = Phrases(
    "fullname|nomcomplet|nombrecompleto|nomecompleto|vollstandigername|volledigenaam|celejmeno|\
     nameandsurname|namesurname|firstandlastname|firstlast|lastfirst|lastnamefirstname|surnamefirstname|\
     surnamefirst|surnameforename|namevorname|nachnamevorname|vorundnachname|nomprenom|nometprenom|prenomnom|\
     prenometnom|nombreyapellidos|nombreyapellido|apellidosynombre|apellidosnombre|nomeecognome|cognomeenome|\
     jmenoaprijmeni|prijmeniajmeno|imieinazwisko|nazwiskoiimie|adsoyad|adisoyadi|фио|піб|фамилияимя|имяифамилия|\
     ονοματεπωνυμο|name|nom|nombre|nome|naam|namn|navn|nafn|nimi|nev|jmeno|meno|ime|nume|isim|nama|имя|імя|име|ονομα|\
     שם|الاسم|氏名|名前|姓名|displayname|anzeigename|names|player|member|spieler|mitglied|joueur|membre|jugador|socio|\
     giocatore|speler|hrac|zawodnik|игрок|участник",
);
const FIRST_NAME: Phrases = Phrases(
    "firstname|firstnames|first|fname|forename|forenames|givenname|givennames|given|christianname|namefirst|\
     vorname|vornamen|prenom|prenoms|nombres|nombredepila|primeironome|nomeproprio|voornaam|roepnaam|fornamn|fornavn|\
     etunimi|eesnimi|imie|krestnijmeno|krstnemeno|keresztnev|utonev|prenume|vardas|vards|ad|adi|名",
);
const LAST_NAME: Phrases = Phrases(
    "lastname|last|lname|sname|surname|surnames|familyname|secondname|namelast|nachname|familienname|zuname|\
     nomdefamille|apellidos|apellido|primerapellido|apellidopaterno|cognoms|cognome|sobrenome|apelido|ultimonome|\
     achternaam|familienaam|efternamn|efternavn|etternavn|sukunimi|perekonnanimi|nazwisko|prijmeni|priezvisko|priimek|\
     prezime|vezeteknev|csaladnev|numedefamilie|pavarde|uzvards|soyad|soyadi|фамилия|прізвище|презиме|επωνυμο|επιθετο|姓",
);
/// Parts of a surname that have columns of their own.
const BEFORE_SURNAME: Phrases = Phrases("tussenvoegsel|tussenvoegsels|voorvoegsel|voorvoegsels");
const AFTER_SURNAME: Phrases = Phrases("segundoapellido|apellidomaterno|namesuffix");
const MAIL: Phrases = Phrases(
    "email|mail|emailaddress|mailaddress|emailvalue|emailadresse|mailadresse|emailadres|courriel|adressemail|\
     adresseemail|adressedemessagerie|correo|correoelectronico|direcciondecorreoelectronico|epost|почта",
);
const IN_MAIL: Phrases = Phrases(
    "mail|courriel|correo|correio|messagerie|epost|sahkoposti|почта|почты|пошта|メール|邮|郵",
);
const STATUS: Phrases = Phrases(
    "status|membershipstatus|subscriptionstatus|emailstatus|emailmarketingstatus|groupstatus|mitgliedsstatus|\
     mitgliederstatus|statut",
);
const LANGUAGE: Phrases =
    Phrases("language|lang|locale|preferredlanguage|sprache|langue|idioma|lingua|taal");
const TIME_ZONE: Phrases =
    Phrases("timezone|tz|zeitzone|fuseauhoraire|zonahoraria|fusoorario|tijdzone");
/// Words that leave a heading about the member's own name or address.
const OWN: Phrases = Phrases("player|players|member|members|contact|primary|your|what|is|s");
const RATING: Phrases = Phrases(
    "rating|ratings|rtg|elo|grade|grading|dwz|wertung|wertungszahl|classement|ranking|реитинг|эло|\
     fide|iccf|ecf|uscf",
);
const NOT_RATING: Phrases = Phrases("id|no|nr|number|code|ref|date|year|games|change|title");

#[derive(Clone, Copy, PartialEq)]
pub enum Heading {
    Whole,
    First,
    BeforeSurname,
    Last,
    AfterSurname,
    Mail,
    /// It speaks of mail, but may be another person's address, or a label.
    AboutMail,
    Rating,
    Status,
    Language,
    TimeZone,
}

fn words(heading: &str) -> Vec<String> {
    let folded = folded(heading);
    folded.split(|c: char| !c.is_alphabetic()).filter(|it| !it.is_empty()).map(Into::into).collect()
}

pub fn letters(heading: &str) -> String {
    words(heading).concat()
}

/// What the heading means, and its rank among those that mean the same: the lower, the surer.
pub fn meaning(heading: &str) -> Option<(Heading, usize)> {
    let (words, letters) = (words(heading), letters(heading));
    let bare: String = words.iter().filter(|word| !OWN.has(word)).map(String::as_str).collect();
    let unprefixed = OWN.iter().filter(|it| it.len() > 1).filter_map(|it| letters.strip_prefix(it));
    let forms: Vec<&str> = [letters.as_str(), &bare].into_iter().chain(unprefixed).collect();
    let lists = [
        (Heading::Whole, WHOLE_NAME),
        (Heading::First, FIRST_NAME),
        (Heading::BeforeSurname, BEFORE_SURNAME),
        (Heading::Last, LAST_NAME),
        (Heading::AfterSurname, AFTER_SURNAME),
        (Heading::Mail, MAIL),
        (Heading::Status, STATUS),
        (Heading::Language, LANGUAGE),
        (Heading::TimeZone, TIME_ZONE),
    ];
    let listed = forms.iter().find_map(|form| {
        let rank = |list: Phrases| list.iter().position(|known| known == *form);
        lists.iter().find_map(|&(meaning, list)| Some((meaning, rank(list)?)))
    });
    let has = |list: Phrases| words.iter().any(|word| list.has(word));
    let is_rating = (has(RATING) || letters.ends_with("rating")) && !has(NOT_RATING);
    let is_about_mail = IN_MAIL.iter().any(|part| letters.contains(part));
    listed
        .or(is_rating.then_some((Heading::Rating, 0)))
        .or(is_about_mail.then_some((Heading::AboutMail, 0)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_known_heading_is_written_as_it_is_compared() {
        let lists =
            [WHOLE_NAME, FIRST_NAME, LAST_NAME, MAIL, IN_MAIL, RATING, STATUS, LANGUAGE, TIME_ZONE];
        for known in lists.into_iter().flat_map(Phrases::iter) {
            assert_eq!(letters(known), known);
        }
    }
}
