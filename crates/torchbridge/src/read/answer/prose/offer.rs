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
    last_sentence: Cues,
    /// Whether it has found fault with the standing offer.
    is_revision: bool,
    /// Whether it has turned to another puzzle, and not back to its answer.
    is_variation: bool,
    /// Whether the last sentence was no more than "Final answer:".
    announces_answer: bool,
    /// Whether the last line outside a list introduces a new schedule.
    is_proposal: bool,
    /// Whether the last sentence introduces one that "does not work".
    is_warning: bool,
}

impl Lead {
    fn add(&mut self, remark: &Remark, is_final: bool) {
        let cues = remark.cues;
        self.last_sentence = cues;
        self.is_variation = cues.has(Cue::Variation) || self.is_variation && !cues.has(Cue::FinalAnswer);
        self.announces_answer =
            is_final && remark.total.is_none() && remark.text.split_whitespace().count() <= 5;
        let is_new = cues.has_any([Cue::Answer, Cue::Retry, Cue::Criticism, Cue::Another]);
        if !remark.is_listed {
            self.is_proposal = is_new && !cues.has(Cue::Explanation);
        }
        let is_colon = remark.text.trim_end_matches(['*', ' ']).ends_with(':');
        self.is_warning = is_colon && cues.has(Cue::Wrong) && !remark.rejects && !is_new;
    }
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

    /// Whether a number in the text is within the limit, and large enough to be a whole schedule's total.
    fn is_claimed_in_time(&self, total: Time) -> bool {
        self.puzzle.limit().is_some_and(|limit| total <= limit)
            && self.puzzle.to_ticks(total) >= self.goal.slowest()
    }

    fn hear(&mut self, remark: &Remark<'a>) {
        let is_final = remark.cues.has(Cue::Answer) || self.lead.announces_answer;
        self.has_limit |= remark.has_limit;
        match remark.claim.filter(|&claim| self.is_conclusion(claim, remark, is_final)) {
            Some(claim) => {
                self.stand(Offer::Impossible(remark.text, claim));
                self.lead = Lead::default();
            }
            None if self.lead.is_variation || remark.cues.has(Cue::Variation) => {}
            None => self.hear_objections(remark),
        }
        self.hear_total(remark, is_final);
        self.lead.add(remark, is_final);
    }

    fn hear_objections(&mut self, remark: &Remark<'a>) {
        let (cues, is_schedule) = (remark.cues, matches!(self.standing, Some(Offer::Schedule(_))));
        let is_own = !self.since.has_aside;
        let is_retry = cues.has(Cue::Retry) && !cues.has(Cue::ToReader);
        let concludes = cues.has_any([Cue::Conclusion, Cue::Least, Cue::Answer, Cue::Choice]);
        if is_own
            && (is_retry || remark.rejects || cues.has(Cue::Criticism) || is_schedule && cues.has(Cue::Late))
        {
            (self.since.is_criticised, self.lead.is_revision) = (true, true);
        }
        if is_retry || concludes {
            self.since.retry = is_retry.then_some(remark.text);
        }
        let problem = if is_own && (remark.rejects || remark.says_possible && !is_schedule) {
            "takes the answer back, and no other follows"
        } else if remark.is_unread && (remark.text.contains('[') || self.lead.is_proposal) {
            "may be part of a later schedule, but cannot be read"
        } else if concludes
            && cues.has(Cue::FirstPlan)
            && !cues.has_any([Cue::LaterPlan, Cue::ThisPlan])
            && self.totals.len() > 1
        {
            "goes back to an earlier schedule, so it is unclear which is meant"
        } else {
            return;
        };
        self.since.objection.get_or_insert_with(|| fault(remark.text, problem));
    }

    fn hear_total(&mut self, remark: &Remark<'a>, is_final: bool) {
        let is_asserted = !remark.cues.has_any([Cue::Not, Cue::Unreal, Cue::Variation, Cue::Comparison]);
        let total = remark.total.filter(|_| is_asserted).map(|total| (total, remark.text));
        if is_final && total.is_some() && remark.claim != Some(Claim::Outright) {
            self.since.answer = total;
        }
        self.since.closing_total =
            total.filter(|_| remark.is_only_total || remark.cues.has_any([Cue::Least, Cue::Conclusion]));
        if let Some((shown, (total, _))) = self.shown.zip(total)
            && remark.is_only_total
            && !remark.is_listed
            && self.is_claimed_in_time(total)
        {
            self.stand(Offer::Schedule(shown));
        }
    }

    /// Whether a claim that it cannot be done is about this puzzle.
    fn is_conclusion(&self, claim: Claim, remark: &Remark, is_final: bool) -> bool {
        let has_solved = matches!(self.standing, Some(Offer::Schedule(draft)) if self.is_in_time(draft))
            && !self.since.is_criticised;

        match claim {
            Claim::Outright => is_final || !(has_solved && remark.cues.has(Cue::Condition)),
            Claim::Curt => {
                is_final && !has_solved && !self.lead.last_sentence.has_any([Cue::Better, Cue::Criticism])
            }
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
            (self.since.has_aside, self.since.retry, self.shown) = (true, None, None);
        } else if follows_claim && draft.is_finished(self.goal) && !self.is_in_time(draft) {
            self.shown = Some(draft);
        } else {
            self.stand(Offer::Schedule(draft));
            let disowned =
                || fault(draft.steps[0].crossing.text, "starts a schedule that the reply calls wrong");
            self.since.objection = self.lead.is_warning.then(disowned);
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
            (Offer::Impossible(..), Some((total, said))) if self.is_claimed_in_time(total) => {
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
