//! A section's castling: who has the right, and where the king lands.

use super::convert::{Game, SIDES};
use super::section::Piece;
use super::{Import, Keys, refuse_if};
use crate::chess::rules::Square;

/// One right to castle: where the two men stand, and what they are.
struct CastlingRight<'a> {
    king: Square,
    rook: Square,
    king_piece: &'a Piece<'a>,
    rook_piece: &'a Piece<'a>,
    is_short: bool,
}

impl<'a> Game<'a> {
    /// The rights for the start, if they are not all that there could be, and the value of our key.
    pub fn castling(&mut self, field: &str) -> Import<(String, String)> {
        let (section, rights) = (self.section, self.rights(field)?);
        let Some(first) = rights.first() else { return Ok((String::new(), "false".into())) };
        let (king, rook) = (first.king_piece, first.rook_piece);
        let mut kings = rights.iter().map(|it| it.king_piece).chain(self.royal);
        refuse_if(kings.any(|it| it != king), "castlingKingPiece", "king")?;
        refuse_if(rights.iter().any(|it| it.rook_piece != rook), "castlingRookPieces", "startFen")?;
        let wing = |it: &CastlingRight| (it.king, it.is_short);
        let is_doubled = |one| rights.iter().any(|it| wing(it) == wing(one) && it.rook != one.rook);
        refuse_if(rights.iter().any(is_doubled), "castling", "startFen")?;
        self.king = king.letter;

        let long = section.number("castlingQueensideFile")?;
        let short = section.number("castlingKingsideFile")?;
        let fits = |it: &CastlingRight| {
            let files = if it.is_short { [short, short - 1] } else { [long, long + 1] };
            files.iter().all(|file| (1..=self.board.width()).contains(file))
        };
        let all_fit = long < short && rights.iter().all(fits);
        refuse_if(!all_fit, "castlingKingsideFile", "castlingQueensideFile")?;
        let is_usual = |it: &CastlingRight| {
            let (file, gap) = (it.king.column() + 1, it.king.column().abs_diff(it.rook.column()));
            if it.is_short { file + 2 == short && gap == 3 } else { file == long + 2 && gap == 4 }
        };
        let files =
            [long, short].map(|file| &self.board.axes()[0][file.clamp(1, self.board.width()) - 1]);
        let mut keys = Keys::default();
        keys.add_if(self.letter(rook) != 'R', "with", format!("\"{}\"", self.letter(rook)));
        keys.add_if(!rights.iter().all(is_usual), "king_lands_on", format!("{files:?}"));
        keys.add_if(section.is_on("chess960")?, "onto_rook", true);

        let mut rooks: Vec<_> = rights.iter().map(|it| self.board.name(it.rook)).collect();
        rooks.sort();
        rooks.dedup();
        let is_all = rooks.len() == self.squares(0, rook).len() + self.squares(1, rook).len();
        let named = if is_all { String::new() } else { format!(" {}", rooks.join(",")) };
        Ok((named, keys.inline().unwrap_or("true".into())))
    }

    /// Those in the start's field whose king and rook are there.
    fn rights(&self, field: &str) -> Import<Vec<CastlingRight<'a>>> {
        let (section, mut rights) = (self.section, Vec::new());
        let (rank, is_on) = (section.number("castlingRank")?, section.is_on("castling")?);
        for letter in field.chars().filter(|&it| it != '-' && is_on) {
            let seat = usize::from(letter.is_lowercase());
            let on_rank = |key| {
                let mut all = Vec::new();
                for man in section.men(key, seat) {
                    all.extend(self.squares(seat, man).iter().map(|square| (square, man)));
                }
                all.retain(|it| SIDES[seat].rank(&self.board, it.0) == rank);
                all.sort_by_key(|it| it.0);
                all
            };
            let (kings, rooks) = (on_rank("castlingKingPiece"), on_rank("castlingRookPieces"));
            let most = section.number("castlingRookKingsideFile")?;
            let least = section.number("castlingRookQueensideFile")?;
            let rook = match letter.to_ascii_lowercase() {
                'k' => rooks.iter().rfind(|it| it.0.column() < most),
                'q' => rooks.iter().find(|it| it.0.column() + 1 >= least),
                file => rooks.iter().find(|it| self.board.name(it.0).starts_with(file)),
            };
            refuse_if(rook.is_some() && kings.len() > 1, "castlingKingPiece", "startFen")?;
            if let Some((&(king, king_piece), &(rook, rook_piece))) = kings.first().zip(rook) {
                let is_short = rook > king;
                rights.push(CastlingRight { king, rook, king_piece, rook_piece, is_short });
            }
        }
        Ok(rights)
    }
}
