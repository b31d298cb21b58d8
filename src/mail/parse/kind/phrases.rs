//! What programs write, in the languages that they write it in.

use crate::text::fold::Phrases;

/// How a program names its own reply.
pub const AUTOMATIC: Phrases = Phrases(
    "automatic reply|automatic response|automated reply|automated response|auto reply|auto-reply|autoreply|auto_reply|\
     auto response|auto-response|autoresponse|autoresponder|auto-responder|auto answer|auto-answer|\
     vacation reply|vacation response|vacation message|vacation notice|out of office reply|out-of-office reply|request received|\
     automatische antwort|automatisch erstellte antwort|abwesenheitsnotiz|abwesenheitsnachricht|abwesenheitsmeldung|\
     réponse automatique|reponse automatique|message d'absence|notification d'absence|\
     respuesta automática|respuesta automatica|autorespuesta|resposta automática|resposta automatica|resposta automàtica|\
     risposta automatica|automatisch antwoord|afwezigheidsbericht|automatiskt svar|automatisk svar|autosvar|\
     automaattinen vastaus|automaattivastaus|sjálfvirkt svar|automaatvastus|automātiska atbilde|automatinis atsakymas|\
     odpowiedź automatyczna|automatyczna odpowiedź|autoodpowiedź|automatická odpověď|automatická odpoveď|\
     automatikus válasz|răspuns automat|automatski odgovor|samodejni odgovor|otomatik yanıt|otomatik cevap|\
     автоматический ответ|автоответ|автоматична відповідь|автовідповідь|автоматичен отговор|αυτόματη απάντηση|\
     תשובה אוטומטית|מענה אוטומטי|رد تلقائي|الرد التلقائي|پاسخ خودکار|स्वचालित उत्तर|balasan otomatis|trả lời tự động|\
     ตอบกลับอัตโนมัติ|自动回复|自动答复|自動回覆|自動回復|自動応答|自動返信|不在通知|자동 회신|자동회신|자동 응답|자동응답",
);

/// The stock words of an absence notice, which a person might use too.
pub const OUT_OF_OFFICE: Phrases = Phrases(
    "out of office|out of the office|out-of-office|away from the office|away from my mail|away from my desk|ooo|\
     nicht im büro|außer haus|ausser haus|absence du bureau|absent du bureau|absente du bureau|hors du bureau|fuera de la oficina|\
     fuera de oficina|fuori sede|fuori ufficio|fora do escritório|ausência temporária|niet aanwezig|niet op kantoor|\
     inte på kontoret|ikke til stede|ikke på kontoret|poissa toimistolta|poza biurem|mimo kancelář|házon kívül|\
     ofis dışında|вне офиса|нет на месте|εκτός γραφείου|מחוץ למשרד|خارج المكتب|不在办公室|不在にしております|부재중|부재 중",
);

/// Everyday words, which mark a notice only when they are put before our own subject.
pub const AWAY: Phrases = Phrases(
    "away|vacation|holiday|holidays|on leave|annual leave|parental leave|maternity leave|absence|absent|absente|\
     abwesend|abwesenheit|urlaub|congé|congés|vacances|ausente|ausencia|vacaciones|férias|assente|assenza|ferie|\
     afwezig|vakantie|frånvaro|frånvarande|fravær|fraværende|poissa|lomalla|nieobecność|urlop|dovolená|отпуск|отпуске|不在|休假|休暇",
);

/// Labels that receipts, calendars and filters put before a colon and our subject.
pub const LABELS: Phrases = Phrases(
    "auto|read|not read|unread|read receipt|read-receipt|return receipt|return receipt (displayed)|delivered|relayed|\
     delivery receipt|recall|accepted|declined|tentative|tentatively accepted|new time proposed|canceled event|\
     cancelled event|updated invitation|gelesen|nicht gelesen|ungelesen|lesebestätigung|empfangsbestätigung|zugestellt|\
     übermittelt|zugesagt|angenommen|abgelehnt|mit vorbehalt|lu|non lu|accusé de réception|remis|accepté|acceptée|refusé|\
     refusée|provisoire|leído|no leído|entregado|aceptado|aceptada|rechazado|rechazada|letto|non letto|recapitato|accettato|\
     rifiutato|lida|lido|não lida|gelezen|niet gelezen|geaccepteerd|geweigerd|läst|læst|lest|luettu|przeczytano|přečteno|\
     прочитано|прочтено|не прочтено|доставлено|принято|отклонено|開封済み|開封|未開封|已读|未读|已讀|읽음",
);

/// The rest of an absence notice's formula.
pub const NOTICE: Phrases = Phrases(
    "limited access|no access to|for urgent|if urgent|urgent matters|is urgent|immediate assistance|please contact|\
     upon my return|on my return|when i return|in my absence|not be forwarded|thank you for your e|thank you for your email|\
     thank you for your message|dringenden fällen|nicht weitergeleitet|nach meiner rückkehr|en cas d'urgence|à mon retour|\
     asuntos urgentes|a mi regreso|per urgenze|al mio rientro|dringende zaken",
);

/// How a program says, in its text, that it is one.
pub const SELF_DECLARED: Phrases = Phrases(
    "this is an automatic|this is an automated|this is an automatically|this is an auto|this is an autoreply|\
     this is an out of office|this is an out-of-office|this message was created automatically|\
     this reply was sent automatically|this reply was generated automatically|this message was automatically generated|\
     this email was automatically generated|dies ist eine automatische|dies ist eine automatisch|\
     diese nachricht wurde automatisch erstellt|ceci est une réponse automatique|ceci est un message automatique|\
     esta es una respuesta automática|este es un mensaje automático|questa è una risposta automatica|\
     questo è un messaggio automatico|esta é uma resposta automática|esta é uma mensagem automática|dit is een automatisch|\
     detta är ett automatiskt|dette er et automatisk|to jest automatyczna|это автоматический ответ|это автоматическое|\
     这是自动回复|这是一封自动|自動返信です|自動応答です|自動送信されて",
);

/// Reactions, receipts, help desks, and filters that ask a sender to prove himself.
pub const MECHANICAL: Phrases = Phrases(
    "reacted via gmail|reacted to your message|hat auf ihre nachricht reagiert|a réagi à votre message|\
     reaccionó a su mensaje|this is a return receipt|was displayed on the recipient|your message was read on|\
     verify that you are a real|verify that you are human|verify you are human|prove you are human|\
     confirm that you are a human|confirm you are a real|sender verification|requires verification|requires your verification|\
     approved senders|approved sender list|list of allowed senders|pending verification|awaiting verification|\
     awaits moderator approval|held for moderation|boxbe|spam arrest|spamarrest|mailinblack|boxtrapper|\
     your request has been received|we have received your request|ticket has been created|ticket has been opened|\
     reply above this line|type your reply above|mailbox is not monitored|mailbox is no longer|address is no longer in use|\
     address is no longer monitored|your message could not be delivered|your message was not delivered",
);

/// Subjects of delivery reports.
pub const UNDELIVERED: Phrases = Phrases(
    "undeliverable|undelivered|returned mail|returned to sender|returning message|failure notice|delivery failure|\
     delivery failed|delivery has failed|failed delivery|mail failure|delivery status notification|delivery notification|\
     delivery report|delivery problem|delivery problems|delivery error|non-delivery|nondeliverable|not delivered|\
     could not be delivered|could not send message|cannot be delivered|unable to deliver|mail system error|\
     message rejected|rejected mail|failed mail|mail error|delivery warning|\
     delayed mail|delivery delayed|message delayed|warning: message|\
     unzustellbar|nicht zustellbar|zustellung fehlgeschlagen|non remis|non distribuable|échec de la remise|no se puede entregar|\
     no entregado|non recapitabile|mancata consegna|não é possível entregar|não entregue|onbestelbaar|olevererbart|\
     kan ikke leveres|nie można dostarczyć|niedostarczalne|nedoručitelné|не удается доставить|не доставлено|\
     недоставленное|配信不能|配信できません|送信エラー|エラー通知|退信|无法投递|未送达|無法傳遞|발송 실패|전송 실패|배달되지 않음",
);

/// How a report, unlike a person with a complaint, speaks of what failed.
pub const YOUR_MESSAGE: Phrases =
    Phrases("your message|your mail|your email|your e-mail|you sent|recipient|recipients");

/// A report's words for giving up.
pub const GAVE_UP: Phrases = Phrases(
    "permanent error|permanent failure|permanent fatal|failed permanently|given up|giving up|will not be retried|\
     not going to try again|retry timeout exceeded|will be deleted from queue|no further attempts|message expired",
);

/// A report's words for trying on.
pub const STILL_TRYING: Phrases = Phrases(
    "delay|delayed|warning only|only a warning|warning message only|warning: message|warning: could not send|\
     will retry|will be retried|will keep trying|will continue|still being retried|not yet been delivered|\
     not been delivered yet|do not need to resend|temporary problem|postponed|\
     verzögert|verzögerung|retardée|retrasada|ritardato|vertraagd",
);

/// A report's words for success.
pub const DELIVERED: Phrases = Phrases(
    "successfully delivered|delivered successfully|successful mail delivery|(success)|(relay)|is complete",
);

/// Where a report goes on to show what was sent.
pub const COPY_FOLLOWS: Phrases = Phrases(
    "copy of the message|copy of your message|copy of the original|original message|message headers follow|\
     unsent message follows|returned message|header of the original",
);

/// Words that give a cause.
pub const CAUSES: Phrases = Phrases(
    "unknown|no such|not found|not exist|doesn't exist|no mailbox|full|quota|rejected|refused|blocked|disabled|\
     timed out|unrouteable|unroutable|invalid|not listed|denied|expired",
);

/// Subjects of a provider's report of spam.
pub const COMPLAINT: Phrases = Phrases(
    "complaint about message|spam complaint|abuse complaint|abuse report|feedback report|spam report|\
     feedback loop|tos notification|reported as spam|marked as spam",
);
