//! A section's castling: who has the right, and where the king lands.

use super::Import;
use super::convert::{Game, refuse_if};
use super::section::Piece;
use crate::chess::rules::Square;

impl Game<'_> {
    /// The rights for the start, if they are not all that there could be, and the value of our key.
    pub fn castling(&mut self, rights: &str) -> Import<Option<(String, String)>> {
        let (section, mut found) = (self.section, Vec::new());
        let (rank, height) = (section.number("castlingRank")?, self.board.height());
        for right in
            rights.chars().filter(|&right| right != '-' && section.text("castling") == "true")
        {
            let (seat, right) = (usize::from(right.is_lowercase()), right.to_ascii_lowercase());
            let on_rank = |key| {
                let all = section
                    .men(key, seat)
                    .into_iter()
                    .flat_map(|man| self.squares(seat, man).iter().map(move |it| (it, man)));
                let mut all = Vec::from_iter(all.filter(|it| {
                    it.0.row() + 1 == if seat == 0 { rank } else { (height + 1).wrapping_sub(rank) }
                }));
                all.sort_by_key(|it| it.0);
                all
            };
            let (kings, rooks) = (on_rank("castlingKingPiece"), on_rank("castlingRookPieces"));
            let file = |it: &(Square, &Piece)| it.0.column() + 1;
            let (most, least) = (
                section.number("castlingRookKingsideFile")?,
                section.number("castlingRookQueensideFile")?,
            );
            let rook = match right {
                'k' => rooks.iter().rfind(|it| file(it) <= most),
                'q' => rooks.iter().find(|it| file(it) >= least),
                _ => rooks.iter().find(|it| self.board.name(it.0).starts_with(right)),
            };
            refuse_if(rook.is_some() && kings.len() > 1, "castlingKingPiece", "startFen")?;
            found.extend(kings.first().copied().zip(rook.copied()));
        }
        let Some(&((_, king), (_, rook))) = found.first() else { return Ok(None) };
        refuse_if(
            found.iter().any(|it| it.0.1.key != king.key)
                || self.royal.is_some_and(|it| it.key != king.key),
            "castlingKingPiece",
            "king",
        )?;
        refuse_if(found.iter().any(|it| it.1.1.key != rook.key), "castlingRookPieces", "startFen")?;
        let side = |((king, _), (rook, _)): &((Square, _), (Square, _))| (*king, rook > king);
        let is_doubled = |one| found.iter().any(|it| side(it) == side(one) && it.1.0 != one.1.0);
        refuse_if(found.iter().any(is_doubled), "castling", "startFen")?;
        self.king = king.letter;
        let (long, short) =
            (section.number("castlingQueensideFile")?, section.number("castlingKingsideFile")?);
        let fits = |((king, _), (rook, _)): &((Square, _), (Square, _))| {
            let file = if rook > king { short } else { long };
            let beside = if rook > king { file.wrapping_sub(1) } else { file + 1 };
            [file, beside].iter().all(|it| (1..=self.board.width()).contains(it))
        };
        refuse_if(
            long >= short || !found.iter().all(fits),
            "castlingKingsideFile",
            "castlingQueensideFile",
        )?;
        let is_usual = |((king, _), (rook, _)): &((Square, _), (Square, _))| {
            let (from, to) = (king.column() + 1, if rook > king { short - 2 } else { long + 2 });
            from == to && king.column().abs_diff(rook.column()) == if rook > king { 3 } else { 4 }
        };
        let mut keys = Vec::from_iter(
            (self.letter(rook) != 'R').then(|| format!("with = \"{}\"", self.letter(rook))),
        );
        let files =
            [long, short].map(|file| &self.board.axes()[0][file.clamp(1, self.board.width()) - 1]);
        keys.extend(
            (short < 2 || !found.iter().all(is_usual))
                .then(|| format!("king_lands_on = {files:?}")),
        );
        keys.extend(section.is_on("chess960")?.then(|| "onto_rook = true".into()));
        let mut rooks: Vec<_> = found.iter().map(|it| self.board.name(it.1.0)).collect();
        rooks.sort();
        rooks.dedup();
        let is_all =
            rooks.len() == (0..2).map(|seat| self.squares(seat, rook).len()).sum::<usize>();
        let value =
            if keys.is_empty() { "true".into() } else { format!("{{ {} }}", keys.join(", ")) };
        Ok(Some((if is_all { String::new() } else { format!(" {}", rooks.join(",")) }, value)))
    }
}
