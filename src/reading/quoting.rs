//! Whole replies to a letter, in the manner of various mail programs.

use data_encoding::BASE64_MIME;

const ATTRIBUTION: &str = "On Tue, 3 Mar 2026 at 09:00, Fourpost <games@club.test> wrote:";

/// Replies from anna@club.test in which only `words` are her own, each with the name of its style.
pub fn replies(
    words: &str,
    subject: &str,
    text: &str,
    html: Option<&str>,
) -> Vec<(&'static str, Vec<u8>)> {
    let marked = prefixed(text, "> ");
    let block = |labels: [&str; 4]| {
        let [from, sent, to, about] = labels;
        format!(
            "{from}: Fourpost <games@club.test>\n{sent}: 03.03.2026 09:00\n{to}: Anna <anna@club.test>\n{about}: {subject}\n"
        )
    };
    let english = block(["From", "Sent", "To", "Subject"]);
    let greek = block(["Αποστολέας", "Στάλθηκε", "Προς", "Θέμα"]);
    let letter = html.map_or_else(|| markup(text), str::to_owned);
    let (own, attribution) = (markup(words), markup(ATTRIBUTION));
    let top_posted = format!("{words}\n\n{ATTRIBUTION}\n\n{marked}");
    let gmail = format!(
        "<div>{own}</div><div class=\"gmail_quote\"><div>{attribution}</div><blockquote>{letter}</blockquote></div>"
    );
    let outlook = format!(
        "<div>{own}</div><hr><div id=\"divRplyFwdMsg\">{}</div><div>{letter}</div>",
        markup(&english)
    );
    let apple = format!(
        "{own}<br><div>Sent from my iPhone</div><blockquote type=\"cite\">{attribution}<br>{letter}</blockquote>"
    );
    let flowed = prefixed(&wrapped(text, 30, " \n"), "> ");
    let glued = format!(
        "{}Sent from my Galaxy\n-------- Original message --------{}",
        words.replace('\n', ""),
        (english.clone() + text).replace('\n', "")
    );
    let samsung = format!(
        "<div>{own}</div><div>Sent from my Galaxy</div><div>-------- Original message --------</div>{}<br>{letter}",
        markup(&english)
    );
    let plain = |body: String| part("text/plain", &body);
    let styles = [
        ("top-posted", plain(top_posted.clone())),
        ("bottom-posted", plain(format!("{ATTRIBUTION}\n{marked}\n{words}\n\n-- \nAnna\n"))),
        (
            "marked, re-wrapped narrow",
            plain(format!(
                "{words}\n\n{ATTRIBUTION}\n{}",
                prefixed(&wrapped(text, 24, "\n"), "> ")
            )),
        ),
        (
            "marked, overflow unmarked",
            plain(format!("{words}\n\n{ATTRIBUTION}\n{}", wrapped(&marked, 60, "\n"))),
        ),
        (
            "flowed",
            part("text/plain; format=flowed", &format!("{words}\n\n{ATTRIBUTION}\n{flowed}")),
        ),
        (
            "header block",
            plain(format!("{words}\n\n-----Original Message-----\n{english}\n{text}")),
        ),
        (
            "header block in Greek, re-wrapped narrow",
            plain(format!("{words}\n\n{greek}\n{}", wrapped(text, 20, "\n"))),
        ),
        ("unmarked under an attribution", plain(format!("{words}\n    {ATTRIBUTION}\n\n{text}"))),
        ("bottom-posted under an unmarked quote", plain(format!("{english}\n{text}\n\n{words}\n"))),
        ("unmarked with no attribution", plain(format!("{words}\n\n{text}"))),
        ("Gmail", alternative(&top_posted, &gmail)),
        ("Samsung", alternative(&glued, &samsung)),
        ("Outlook, HTML only", part("text/html", &outlook)),
        ("iPhone, HTML only", part("text/html", &apple)),
    ];
    let head = format!(
        "From: Anna <anna@club.test>\nTo: games@club.test\nSubject: Re: {subject}\nMIME-Version: 1.0\n"
    );
    styles.into_iter().map(|(style, body)| (style, format!("{head}{body}").into_bytes())).collect()
}

fn part(media: &str, body: &str) -> String {
    format!(
        "Content-Type: {media}; charset=utf-8\nContent-Transfer-Encoding: base64\n\n{}",
        BASE64_MIME.encode(body.as_bytes())
    )
}

fn alternative(text: &str, html: &str) -> String {
    let (text, html) = (part("text/plain", text), part("text/html", html));
    format!("Content-Type: multipart/alternative; boundary=b\n\n--b\n{text}\n--b\n{html}\n--b--\n")
}

fn prefixed(text: &str, mark: &str) -> String {
    text.lines().map(|line| format!("{mark}{line}\n")).collect()
}

/// Breaks each line at spaces only.
fn wrapped(text: &str, columns: usize, line_break: &str) -> String {
    let options = textwrap::Options::new(columns)
        .break_words(false)
        .word_separator(textwrap::WordSeparator::AsciiSpace)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .wrap_algorithm(textwrap::WrapAlgorithm::FirstFit);
    text.lines().map(|line| textwrap::wrap(line, &options).join(line_break) + "\n").collect()
}

fn markup(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('\n', "<br>\n")
}
