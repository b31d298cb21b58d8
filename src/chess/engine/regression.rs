//! Fitting weights to the results of games, for the evaluation and for the worth of the men in a playtest.

/// A lead of this much makes a win e times as likely as a loss.
pub(super) const SPREAD: f64 = 200.0;

/// The share of the point that a side can expect with this lead.
pub fn expectation(lead: f64) -> f64 {
    1.0 / (1.0 + (-lead / SPREAD).exp())
}

/// The lead over one opponent that gives the same chance of winning as this lead over each of the other sides.
pub fn even_lead(lead: f64, sides: usize) -> f64 {
    lead - SPREAD * (sides as f64 - 1.0).ln()
}

/// Where a true share lies, with 95% confidence, if so many games gave this one. It is Wilson's interval, which draws
/// only make safer.
pub fn interval(share: f64, games: f64) -> (f64, f64) {
    let doubt = 1.96 * 1.96 / games;
    let margin = (doubt * share * (1.0 - share) + doubt * doubt / 4.0).sqrt();
    ((share + doubt / 2.0 - margin) / (1.0 + doubt), (share + doubt / 2.0 + margin) / (1.0 + doubt))
}

/// One position.
pub struct Observation {
    /// How much of each weight, by its number, goes into the lead.
    pub amounts: Vec<(usize, f64)>,
    /// The lead as the weights stand.
    pub lead: f64,
    /// The share of the point that came of it.
    pub share: f64,
}

/// How each weight should change for the leads to foretell the shares: logistic regression, by Newton's method. Each
/// has a stiffness, which is how many observations it takes to move it freely.
pub fn changes(observations: &[Observation], stiffness: &[f64]) -> Vec<f64> {
    let count = stiffness.len();
    let mut changes = vec![0.0; count];
    for _ in 0..6 {
        let mut curvature = vec![vec![0.0; count]; count];
        let mut slope = Vec::from_iter(changes.iter().zip(stiffness).map(|(it, by)| -it * by));
        (0..count).for_each(|at| curvature[at][at] = stiffness[at]);
        for Observation { amounts, lead, share } in observations {
            let gained: f64 = amounts.iter().map(|&(at, amount)| changes[at] * amount).sum();
            let expected = expectation(lead + gained);
            let doubt = 4.0 * (expected * (1.0 - expected)).max(0.02);
            for &(at, amount) in amounts {
                slope[at] += 4.0 * SPREAD * (share - expected) * amount;
                amounts.iter().for_each(|&(other, by)| curvature[at][other] += doubt * amount * by);
            }
        }
        let mut step = vec![0.0; count];
        for at in (0..count).cycle().take(500 * count) {
            let reached: f64 = curvature[at].iter().zip(&step).map(|(it, by)| it * by).sum();
            step[at] += (slope[at] - reached) / curvature[at][at];
        }
        changes.iter_mut().zip(step).for_each(|(it, by)| *it += by);
    }
    changes
}
