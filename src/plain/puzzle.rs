//! Puzzles as lines of text.

use serde_json::{Value, json};

use super::Console;
use crate::battle::DiceSeed;
use crate::commentary::puzzle as words;
use crate::content::Catalogue;
use crate::failure::{Result, warning};
use crate::narrate::questions::{self, Answer, Question};
use crate::narrate::{briefing, transcript};
use crate::session::puzzle::{Origin, Posed, Series, Source, Verdict, Wanted};
use crate::session::{Session, find_mistake};

#[derive(Clone, Copy)]
enum WayOn {
    PlayItOut,
    Next,
}

impl Console<'_> {
    /// Poses puzzles until the player stops or plays one out, with the dice of `seed`. Under
    /// `--json` it poses one.
    pub fn solve(
        &mut self,
        mut series: Series,
        mut wanted: Wanted,
        catalogue: &Catalogue,
        seed: u64,
    ) -> Result {
        while let Some(posed) = self.find(&series, wanted)? {
            let verdict = self.pose(&posed)?;
            if self.telling.json || verdict.is_none() {
                return self.give_result(&summary(&posed, verdict.as_ref()));
            }
            match self.ask(&ways_on())? {
                Some(WayOn::Next) => series.seen.push(posed.puzzle.id),
                Some(WayOn::PlayItOut) => {
                    let practice = posed.puzzle.play_on(DiceSeed::new(seed));
                    return self.play(Session::of_fight(practice, catalogue, &self.host));
                }
                None => return self.release(),
            }
            wanted = Wanted::Next;
            self.tell([String::new()]);
        }
        self.prompt(words::none_left(series.source, !series.seen.is_empty()));
        self.give_result(&json!({"id": null, "outcome": "none"}))
    }

    fn find(&mut self, series: &Series, wanted: Wanted) -> Result<Option<Posed>> {
        if series.source != Source::Mistakes {
            return Ok(series.pose(wanted, &self.host).wait());
        }
        self.prompt(words::SEARCHING);
        self.release()?;
        Ok(find_mistake(&series.seen, &self.host).wait())
    }

    /// Asks, and tells the verdict. There is none if the player leaves first.
    fn pose(&mut self, posed: &Posed) -> Result<Option<Verdict>> {
        let (puzzle, fight) = (&posed.puzzle, &posed.puzzle.fight);
        posed.notices.iter().for_each(|notice| self.aside(warning(notice)));
        let id =
            if posed.origin == Origin::Daily { format!(" {}", puzzle.id) } else { String::new() };
        self.prompt(format_args!("{}{id}, {}.", words::title(posed), words::subtitle(posed)));
        self.prompt(words::briefing(posed, self.host.clock.now()));
        transcript::position(fight).into_iter().for_each(|line| self.prompt(line));
        if fight.duel().is_some() {
            self.prompt(briefing::HOW_TO_INSPECT);
        }
        let mut question = questions::next_move(fight);
        question.answers.retain(|it| it.warning.is_none() && puzzle.place_of(it.value).is_some());
        for answer in &mut question.answers {
            answer.name = words::name(fight, answer.value);
        }
        let chosen =
            self.ask_about(Some(fight), None, &question)?.and_then(|it| puzzle.place_of(it));
        let Some(chosen) = chosen else { return Ok(None) };
        let verdict = posed.answer(chosen, &self.host).wait();
        verdict.notice.iter().for_each(|notice| self.aside(warning(notice)));
        self.tell(told(posed, &verdict));
        Ok(Some(verdict))
    }
}

fn told(posed: &Posed, verdict: &Verdict) -> Vec<String> {
    let puzzle = &posed.puzzle;
    let row = |place| {
        let marks = Some(words::marks(posed, verdict, place)).filter(|it| !it.is_empty());
        let marks = marks.map(|it| format!(" ({it})")).unwrap_or_default();
        format!("  {}: {}{marks}", words::label(puzzle, place), words::chance(puzzle, place))
    };
    let mut lines = vec![
        format!("\n{}", words::headline(posed, verdict).join(" ")),
        format!("Each move's {}:", words::basis(puzzle)),
    ];
    lines.extend(words::ranked(puzzle).into_iter().map(row));
    lines.extend(words::reasons(puzzle, verdict).iter().map(|reason| reason.join(" ")));
    let rating = (!posed.is_mistake()).then(|| words::rating(verdict, 1.0));
    let news: Vec<_> = rating.into_iter().chain(words::news(posed, verdict)).collect();
    lines.push(format!("{}.\n", news.join(". ")));
    lines
}

fn ways_on() -> Question<WayOn> {
    let answers = vec![
        Answer::new(1, "play it out", "a practice fight from that position", WayOn::PlayItOut),
        Answer::new(2, "next", "another puzzle", WayOn::Next),
    ];
    Question { heading: "What now?".to_owned(), answers }
}

/// The result for programs. Without an answer it gives nothing away.
fn summary(posed: &Posed, verdict: Option<&Verdict>) -> Value {
    let puzzle = &posed.puzzle;
    let Some(verdict) = verdict else {
        return json!({"id": puzzle.id, "mode": puzzle.mode, "outcome": "unanswered"});
    };
    json!({
        "id": puzzle.id,
        "mode": puzzle.mode,
        "outcome": if verdict.is_right { "solved" } else { "missed" },
        "chosen": verdict.chosen,
        "best": puzzle.best,
        "obvious": puzzle.obvious,
        "choices": words::choices_json(puzzle),
        "theme": verdict.reason.kind().theme(),
        "explanation": crate::narrate::reason::sentence(&puzzle.fight, &verdict.reason),
        "player_rating": verdict.progress.rating(),
        "rating_change": verdict.rating_change,
        "streak": verdict.progress.streak(verdict.day),
    })
}
