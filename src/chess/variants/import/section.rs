//! One section with all that it inherits, still in Fairy-Stockfish's terms.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use super::{Import, ImportError};

/// The men that have keys of their own, with their moves, in the order in which it reads them.
const MEN: &str = "pawn:fmWfcF knight:N bishop:B rook:R queen:Q fers:F alfil:A fersAlfil:FA silver:FfW aiwok:RNF bers:RF \
    archbishop:BN chancellor:RN amazon:QN knibis:mNcB biskni:mBcN kniroo:mNcR rookni:mRcN shogiPawn:fW lance:fR \
    shogiKnight:fN gold:WfF dragonHorse:BW clobber:cW breakthrough:fmWfF immobile: cannon:mRcpR soldier:fsW horse:nN \
    elephant:nA janggiElephant:nZ banner:RcpRnN wazir:W commoner:K centaur:KN";
/// These concern only a display or an engine.
const IGNORED: &str =
    "variantTemplate pieceToCharTable pocketSize pieceValueMg pieceValueEg nnueAlias";
/// The keys that we read, each with its value when it is not given. `+` marks one that has a White and a Black too.
const READ: &str = "maxRank=8 maxFile=8 chess960=false mandatoryPawnPromotion=true blastOnCapture=false doubleStep=true \
    castling=true castlingKingsideFile=g castlingQueensideFile=c castlingRank=1 castlingKingFile=e \
    castlingRookKingsideFile=l castlingRookQueensideFile=a checking=true mustCapture=false pieceDrops=false dropLoop=false \
    capturesToHand=false firstRankPawnDrops=false promotionZonePawnDrops=false immobilityIllegal=false flyingGeneral=false \
    soldierPromotionRank=1 nMoveRule=50 nFoldRule=3 perpetualCheckIllegal=false chasingRule=none stalemateValue=draw \
    checkmateValue=loss extinctionValue=none extinctionClaim=false extinctionPseudoRoyal=false extinctionPieceCount=0 \
    extinctionOpponentPieceCount=0 flagMove=false checkCounting=false \
    promotionRegionWhite=*8 promotionRegionBlack=*1 doubleStepRegionWhite=*2 doubleStepRegionBlack=*7 \
    tripleStepRegionWhite=- tripleStepRegionBlack=- dropRegionWhite=all dropRegionBlack=all +enPassantRegion=all +flagRegion=- \
    startFen=rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR_w_KQkq";
/// The same for the keys that name men.
const SETS: &str = "+promotionPawnTypes=pawn +promotionPieceTypes= +enPassantTypes=pawn \
    +nMoveRuleTypes=pawn +castlingKingPiece=king +castlingRookPieces=rook +flagPiece=* extinctionPieceTypes=";
/// Rules that we lack, with the value that turns each off. Any other key is refused whatever its value.
const LACKED: &str = "twoBoards sittuyinPromotion piecePromotionOnCapture mandatoryPiecePromotion pieceDemotion \
    petrifyBlastPieces castlingDroppedPiece oppositeCastling dropChecks=true mustDrop dropOnTop sittuyinRookDrop \
    dropOppositeColoredBishop dropPromoted gating wallOrMove seirawanGating cambodianMoves pass passWhite passBlack \
    passOnStalemate passOnStalemateWhite passOnStalemateBlack makpongRule nFoldValueAbsolute moveRepetitionIllegal \
    stalematePieceCount shogiPawnDropMateIllegal shatarMateRule bikjangRule dupleCheck flagPieceBlockedWin flagPieceSafe \
    adjudicateFullBoard nFoldValue=draw connectN=0 flagPieceCount=1 materialCounting=none countingRule=none wallingRule=none \
    enclosingDrop=none flipEnclosedPieces=none dropNoDoubled=- dropNoDoubledCount=1 promotedPieceType=- \
    blastImmuneTypes=- janggiCannon=- mutuallyImmuneTypes=- petrifyOnCaptureTypes=- diagonalLines=- castlingWins=-";
const OLDER: [(&str, &str); 5] = [
    ("whiteFlag", "flagRegionWhite"),
    ("blackFlag", "flagRegionBlack"),
    ("whiteDropRegion", "dropRegionWhite"),
    ("blackDropRegion", "dropRegionBlack"),
    ("castlingRookPiece", "castlingRookPieces"),
];
pub const COLOURS: [&str; 2] = ["White", "Black"];

/// Rules go by a man's key, and not by his letter, which a later section may give to another.
#[derive(PartialEq)]
pub struct Piece<'a> {
    pub key: &'a str,
    pub letter: char,
    pub moves: &'a str,
}

pub struct IniSection<'a> {
    pub pieces: Vec<Piece<'a>>,
    values: BTreeMap<String, String>,
    sets: BTreeMap<String, Vec<&'a str>>,
    pub limits: BTreeMap<&'a str, usize>,
    /// The keys in force that we have no rule for.
    lacked: BTreeSet<&'a str>,
}

/// Each key's name, whether it has colours, and its usual value.
fn listed(keys: &'static str) -> impl Iterator<Item = (&'static str, bool, Option<&'static str>)> {
    keys.split_whitespace().map(|entry| {
        let (key, usual) = entry.split_once('=').map_or((entry, None), |it| (it.0, Some(it.1)));
        (key.trim_start_matches('+'), key.starts_with('+'), usual)
    })
}

/// The keys that a key of the list sets.
fn set_by(keys: &'static str, key: &str) -> Option<Vec<String>> {
    listed(keys).find_map(|(name, has_colours, _)| match key.strip_prefix(name)? {
        "" if has_colours => Some(COLOURS.map(|colour| format!("{name}{colour}")).into()),
        colour => (colour.is_empty() || has_colours && COLOURS.contains(&colour))
            .then(|| vec![key.into()]),
    })
}

fn usual(keys: &'static str) -> impl Iterator<Item = (String, &'static str)> {
    let given = listed(keys).filter_map(move |(key, _, usual)| set_by(keys, key).zip(usual));
    given.flat_map(|(keys, usual)| keys.into_iter().map(move |key| (key, usual)))
}

impl Default for IniSection<'_> {
    fn default() -> Self {
        IniSection {
            pieces: Vec::new(),
            values: usual(READ).map(|(key, usual)| (key, usual.replace('_', " "))).collect(),
            sets: usual(SETS)
                .map(|(key, usual)| (key, usual.split_whitespace().collect()))
                .collect(),
            limits: BTreeMap::new(),
            lacked: BTreeSet::new(),
        }
    }
}

impl<'a> IniSection<'a> {
    pub fn apply(&mut self, keys: &[(&'a str, &'a str)]) -> Import<()> {
        let mut keys: BTreeMap<_, _> = keys.iter().copied().collect();
        let numbered = |key: &&str| {
            key.strip_prefix("customPiece")?.parse::<u8>().ok().filter(|it| (1..=25).contains(it))
        };
        let mut custom: Vec<&str> =
            keys.keys().copied().filter(|key| numbered(key).is_some()).collect();
        custom.sort_by_key(numbered);
        let known = MEN.split_whitespace().filter_map(|man| man.split_once(':'));
        for (key, moves) in
            known.chain(custom.into_iter().map(|key| (key, ""))).chain([("king", "K")])
        {
            keys.remove(key).into_iter().for_each(|value| self.define(key, value, moves));
        }
        for key in ["maxRank", "maxFile"] {
            self.values.extend(keys.remove(key).map(|value| (key.into(), value.into())));
        }
        let ranks = self.number("maxRank")?;
        let mut rank = |key: &str| {
            let parsed = keys.remove(key).map(str::parse::<usize>).transpose();
            parsed.map_err(|_| ImportError::Key(key.into()))
        };
        let (promotion, step, least) =
            (rank("promotionRank")?, rank("doubleStepRank")?, rank("doubleStepRankMin")?);
        if let Some(first) = promotion {
            self.set_ranks("promotionRegion", first..=ranks, ranks);
        }
        if step.or(least).is_some() {
            self.set_ranks("doubleStepRegion", least.unwrap_or(2)..=step.unwrap_or(2), ranks);
        }
        if let Some(pawns) = keys.remove("pawnTypes") {
            for key in ["promotionPawnTypes", "enPassantTypes", "nMoveRuleTypes"] {
                self.set(key, pawns)?;
            }
        }
        // An older spelling gives way to a newer, and in this order a key comes before those for its colours.
        for (old, new) in OLDER {
            keys.remove(old).map_or(Ok(()), |value| self.set(new, value))?;
        }
        keys.into_iter().try_for_each(|(key, value)| self.set(key, value))?;
        // A child that wants double steps back must turn them on and say where.
        let regions = ["doubleStepRegionWhite", "doubleStepRegionBlack"];
        if self.text("doubleStep") == "false" || regions.iter().all(|key| self.text(key) == "-") {
            self.values.extend(regions.map(|key| (key.into(), "-".into())));
            self.values.insert("doubleStep".into(), "false".into());
        }
        Ok(())
    }

    /// Gives both colours a region of whole ranks, which each counts from its own side.
    fn set_ranks(&mut self, key: &str, own: RangeInclusive<usize>, ranks: usize) {
        for colour in COLOURS {
            let seen = |row: usize| if colour == "White" { row } else { ranks - row + 1 };
            let rows = (1..=ranks.min(16)).filter(|&row| own.contains(&seen(row)));
            let region = rows.map(|row| format!("*{row} ")).collect();
            self.values.insert(format!("{key}{colour}"), region);
        }
    }

    fn define(&mut self, key: &'a str, value: &'a str, usual: &'a str) {
        let Some(letter) = value.chars().next().map(|it| it.to_ascii_uppercase()) else { return };
        let is_gone = |it: &Piece| {
            if letter.is_ascii_uppercase() { it.letter == letter } else { it.key == key }
        };
        for gone in self.pieces.iter().filter(|it| is_gone(it)) {
            let promotions =
                self.sets.iter_mut().filter(|it| it.0.starts_with("promotionPieceTypes"));
            promotions.for_each(|(_, men)| men.retain(|&it| it != gone.key));
        }
        let is_custom = key == "king" || key.starts_with("custom");
        let earlier = self.pieces.iter().find(|it| it.key == key && key != "king");
        let given = value.get(2..).filter(|_| is_custom);
        let moves = given.or(earlier.map(|it| it.moves)).unwrap_or(usual);
        self.pieces.retain(|it| !is_gone(it) && it.key != key);
        self.pieces.extend(letter.is_ascii_uppercase().then_some(Piece { key, letter, moves }));
        if moves.contains('e') {
            let takers = self.sets.iter_mut().filter(|it| it.0.starts_with("enPassantTypes"));
            takers.for_each(|(_, men)| men.push(key));
        }
    }

    fn set(&mut self, key: &'a str, value: &'a str) -> Import<()> {
        let refused = || ImportError::Key(key.into());
        let piece = |letter: char| {
            self.pieces.iter().find(|it| it.letter == letter.to_ascii_uppercase()).map(|it| it.key)
        };
        let is_off = |(name, _, off): (&str, _, Option<&str>)| {
            name == key && [off.unwrap_or("false"), ""].contains(&value)
        };
        if let Some(keys) = set_by(SETS, key) {
            let letters = value.chars().filter(|c| !" -".contains(*c));
            let man = |letter| if letter == '*' { Some("*") } else { piece(letter) };
            let men: Vec<_> = letters.map(man).collect::<Option<_>>().ok_or_else(refused)?;
            self.sets.extend(keys.into_iter().map(|key| (key, men.clone())));
        } else if let Some(keys) = set_by(READ, key)
            .or_else(|| key.starts_with("mobilityRegion").then(|| vec![key.into()]))
        {
            self.values.extend(keys.into_iter().map(|key| (key, value.into())));
        } else if key == "promotionLimit" {
            let limit = |it: &str| Some((piece(it.chars().next()?)?, it.get(2..)?.parse().ok()?));
            let limits: Vec<_> =
                value.split_whitespace().map(limit).collect::<Option<_>>().ok_or_else(refused)?;
            self.limits.extend(limits);
        } else if listed(LACKED).any(is_off) {
            self.lacked.remove(key);
        } else if !IGNORED.split(' ').any(|it| it == key) {
            // A later section may turn it off again.
            self.lacked.insert(key);
        }
        Ok(())
    }

    /// The first key in force that we have no rule for.
    pub fn lacked(&self) -> Option<&str> {
        let is_idle = |key: &str| {
            let is_known = listed(LACKED).any(|it| it.0 == key);
            is_known && key.to_lowercase().contains("drop") && self.text("pieceDrops") == "false"
        };
        self.lacked.iter().copied().find(|key| !is_idle(key))
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.values.keys().map(String::as_str)
    }

    pub fn text(&self, key: &str) -> &str {
        self.values.get(key).map_or("", String::as_str)
    }

    pub fn is_on(&self, key: &str) -> Import<bool> {
        self.text(key).parse().map_err(|_| ImportError::Key(key.into()))
    }

    /// A file may be given by its letter.
    pub fn number(&self, key: &str) -> Import<usize> {
        let letter = self.text(key).parse::<char>().ok().filter(|_| key.ends_with("File"));
        let file = || "_abcdefghijkl".find(letter?);
        self.text(key).parse().ok().or_else(file).ok_or_else(|| ImportError::Key(key.into()))
    }

    /// The men in play that the key names, for the seat with this number if it has colours.
    pub fn men(&self, key: &str, seat: usize) -> Vec<&Piece<'a>> {
        let named =
            self.sets.get(key).or_else(|| self.sets.get(&format!("{key}{}", COLOURS[seat])));
        match named {
            Some(named) if named.contains(&"*") => self.pieces.iter().collect(),
            _ => named.into_iter().flatten().filter_map(|key| self.piece(key)).collect(),
        }
    }

    pub fn piece(&self, key: &str) -> Option<&Piece<'a>> {
        self.pieces.iter().find(|it| it.key == key)
    }

    /// Whether the key names a man whose letter has since gone to another.
    pub fn names_a_lost_man(&self, key: &str) -> bool {
        let is_lost = |&man: &&str| man != "*" && self.piece(man).is_none();
        self.sets.get(key).is_some_and(|men| men.iter().any(is_lost))
    }

    /// Whether the key speaks of all men together.
    pub fn is_about_all(&self, key: &str) -> bool {
        self.sets.get(key).is_some_and(|men| men.contains(&"*"))
    }
}
