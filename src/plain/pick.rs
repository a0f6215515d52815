//! A secret pick as lines of text: creature by creature, a whole team by its name, or its text.

use super::Console;
use crate::ai::Level;
use crate::battle::DiceSeed;
use crate::content::{Build, Catalogue};
use crate::failure::Result;
use crate::game::Contest;
use crate::game::draft::{self, Drafter};
use crate::game::team::{self, MAX_TEXT_BYTES, ready_teams};
use crate::model::Side;
use crate::narrate::questions::{self, Answer, Question};
use crate::session::online::TableState;

#[derive(Clone, Copy)]
enum Way<'a> {
    Creature(usize),
    Fill,
    Paste,
    Whole(&'a [Build]),
}

/// A team that can be taken whole: its name, a few words on it, and its members.
type Offer = (String, String, Vec<Build>);

impl Console<'_> {
    /// No members if the side does not pick. `None` if the question is left.
    pub(super) fn pick_team(
        &mut self,
        state: &TableState,
        side: Side,
        catalogue: &Catalogue,
    ) -> Result<Option<Vec<Build>>> {
        let Some(contest) = state.pick_of(side) else { return Ok(Some(Vec::new())) };
        let (size, has_sets) = (contest.size(), contest != Contest::ClassicDuel);
        let offers = has_sets.then(|| self.offers(catalogue, size));
        let mut team = Vec::new();
        while team.len() < size {
            let way = match self.bot {
                Some(_) => Some(Way::Fill),
                None => self.ask(&question(side, catalogue, &team, offers.as_deref()))?,
            };
            match way {
                None => return Ok(None),
                Some(Way::Creature(place)) => team.push(draft::newcomer(catalogue, &team, place)),
                Some(Way::Whole(whole)) => team = whole.to_vec(),
                Some(Way::Fill) => {
                    let dice = &mut DiceSeed::new(self.host.fresh_seed()).deal();
                    Drafter { catalogue, level: Level::Master, dice }.fill(&mut team, size, &[]);
                }
                Some(Way::Paste) => {
                    let Some(text) = self.pasted_text()? else { return Ok(None) };
                    match fair_team(catalogue, &text, size) {
                        Ok(pasted) => team = pasted,
                        Err(cause) => self.prompt(format_args!("That team is not taken:\n{cause}")),
                    }
                }
            }
        }
        Ok(Some(team))
    }

    /// The saved teams that fit, and the ready ones.
    fn offers(&self, catalogue: &Catalogue, size: usize) -> Vec<Offer> {
        let saved = self.host.store.teams().unwrap_or_default().into_iter().filter_map(|saved| {
            let team = saved.find(catalogue).whole()?.get(..size)?.to_vec();
            team::check_pick(catalogue, &team, size).ok()?;
            Some((saved.name, "your saved team".to_owned(), team))
        });
        let ready = ready_teams().iter();
        let ready = ready.map(|it| (it.name.clone(), it.plan.clone(), it.team(catalogue, size)));
        saved.chain(ready).collect()
    }

    fn pasted_text(&mut self) -> Result<Option<String>> {
        self.prompt("Give the team's text, and then a line that says end.");
        let mut text = String::new();
        loop {
            match self.next_line(None)? {
                None => return Ok(None),
                Some(line) if line == "end" => return Ok(Some(text)),
                Some(line) if text.len() <= MAX_TEXT_BYTES => text += &(line + "\n"),
                Some(_) => {}
            }
        }
    }
}

/// The first `size` members of a text.
fn fair_team(catalogue: &Catalogue, text: &str, size: usize) -> Result<Vec<Build>, String> {
    let mut team = team::read_text(catalogue, text).map_err(|wrong| wrong.to_string())?.team;
    team.truncate(size);
    team::check_pick(catalogue, &team, size).map(|()| team)
}

/// The creatures come first, so that their numbers are those of a fight with no `offers`.
fn question<'a>(
    side: Side,
    catalogue: &Catalogue,
    team: &[Build],
    offers: Option<&'a [Offer]>,
) -> Question<Way<'a>> {
    let taken = team::places(team);
    let free: Vec<_> = (0..catalogue.creatures().len()).filter(|it| !taken.contains(it)).collect();
    let creatures: Vec<_> = free.iter().map(|&place| &catalogue.creatures()[place]).collect();
    let Question { heading, answers } = questions::creature(side, &creatures);
    let mut ways: Vec<_> = (answers.into_iter().zip(free))
        .map(|(answer, place)| (answer.name, answer.detail, Way::Creature(place)))
        .collect();
    if let Some(offers) = offers {
        ways.push(("fill".into(), "the computer builds the rest".into(), Way::Fill));
        ways.push(("paste".into(), "give a whole team as text".into(), Way::Paste));
        let whole = offers.iter().filter(|_| team.is_empty());
        ways.extend(
            whole.map(|(name, words, team)| (name.clone(), words.clone(), Way::Whole(team))),
        );
    }
    let answer = |(number, (name, detail, way))| Answer::new(number, name, detail, way);
    Question { heading, answers: (1..).zip(ways).map(answer).collect() }
}
