//! Follows a reply from draft to draft, to what it offers in the end.

use super::cues::{Cue, Cues};
use super::draft::{Draft, Goal, Step};
use super::outline::Part;
use super::remark::{Claim, Remark};
use crate::read::answer::Answer;
use crate::read::answer::tokens::{Fault, fault};
use crate::read::span_of;
use crate::{Puzzle, Time};

type Found<'a> = Result<Option<(Answer, &'a str)>, Fault<'a>>;

#[derive(Clone, Copy)]
enum Offer<'r, 'a> {
    Schedule(&'r Draft<'a>),
    Impossible(&'a str, Claim),
}

pub(super) struct Offers<'r, 'a> {
    puzzle: &'r Puzzle,
    goal: &'r Goal,
    standing: Option<Offer<'r, 'a>>,
    since: Since<'a>,
    lead: Lead,
    /// The totals of the whole schedules so far, those that did not stand included.
    totals: Vec<Time>,
    /// A draft that is late, shown after "it is impossible". It stands only if the reply says that it is in time.
    shown: Option<&'r Draft<'a>>,
    /// Whether the reply has shown that it knows the limit.
    has_limit: bool,
}

/// What the reply has said since the standing offer.
#[derive(Default)]
struct Since<'a> {
    is_criticised: bool,
    /// Whether it has shown a schedule for comparison, or for another puzzle.
    has_aside: bool,
    /// Where it set out to try again, if it has come to no conclusion since.
    retry: Option<&'a str>,
    objection: Option<Fault<'a>>,
    /// The last total that it gave as its answer.
    answer: Option<(Time, &'a str)>,
    /// The total in its last sentence, if that is a conclusion.
    closing_total: Option<(Time, &'a str)>,
}

/// What the reply has said since the last draft, which leads into the next.
#[derive(Default)]
struct Lead {
    cues: Cues,
    last_sentence: Cues,
    /// Whether it has found fault with the standing offer.
    is_revision: bool,
    /// Whether it has turned to another puzzle, and not back to its answer.
    is_variation: bool,
    /// Whether the last sentence was no more than "Final answer:".
    announces_answer: bool,
}

impl<'r, 'a> Offers<'r, 'a> {
    pub(super) fn new(puzzle: &'r Puzzle, goal: &'r Goal) -> Self {
        let (since, lead) = Default::default();
        Self { puzzle, goal, standing: None, since, lead, totals: Vec::new(), shown: None, has_limit: false }
    }

    pub(super) fn add(&mut self, part: &'r Part<'a>) {
        match part {
            Part::Remark(remark) => self.hear(remark),
            Part::Draft(draft) => self.weigh(draft),
        }
    }

    fn stand(&mut self, offer: Offer<'r, 'a>) {
        (self.standing, self.since, self.shown) = (Some(offer), Since::default(), None);
    }

    fn total(&self, draft: &Draft) -> Time {
        self.puzzle.to_time(draft.ticks)
    }

    fn is_in_time(&self, draft: &Draft) -> bool {
        draft.is_finished(self.goal) && self.puzzle.in_time(self.total(draft))
    }

    fn hear(&mut self, remark: &Remark<'a>) {
        let (cues, text) = (remark.cues, remark.text);
        let is_final = cues.has(Cue::Answer) || self.lead.announces_answer;
        self.has_limit |= remark.has_limit;
        let claim = remark.claim.filter(|&claim| self.is_conclusion(claim, remark, is_final));
        if let Some(claim) = claim {
            self.stand(Offer::Impossible(text, claim));
            self.lead = Lead::default();
        }
        let total =
            remark.total.filter(|_| !cues.has_any([Cue::Not, Cue::Unreal, Cue::Variation, Cue::Comparison]));
        if let Some(total) = total.filter(|_| is_final && remark.claim != Some(Claim::Outright)) {
            self.since.answer = Some((total, text));
        }
        self.since.closing_total = total
            .filter(|_| cues.has_any([Cue::Least, Cue::Conclusion]) || remark.is_only_total)
            .map(|total| (total, text));
        if let Some(shown) = self.shown
            && remark.is_only_total
            && total.is_some_and(|total| self.puzzle.in_time(total))
        {
            self.stand(Offer::Schedule(shown));
        }

        if remark.is_unread
            && !self.lead.is_variation
            && (text.contains('[') || self.lead.cues.has_any([Cue::Answer, Cue::Retry, Cue::Criticism]))
        {
            self.since
                .objection
                .get_or_insert_with(|| fault(text, "may be part of a later schedule, but cannot be read"));
        }
        if !self.since.has_aside && !self.lead.is_variation && !cues.has(Cue::Variation) && claim.is_none() {
            let is_late = cues.has(Cue::Late) && matches!(self.standing, Some(Offer::Schedule(_)));
            let criticises = cues.has_any([Cue::Criticism, Cue::Retry]) || remark.rejects || is_late;
            self.since.is_criticised |= criticises;
            self.lead.is_revision |= criticises;
            if remark.rejects {
                self.since.objection = Some(fault(text, "takes the answer back, and no other follows"));
            }
        }
        if cues.has(Cue::Retry) {
            self.since.retry = Some(text);
        } else if cues.has_any([Cue::Conclusion, Cue::Least, Cue::Answer]) {
            self.since.retry = None;
        }

        self.lead.cues |= cues;
        self.lead.last_sentence = cues;
        self.lead.is_variation =
            cues.has(Cue::Variation) || self.lead.is_variation && !cues.has(Cue::FinalAnswer);
        self.lead.announces_answer =
            is_final && remark.total.is_none() && text.split_whitespace().count() <= 5;
    }

    /// Whether a claim that it cannot be done is about this puzzle.
    fn is_conclusion(&self, claim: Claim, remark: &Remark, is_final: bool) -> bool {
        let has_solved = matches!(self.standing, Some(Offer::Schedule(draft)) if self.is_in_time(draft))
            && !self.since.is_criticised;

        match claim {
            Claim::Outright => is_final || !(has_solved && remark.cues.has(Cue::Condition)),
            Claim::LateMinimum => {
                self.has_limit
                    && !has_solved
                    && !matches!(self.standing, Some(Offer::Impossible(_, Claim::Outright)))
            }
        }
    }

    fn weigh(&mut self, draft: &'r Draft<'a>) {
        let lead = &self.lead;
        let is_final = lead.last_sentence.has(Cue::Answer) || lead.announces_answer;
        let is_bare = !draft.steps.iter().any(|step| step.crossing.marked);
        if draft.is_mere_list(self.puzzle)
            || is_bare && draft.steps.len() < 3 && !is_final && !draft.is_strict
            || draft.is_tentative() && self.standing.is_some()
        {
            return;
        }
        let previous = match self.standing {
            Some(Offer::Schedule(previous)) if !previous.is_tentative() => Some(previous),
            _ => None,
        };
        let is_compared = lead.last_sentence.has(Cue::Comparison)
            && !lead.last_sentence.has_any([Cue::Better, Cue::Conclusion, Cue::Criticism, Cue::Answer]);
        let is_aside = (lead.is_variation || is_compared) && !self.since.is_criticised;
        let is_revision = lead.is_revision;
        let is_retold = previous.is_some_and(|previous| self.is_retold(draft, previous, is_final));
        let is_passing = !draft.names_everyone(self.goal)
            && (draft.steps.len() == 1 && !is_final || !draft.is_set_out && self.standing.is_some());
        if is_retold || is_passing {
            let is_change = match is_retold {
                true => !draft.is_finished(self.goal) && lead.last_sentence.has(Cue::Criticism),
                false => {
                    is_final || is_revision || draft.steps.get(1).is_some_and(|step| step.crossing.is_back())
                }
            };
            if is_change && previous.is_some() && !is_aside {
                let problem = "changes the schedule, which is not given again in full";
                self.since.objection = Some(fault(draft.steps[0].crossing.text, problem));
            }
            return;
        }

        let follows_claim = matches!(self.standing, Some(Offer::Impossible(..))) && !is_revision;
        if is_aside && (previous.is_some() || follows_claim) {
            (self.since.has_aside, self.since.retry) = (true, None);
        } else if follows_claim && draft.is_finished(self.goal) && !self.is_in_time(draft) {
            self.shown = Some(draft);
        } else {
            self.stand(Offer::Schedule(draft));
        }
        self.totals.extend(draft.is_finished(self.goal).then(|| self.total(draft)));
        self.lead = Lead::default();
    }

    /// Whether `draft` is an explanation, which picks out crossings of `previous` again.
    fn is_retold(&self, draft: &Draft, previous: &Draft, is_final: bool) -> bool {
        let is_same = |(one, other): (&Step, &Step)| one.group == other.group;
        let starts_alike = draft.steps.iter().zip(&previous.steps).all(is_same);
        if draft.steps.len() >= previous.steps.len() {
            return draft.steps.len() == previous.steps.len()
                && starts_alike
                && draft.doubt.is_some()
                && !draft.is_set_out;
        }
        let starts_again = draft.is_set_out && is_same((&draft.steps[0], &previous.steps[0]));
        let is_offered = draft.is_finished(self.goal) || draft.steps.len() > 1 && (starts_again || is_final);
        !is_offered && draft.steps.iter().all(|step| previous.has_group(&step.group))
    }

    fn objection(&self) -> Result<(), Fault<'a>> {
        let retry = self.since.retry.map(|text| fault(text, "starts another try, which is never finished"));
        self.since.objection.clone().or(retry).map_or(Ok(()), Err)
    }

    /// The schedule or the claim that stands at the end of `text`.
    pub(super) fn final_answer(&self, text: &'a str) -> Found<'a> {
        let Some(offer) = self.standing else { return Ok(None) };
        self.objection()?;
        match (offer, self.since.answer) {
            (Offer::Impossible(..), Some((total, said)))
                if self.puzzle.limit().is_some()
                    && self.puzzle.in_time(total)
                    && self.puzzle.to_ticks(total) >= self.goal.slowest() =>
            {
                Err(fault(said, "gives a total that is in time, after saying that none is"))
            }
            (Offer::Impossible(claim, _), _) => Ok(Some((Answer::Impossible, claim))),
            (Offer::Schedule(draft), Some((total, said)))
                if total != self.total(draft) && self.totals.contains(&total) =>
            {
                Err(fault(
                    said,
                    "gives the total of another schedule than the last, so it is unclear which is meant",
                ))
            }
            (Offer::Schedule(draft), _) => {
                let span = span_of(text, draft.steps[0].crossing.text).start
                    ..span_of(text, draft.last().crossing.text).end;
                Ok(Some((draft.read(self.puzzle)?, &text[span])))
            }
        }
    }

    /// The total or the claim that stands at the end.
    pub(super) fn final_total(&self) -> Found<'a> {
        let total = self.since.answer.or(self.since.closing_total);
        let found = match (self.standing, total) {
            (Some(Offer::Impossible(claim, Claim::Outright)), _)
                if total.is_none_or(|(total, _)| !self.puzzle.in_time(total)) =>
            {
                (Answer::Impossible, claim)
            }
            (_, Some((total, said))) => (Answer::Total(total), said),
            _ => return Ok(None),
        };
        self.objection().map(|()| Some(found))
    }
}
