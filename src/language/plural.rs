//! Which form of a text goes with a count, by the rule at the head of its catalogue.

/// From the loosest to the tightest.
const OPERATORS: [&[&str]; 5] = [&["||"], &["&&"], &["==", "!="], &["<=", ">=", "<", ">"], &["%"]];

/// `rule` is an expression of C in `n`, such as `n%10==1 && n%100!=11 ? 0 : 1`.
pub fn form(rule: &str, count: u64) -> Option<usize> {
    let mut reader = Reader { rest: rule, count };
    let form = reader.choice()?;
    reader.rest.trim().is_empty().then_some(form as usize)
}

/// Works an expression out as it reads it.
///
/// ```text
/// a choice is operands with operators between, and perhaps  ? choice : choice
/// an operator takes the operands on its sides, with all tighter operators among them
/// an operand is n, a number, or a choice in brackets
/// ```
struct Reader<'a> {
    rest: &'a str,
    count: u64,
}

impl Reader<'_> {
    fn take(&mut self, sign: &str) -> Option<()> {
        self.rest = self.rest.trim_start().strip_prefix(sign)?;
        Some(())
    }

    fn choice(&mut self) -> Option<u64> {
        let condition = self.operation(0)?;
        if self.take("?").is_none() {
            return Some(condition);
        }
        let if_true = self.choice()?;
        self.take(":")?;
        let if_false = self.choice()?;
        Some(if condition == 0 { if_false } else { if_true })
    }

    fn operation(&mut self, tightness: usize) -> Option<u64> {
        let Some(operators) = OPERATORS.get(tightness) else { return self.operand() };
        let mut value = self.operation(tightness + 1)?;
        while let Some(operator) = operators.iter().find(|sign| self.take(sign).is_some()) {
            value = apply(operator, value, self.operation(tightness + 1)?)?;
        }
        Some(value)
    }

    fn operand(&mut self) -> Option<u64> {
        if self.take("n").is_some() {
            return Some(self.count);
        }
        if self.take("(").is_some() {
            let value = self.choice()?;
            return self.take(")").map(|()| value);
        }
        let text = self.rest.trim_start();
        self.rest = text.trim_start_matches(|it: char| it.is_ascii_digit());
        text[..text.len() - self.rest.len()].parse().ok()
    }
}

fn apply(operator: &str, left: u64, right: u64) -> Option<u64> {
    let is_true = match operator {
        "||" => left != 0 || right != 0,
        "&&" => left != 0 && right != 0,
        "==" => left == right,
        "!=" => left != right,
        "<=" => left <= right,
        ">=" => left >= right,
        "<" => left < right,
        ">" => left > right,
        _ => return left.checked_rem(right),
    };
    Some(is_true.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rules_of_french_and_polish_are_followed_and_a_broken_one_is_not() {
        let forms = |rule| [0, 1, 2, 5, 12, 22].map(|count| form(rule, count).unwrap());
        assert_eq!(forms("(n > 1)"), [0, 0, 1, 1, 1, 1]);
        let polish = "n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2";
        assert_eq!(forms(polish), [2, 0, 1, 2, 2, 1]);
        assert_eq!(["n % 0", "(n", "n ? 1", "n n"].map(|rule| form(rule, 1)), [None; 4]);
    }
}
