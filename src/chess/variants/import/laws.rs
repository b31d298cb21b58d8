//! A section's laws of capturing, winning and drawing, as our keys.

use super::ImportError::{Key, Together};
use super::convert::{Game, blocks, refuse_if};
use super::{Import, Keys};

impl Game<'_> {
    /// Its own pawn always captures in passing, whatever `enPassantTypes` says.
    pub fn has_en_passant(&self) -> Import<bool> {
        let has_takers = self.section.pieces.iter().any(|it| it.key == "pawn")
            || (0..2).any(|seat| !self.section.men("enPassantTypes", seat).is_empty());
        Ok(has_takers && !self.region("enPassantRegionWhite")?.is_empty())
    }

    pub fn captures(&self) -> Import<Keys> {
        let (section, mut keys) = (self.section, Vec::new());
        let (drops, to_hand) = (section.is_on("pieceDrops")?, section.is_on("capturesToHand")?);
        refuse_if(to_hand && section.is_on("blastOnCapture")?, "capturesToHand", "blastOnCapture")?;
        refuse_if(to_hand && !drops, "capturesToHand", "pieceDrops")?;
        // A man who comes on by his letter must keep it.
        let is_made = |seat| {
            section.men("promotionPieceTypes", seat).iter().any(|it| self.letter(it) != it.letter)
        };
        refuse_if(
            self.king != 'K'
                && (drops || (0..2).any(is_made))
                && section.pieces.iter().any(|it| it.letter == 'K' || self.royal.is_none()),
            "king",
            "startFen",
        )?;
        let flags = [
            ("must_capture", section.is_on("mustCapture")?),
            ("explosions", section.is_on("blastOnCapture")?),
            ("drops", drops),
            ("captures_to_hand", to_hand),
            ("promotions_last", to_hand && section.is_on("dropLoop")?),
            ("no_checks", self.royal.is_some() && !section.is_on("checking")?),
            ("no_facing_kings", self.royal.is_some() && section.is_on("flyingGeneral")?),
        ];
        keys.extend(flags.into_iter().filter(|it| it.1).map(|it| (it.0, "true".into())));
        let [passing, other] = self.regions("enPassantRegion")?;
        refuse_if(passing != other, "enPassantRegionWhite", "enPassantRegionBlack")?;
        match self.has_en_passant()? {
            false => keys.push(("en_passant", "false".into())),
            true => keys.extend(
                (passing != self.board.squares())
                    .then(|| ("en_passant", format!("{:?}", blocks(&self.board, passing)))),
            ),
        }
        Ok(keys)
    }

    pub fn winning(&self) -> Import<Keys> {
        let section = self.section;
        let mut keys = Vec::from_iter(self.royal.is_none().then(|| ("kings", "\"plain\"".into())));
        for (key, theirs, usual) in
            [("checkmate", "checkmateValue", "loss"), ("stalemate", "stalemateValue", "draw")]
        {
            let value = Some(section.text(theirs))
                .filter(|it| ["win", "loss", "draw"].contains(it))
                .ok_or(Key(theirs.into()))?;
            keys.extend((value != usual).then(|| (key, format!("{value:?}"))));
        }
        if section.is_on("checkCounting")? && self.royal.is_some() {
            let counts =
                section.text("startFen").split(' ').skip(1).find_map(|field| field.split_once('+'));
            let (white, black) = counts.unwrap_or(("1", "1"));
            refuse_if(
                white != black || white.parse().unwrap_or(0) < 1,
                "checkCounting",
                "startFen",
            )?;
            keys.push(("checks_to_win", white.into()));
        }
        let goals = self.regions("flagRegion")?;
        let racers = [0, 1].map(|seat| self.letters(&section.men("flagPiece", seat)));
        if let Some(seat) = (0..2).find(|&seat| !goals[seat].is_empty() && !racers[seat].is_empty())
        {
            refuse_if(
                racers[0] != racers[1] && !goals[1 - seat].is_empty(),
                "flagPieceWhite",
                "flagPieceBlack",
            )?;
            let (men, reply) = (&racers[seat], section.is_on("flagMove")?);
            let is_plain_race =
                men == "K" && self.royal.is_some() && section.text("checking") == "false";
            refuse_if(
                reply && (!is_plain_race || !section.text("startFen").contains(" w")),
                "flagMove",
                "flagPiece",
            )?;
            keys.push((
                "race",
                format!(
                    "{{ to = {}, men = {men:?}{} }}",
                    self.zone(goals),
                    if reply { ", reply = true" } else { "" }
                ),
            ));
        }
        keys.extend(self.extinction()?);
        Ok(keys)
    }

    fn extinction(&self) -> Import<Option<(&'static str, String)>> {
        let (section, men) = (self.section, self.section.men("extinctionPieceTypes", 0));
        let key = match section.text("extinctionValue") {
            "none" => return Ok(None),
            _ if section.names_a_lost_man("extinctionPieceTypes") => {
                return Err(Key("extinctionPieceTypes".into()));
            }
            _ if men.is_empty() || section.is_on("extinctionPseudoRoyal")? => return Ok(None),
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
                return Ok(Some(("bare_king_loses", "true".into())));
            }
            (1, 0, false) if is_all && has_kings => vec![self.letters(&men).replace('K', "")],
            (0, 0, false) if is_all => vec!["all".into()],
            (0, 0, false) => men.iter().map(|man| self.letter(man).into()).collect(),
            _ => return Err(Together("extinctionPieceCount", "extinctionPieceTypes")),
        };
        let is_missing = |seat| {
            if is_all {
                self.men.iter().filter(|it| it.0 == seat).count() <= counts.0
            } else {
                men.iter().any(|man| self.count(seat, man) == 0)
            }
        };
        refuse_if((0..2).any(is_missing), "extinctionPieceTypes", "startFen")?;
        Ok(Some((key, format!("{sets:?}"))))
    }

    pub fn draws(&self) -> Import<Keys> {
        let (section, mut keys) = (self.section, Vec::new());
        for (key, theirs, usual) in
            [("quiet_rounds", "nMoveRule", 50), ("repetitions", "nFoldRule", 3)]
        {
            let number = section.number(theirs)?;
            keys.extend((number != usual).then(|| (key, number.to_string())));
        }
        if section.is_on("perpetualCheckIllegal")? || section.text("chasingRule") != "none" {
            keys.push(("arbiter_judges_repetition", "true".into()));
        }
        Ok(keys)
    }
}
