//! A section's laws of capturing, winning and drawing, as our keys.

use super::ImportError::{Key, Together};
use super::convert::{Game, blocks};
use super::{Import, Keys, quoted, refuse_if};

impl Game<'_> {
    /// Its own pawn always captures in passing, whatever `enPassantTypes` says.
    pub fn has_en_passant(&self) -> Import<bool> {
        let has_takers = self.section.piece("pawn").is_some()
            || (0..2).any(|seat| !self.section.men("enPassantTypes", seat).is_empty());
        Ok(has_takers && !self.region("enPassantRegionWhite")?.is_empty())
    }

    pub fn captures(&self, keys: &mut Keys) -> Import<()> {
        let section = self.section;
        let (drops, to_hand) = (section.is_on("pieceDrops")?, section.is_on("capturesToHand")?);
        refuse_if(to_hand && section.is_on("blastOnCapture")?, "capturesToHand", "blastOnCapture")?;
        refuse_if(to_hand && !drops, "capturesToHand", "pieceDrops")?;
        // A man who comes on by his letter must keep it.
        let is_made = |seat| {
            section.men("promotionPieceTypes", seat).iter().any(|it| self.letter(it) != it.letter)
        };
        let is_swapped = self.king != 'K'
            && section.pieces.iter().any(|it| it.letter == 'K' || self.royal.is_none());
        refuse_if(is_swapped && (drops || (0..2).any(is_made)), "king", "startFen")?;
        let flags = [
            ("must_capture", section.is_on("mustCapture")?),
            ("explosions", section.is_on("blastOnCapture")?),
            ("drops", drops),
            ("captures_to_hand", to_hand),
            ("promotions_last", to_hand && section.is_on("dropLoop")?),
            ("no_checks", self.royal.is_some() && !section.is_on("checking")?),
            ("no_facing_kings", self.royal.is_some() && section.is_on("flyingGeneral")?),
        ];
        flags.into_iter().for_each(|(key, is_on)| keys.add_if(is_on, key, true));
        let [passing, other] = self.regions("enPassantRegion")?;
        refuse_if(passing != other, "enPassantRegionWhite", "enPassantRegionBlack")?;
        if !self.has_en_passant()? {
            keys.add("en_passant", false);
        } else if passing != self.board.squares() {
            keys.add("en_passant", quoted(&blocks(&self.board, passing)));
        }
        Ok(())
    }

    pub fn winning(&self, keys: &mut Keys) -> Import<()> {
        let section = self.section;
        keys.add_if(self.royal.is_none(), "kings", quoted("plain"));
        for (key, theirs, usual) in
            [("checkmate", "checkmateValue", "loss"), ("stalemate", "stalemateValue", "draw")]
        {
            match section.text(theirs) {
                value @ ("win" | "loss" | "draw") => {
                    keys.add_if(value != usual, key, quoted(value))
                }
                _ => return Err(Key(theirs.into())),
            }
        }
        if section.is_on("checkCounting")? && self.royal.is_some() {
            let counts =
                section.text("startFen").split(' ').skip(1).find_map(|field| field.split_once('+'));
            let (white, black) = counts.unwrap_or(("1", "1"));
            let is_even = white == black && white.parse().unwrap_or(0) > 0;
            refuse_if(!is_even, "checkCounting", "startFen")?;
            keys.add("checks_to_win", white);
        }
        self.race(keys)?;
        self.extinction(keys)
    }

    fn race(&self, keys: &mut Keys) -> Import<()> {
        let (section, goals) = (self.section, self.regions("flagRegion")?);
        let racers = [0, 1].map(|seat| self.letters(&section.men("flagPiece", seat)));
        let races = |&seat: &usize| !goals[seat].is_empty() && !racers[seat].is_empty();
        let Some(seat) = (0..2).find(races) else { return Ok(()) };
        let is_uneven = racers[0] != racers[1] && !goals[1 - seat].is_empty();
        refuse_if(is_uneven, "flagPieceWhite", "flagPieceBlack")?;
        let (men, reply) = (&racers[seat], section.is_on("flagMove")?);
        let is_plain_race =
            men == "K" && self.royal.is_some() && section.text("checking") == "false";
        let white_starts = section.text("startFen").contains(" w");
        refuse_if(reply && !(is_plain_race && white_starts), "flagMove", "flagPiece")?;
        let reply = if reply { ", reply = true" } else { "" };
        keys.add("race", format!("{{ to = {}, men = {men:?}{reply} }}", self.zone(goals)));
        Ok(())
    }

    fn extinction(&self, keys: &mut Keys) -> Import<()> {
        let (section, men) = (self.section, self.section.men("extinctionPieceTypes", 0));
        let key = match section.text("extinctionValue") {
            "none" => return Ok(()),
            _ if section.names_a_lost_man("extinctionPieceTypes") => {
                return Err(Key("extinctionPieceTypes".into()));
            }
            _ if men.is_empty() || section.is_on("extinctionPseudoRoyal")? => return Ok(()),
            "loss" => "lose_without",
            "win" => "win_without",
            _ => return Err(Key("extinctionValue".into())),
        };
        let counts = (
            section.number("extinctionPieceCount")?,
            section.number("extinctionOpponentPieceCount")?,
            section.is_on("extinctionClaim")?,
        );
        let has_kings =
            self.royal.is_some_and(|king| (0..2).all(|seat| self.count(seat, king) == 1));
        let is_all = section.is_about_all("extinctionPieceTypes");
        let sets: Vec<String> = match counts {
            (1, 2, true) if is_all && key == "lose_without" => {
                keys.add("bare_king_loses", true);
                return Ok(());
            }
            (1, 0, false) if is_all && has_kings => vec![self.letters(&men).replace('K', "")],
            (0, 0, false) if is_all => vec!["all".into()],
            (0, 0, false) => men.iter().map(|man| self.letter(man).into()).collect(),
            _ => return Err(Together("extinctionPieceCount", "extinctionPieceTypes")),
        };
        let is_missing = |seat| match is_all {
            true => self.men.iter().filter(|it| it.0 == seat).count() <= counts.0,
            false => men.iter().any(|man| self.count(seat, man) == 0),
        };
        refuse_if((0..2).any(is_missing), "extinctionPieceTypes", "startFen")?;
        keys.add(key, format!("{sets:?}"));
        Ok(())
    }

    pub fn draws(&self, keys: &mut Keys) -> Import<()> {
        let section = self.section;
        let (rounds, repetitions) = (section.number("nMoveRule")?, section.number("nFoldRule")?);
        keys.add_if(rounds != 50, "quiet_rounds", rounds);
        keys.add_if(repetitions != 3, "repetitions", repetitions);
        let is_judged =
            section.is_on("perpetualCheckIllegal")? || section.text("chasingRule") != "none";
        keys.add_if(is_judged, "arbiter_judges_repetition", true);
        Ok(())
    }
}
