//! A report as JSON. A figure that cannot be made is `null`.

use klondike_rules::Rules;
use serde_json::{Value, json};

use super::figures::mean;
use super::ladder::Rung;
use super::tally::Standing;
use super::worth::Worth;
use super::{Comparison, Report};
use crate::study::{Entrant, Role};
use crate::{Estimate, Interval};

impl Report {
    /// The report as one line of JSON, in which rates are fractions.
    pub fn to_json(&self) -> String {
        let (settings, openings) = (&self.plan.settings, self.openings);
        let mut json = self.results_json(settings.rules, false);
        json["versus"] = settings.versus.map(|rules| self.results_json(rules, true)).into();
        json["comparisons"] = self.comparisons().map(comparison_json).collect();
        json["habits"] = self.worths().iter().map(Worth::to_json).collect();
        json["openings"] = json!({
            "deals": openings.deals,
            "with_buried_ace": openings.with_buried_ace,
            "buried_aces": openings.buried_aces,
            "without_move": openings.without_move,
        });
        json["confidence"] = self.confidence.level().into();
        json["shard"] = settings.shard.to_string().into();
        json["notes"] = json!(settings.notes);
        json["mixed_engines"] = self.engines.mixture().into();
        json.to_string()
    }

    fn results_json(&self, rules: Rules, is_versus: bool) -> Value {
        let all = |role| -> Vec<Value> {
            self.entrants()
                .filter(|(entrant, _)| entrant.role == role && entrant.is_versus == is_versus)
                .map(|(entrant, standing)| self.entrant_json(entrant, standing))
                .collect()
        };
        let (bots, solvers) = (all(Role::Player), all(Role::Solver));
        let mut json = json!({
            "rules": rules.to_string(), "bot": bots.first(), "solver": solvers.first(), "bots": bots,
        });
        json["ladder"] = self.ladder_under((rules, is_versus)).into_iter().map(rung_json).collect();
        json["ceiling"] = self.ceiling_json(is_versus);
        if solvers.len() > 1 {
            json["solvers"] = solvers.into();
        }
        json
    }

    fn entrant_json(&self, entrant: &Entrant, standing: &Standing) -> Value {
        let count = standing.count();
        let mut json = match entrant.role {
            Role::Player => json!({
                "name": entrant.name,
                "games": count.deals(),
                "wins": count.won,
                "moves_in_wins": mean(standing.moves_in_wins, count.won),
                "passes_in_wins": mean(standing.passes_in_wins, count.won),
                "tries": self.curve_json(standing),
            }),
            Role::Solver => json!({
                "name": entrant.name,
                "deals": count.deals(),
                "winnable": count.won,
                "unwinnable": count.lost,
                "undecided": count.undecided,
                "unproved": self.plan.settings.most_cards.then_some(standing.unproved),
                "max_positions": self.plan.settings.max_positions,
            }),
        };
        let rate = count.rate(self.confidence);
        json["interval"] = json!(rate.map(|rate| ends(rate.interval)));
        json["after_frozen_opening"] =
            standing.frozen.rate(self.confidence).map(estimate_json).into();
        json["vegas_score"] = self.shown_score(entrant).map(estimate_json).into();
        json["deals_needed"] = self.deals_needed(standing).into();
        json
    }
}

fn rung_json(Rung { label, name, measured, published }: Rung) -> Value {
    json!({
        "label": label,
        "name": name,
        "deals": measured.map(|rate| rate.deals),
        "observed": measured.map(|rate| ends(rate.observed)),
        "interval": measured.map(|rate| ends(rate.interval)),
        "published": published.map(|published| json!({
            "rate": published.rate(),
            "margin": published.margin(),
            "source": published.source(),
        })),
    })
}

fn comparison_json(comparison: Comparison<'_>) -> Value {
    json!({
        "name": comparison.entrant.name,
        "baseline": comparison.baseline.name,
        "deals": comparison.difference.deals,
        "win_rate": estimate_json(comparison.difference),
        "vegas_score": comparison.vegas_difference.map(estimate_json),
        "deals_needed": comparison.deals_needed,
    })
}

pub(super) fn estimate_json(Estimate { observed, interval, .. }: Estimate) -> Value {
    json!({ "observed": ends(observed), "interval": ends(interval) })
}

fn ends(Interval { low, high }: Interval) -> [f64; 2] {
    [low, high]
}
