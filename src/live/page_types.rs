//! Writes the types of the API's replies for the pages' type checker, so the two cannot drift apart.

use std::collections::BTreeMap;
use std::{env, fs};

use ts_rs::{Config, TS, TypeVisitor};

use super::api::{club, events, games, links, manager};
use super::game::{ahead, guide, typed, versions};
use super::{event, keeper, patch, refusal, study};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/web/replies.d.ts");
const HEADING: &str =
    "// Generated from the server's structs by `UPDATE_TYPES=1 cargo test page_types`.\n";

struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        T::visit_generics(self);
        // Only a derived type has a declaration of its own.
        if T::output_path().is_none() {
            return;
        }
        let declaration = T::decl(&self.config);
        match self.by_name.insert(T::ident(&self.config), declaration.clone()) {
            Some(earlier) => assert_eq!(earlier, declaration, "two types have one name"),
            None => T::visit_dependencies(self),
        }
    }
}

#[test]
fn the_pages_have_the_types_of_the_replies() {
    let config = Config::new().with_large_int("number");
    let mut all = Declarations { config, by_name: BTreeMap::new() };
    all.visit::<ahead::Ahead>();
    all.visit::<event::Asked<'_>>();
    all.visit::<event::EventState<'_>>();
    all.visit::<event::LawnState<'_>>();
    all.visit::<event::PlayerState<'_>>();
    all.visit::<event::CrossTables>();
    all.visit::<events::PlayerNames>();
    all.visit::<events::PlayersLink>();
    all.visit::<event::Tied<'_>>();
    all.visit::<events::EventList>();
    all.visit::<events::PastActions>();
    all.visit::<events::LawnsHeard>();
    all.visit::<event::Lacking<'_>>();
    all.visit::<event::offer::Offer>();
    all.visit::<club::ReadMembers>();
    all.visit::<club::ReadTargets>();
    all.visit::<crate::report::handicap::cards::Json<'_>>();
    all.visit::<events::StartedEvent>();
    all.visit::<games::GameList>();
    all.visit::<guide::Guide<'_>>();
    all.visit::<keeper::Heard>();
    all.visit::<keeper::StartedGame>();
    all.visit::<links::EventKeys>();
    all.visit::<manager::AboutFile>();
    all.visit::<manager::AboutServer>();
    all.visit::<manager::Admitted>();
    all.visit::<manager::BackupList>();
    all.visit::<manager::Listed>();
    all.visit::<patch::Patch<'_>>();
    all.visit::<refusal::Refused>();
    all.visit::<study::Catalogue>();
    all.visit::<study::CheckedRules>();
    all.visit::<study::JudgedRecords>();
    all.visit::<study::Lesson>();
    all.visit::<study::PlayedMatch>();
    all.visit::<study::Scorecard>();
    all.visit::<typed::Changed<'_>>();
    all.visit::<versions::Versions<'_>>();

    let mut text = HEADING.to_owned();
    for declaration in all.by_name.values() {
        text.push('\n');
        text.extend(declaration.lines().map(|line| line.trim_end().to_owned() + "\n"));
    }
    if env::var_os("UPDATE_TYPES").is_some() {
        fs::write(FILE, &text).unwrap();
    }
    assert!(
        fs::read_to_string(FILE).unwrap() == text,
        "web/replies.d.ts is out of date.\n{HEADING}"
    );
}
