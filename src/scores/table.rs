use std::cmp::Ordering;
use std::fmt;

use super::{HighScoreError, Name};

/// One row of a table. The better score is the greater; of two equal ones, the earlier name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    name: Name,
    points: u32,
}

impl Score {
    /// The row that gives `name` this many points.
    pub fn new(name: Name, points: u32) -> Self {
        Self { name, points }
    }

    /// Whose it is.
    pub fn name(&self) -> &Name {
        &self.name
    }

    /// The points, or in a table of wins the number of wins.
    pub fn points(&self) -> u32 {
        self.points
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Score {
    fn cmp(&self, other: &Self) -> Ordering {
        self.points.cmp(&other.points).then_with(|| other.name.cmp(&self.name))
    }
}

/// What a table is called in the score file, such as `pong-hard`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TableName(String);

impl TableName {
    /// The table called `name`.
    pub fn new(name: impl Into<String>) -> Self {
        Self(name.into())
    }

    /// The name as the file spells it.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Where the games that were played below full speed go.
    pub(crate) fn slowed(&self) -> Self {
        Self(format!("slowed.{}", self.0))
    }

    pub(crate) fn is_slowed(&self) -> bool {
        self.0.starts_with("slowed.")
    }
}

impl fmt::Display for TableName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// A table with one row a name, from best to worst.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HighScores {
    rows: Vec<Score>,
}

impl HighScores {
    /// The rows, best first.
    pub fn rows(&self) -> &[Score] {
        &self.rows
    }

    /// The points in the row of `name`.
    pub fn best(&self, name: &Name) -> Option<u32> {
        self.rows.iter().find(|row| row.name == *name).map(Score::points)
    }

    /// Enters `score`, unless its name has as many points already.
    pub fn record(&mut self, score: Score) {
        let is_improvement = self.best(&score.name).is_none_or(|best| best < score.points);
        if is_improvement {
            self.rows.retain(|row| row.name != score.name);
            let place = self.rows.partition_point(|row| *row > score);
            self.rows.insert(place, score);
        }
    }

    /// Takes out the row of `name`.
    ///
    /// # Errors
    /// If there is no such row.
    pub fn remove(&mut self, name: &Name) -> Result<Score, HighScoreError> {
        match self.rows.iter().position(|row| row.name == *name) {
            Some(index) => Ok(self.rows.remove(index)),
            None => Err(HighScoreError::MissingRow(name.clone())),
        }
    }
}

/// Takes rows in any order, and keeps the best of each name.
impl FromIterator<Score> for HighScores {
    fn from_iter<I: IntoIterator<Item = Score>>(rows: I) -> Self {
        let mut rows: Vec<Score> = rows.into_iter().collect();
        // Each name's best row comes first among its rows, so it is the one that `dedup_by` keeps.
        rows.sort_by(|a, b| a.name.cmp(&b.name).then(b.points.cmp(&a.points)));
        rows.dedup_by(|later, first| later.name == first.name);
        rows.sort_by(|a, b| b.cmp(a));
        Self { rows }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn score(name: &str, points: u32) -> Score {
        Score::new(name.parse().unwrap(), points)
    }

    #[test]
    fn scores_are_ordered_by_points_and_then_by_name() {
        assert!(score("Zoe", 10) > score("Ada", 9));
        assert!(score("ada", 9) > score("Zoe", 9));
        assert_eq!(score("Ada", 9).cmp(&score("ADA", 9)), Ordering::Equal);
    }

    #[test]
    fn a_table_keeps_each_names_best_in_order() {
        let entries = [score("Ada", 3), score("Bo", 5), score("ADA", 7), score("bo", 4)];
        let mut table = HighScores::default();
        for entry in &entries {
            table.record(entry.clone());
        }
        assert_eq!(table.rows(), [score("Ada", 7), score("Bo", 5)]);
        assert_eq!(table, entries.into_iter().collect());
    }

    #[test]
    fn removing_a_row_twice_is_an_error() {
        let mut table: HighScores = [score("Ada", 3)].into_iter().collect();
        let name: Name = "ada".parse().unwrap();
        assert_eq!(table.remove(&name), Ok(score("Ada", 3)));
        assert_eq!(table.remove(&name), Err(HighScoreError::MissingRow(name)));
    }
}
