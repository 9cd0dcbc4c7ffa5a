//! Which columns of a list of entrants hold their names and seeds.

use super::headings::{Heading, Naming, Noun, heading};
use super::limits::TITLE_LIMIT;
use super::problem::Problem;
use super::row::Row;
use super::vocabulary::{is_title, words};
use crate::Side;

#[derive(Clone, Copy, Default)]
pub struct NameColumns {
    pub name: usize,
    surname: Option<usize>,
    partner: Option<usize>,
    pub seed: Option<usize>,
}

impl NameColumns {
    pub fn only(name: usize) -> NameColumns {
        NameColumns { name, ..NameColumns::default() }
    }

    /// The header's place among `rows`, and its columns.
    pub fn find(rows: &[Row]) -> Option<(usize, NameColumns)> {
        (0..rows.len().min(TITLE_LIMIT)).find_map(|at| {
            let columns = NameColumns::of(&rows[at])?;
            // Under other names, a lone `Team` is somebody's name. So is `Team 1` over `Team 2`.
            let is_under_titles =
                rows[..at].iter().all(|row| row.filled().any(|(_, text)| is_title(text)));
            let is_one_of_a_series = rows.get(at + 1).is_some_and(|next| {
                let stem = |row: &Row| words(row.text(columns.name)).into_iter().next();
                stem(next) == stem(&rows[at])
                    && heading(rows[at].text(columns.name))
                        .is_some_and(|own| matches!(own, Heading::Name(Some(_), _)))
            });
            ((rows[at].cells.len() > 1 || is_under_titles) && !is_one_of_a_series)
                .then_some((at, columns))
        })
    }

    fn of(row: &Row) -> Option<NameColumns> {
        let meanings = Vec::from_iter(
            row.filled().filter_map(|(column, text)| Some((column, heading(text)?))),
        );
        let find = |wanted: &dyn Fn(Heading) -> bool| {
            meanings.iter().find(|own| wanted(own.1)).map(|own| own.0)
        };
        let named = |party| {
            let mut nouns = [Noun::Name, Noun::Player, Noun::Team].into_iter();
            nouns.find_map(|noun| find(&|own| own == Heading::Name(party, noun)))
        };
        let numbered = |side| named(Some((Naming::Numbered, side)));
        let surname = find(&|own| own == Heading::Surname);
        let first_name = find(&|own| own == Heading::FirstName);
        let name = first_name
            .filter(|_| surname.is_some())
            .or(named(None))
            .or(numbered(Side::First))
            .or(first_name)
            .or(surname)?;
        let second = numbered(Side::Second).filter(|_| numbered(Side::First) == Some(name));
        Some(NameColumns {
            name,
            surname: surname.filter(|&surname| surname != name),
            partner: find(&|own| matches!(own, Heading::Partner(_))).or(second),
            seed: find(&|own| own == Heading::Seed),
        })
    }

    /// The columns that a name is put together from.
    pub fn parts(self) -> impl Iterator<Item = usize> {
        [Some(self.name), self.surname, self.partner].into_iter().flatten()
    }

    /// An entrant's name, if the row has one.
    pub fn name_in(self, row: &Row) -> Result<Option<String>, Problem> {
        let part = |column| row.if_filled(column).map(|column| row.name(column)).transpose();
        let own =
            Vec::from_iter(part(Some(self.name))?.into_iter().chain(part(self.surname)?)).join(" ");
        let whole = part(self.partner)?.map_or(own.clone(), |partner| format!("{own} & {partner}"));
        Ok((!own.is_empty()).then_some(whole))
    }
}
