### Small pieces that many messages are made with.

# A list of two or more. $others is all but the last, with commas between them.
list-and = { $others } and { $last }
list-or = { $others } or { $last }

quotation = "{ $text }"
# Stands in for the words of a member who has been forgotten.
erased = (erased)
decimal-mark = .

# Name your own language here, and any others that you can.
language-name = { $code ->
        [en] English
        [de] German
       *[other] { $code }
    }
