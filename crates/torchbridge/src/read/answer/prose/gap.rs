//! What lies between two crossings of a reply, which tells whether they belong to one schedule.

use super::cues::{Cue, Cues};
use super::draft::{Draft, Goal, Step};
use super::line::Line;
use super::remark::Remark;

#[derive(Default)]
pub(super) struct Gap<'a> {
    pub(super) remarks: Vec<Remark<'a>>,
    pub(super) cues: Cues,
    pub(super) has_line_break: bool,
    /// Whether the list or paragraph of the last crossing has ended.
    pub(super) has_ended: bool,
    /// Whether the numbering has started again.
    pub(super) has_new_list: bool,
    /// Whether its last whole line is a heading such as "Round 2".
    pub(super) heads_stage: bool,
    /// Whether it ends in a colon, on the line of the next crossing.
    pub(super) has_colon: bool,
    /// A sentence in which someone comes back, though we cannot tell who.
    pub(super) unread_return: Option<&'a str>,
    /// A numbered step, or the very next sentence, in which someone crosses, though we cannot tell who.
    pub(super) unread_step: Option<&'a str>,
    /// A note that calls the last step needless.
    pub(super) withdrawal: Option<&'a str>,
}

/// Where a crossing lies, as seen from the one before.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    /// In the next item of a numbered list.
    NextItem,
    SameItem,
    /// In the same paragraph, table or list of bullets.
    SameBlock,
    Further,
}

/// What a crossing is to the draft before it.
pub(super) enum Role {
    Next,
    /// It says a step again, or says who is where.
    Note,
    NewDraft,
}

impl<'a> Gap<'a> {
    pub(super) fn role(&self, goal: &Goal, draft: &Draft, step: &Step, place: Place, line: &Line) -> Role {
        let (last, crossing) = (draft.last(), &step.crossing);
        let (alternates, is_finished) = (alternates(last, step), draft.is_finished(goal));
        let is_bare = !crossing.marked && !line.is_row;
        let is_in_note = place == Place::SameItem && self.has_line_break;
        let is_introduced = self.has_colon && self.cues.has(Cue::Plan);
        let turns_away =
            [Cue::Retry, Cue::Criticism, Cue::Late, Cue::Answer, Cue::Variation, Cue::Comparison];

        if place == Place::SameItem && last.group == step.group && !alternates
            || is_in_note && (is_bare || last.group == step.group && crossing.direction.is_none())
        {
            return Role::Note;
        }
        let goes_on = match place {
            _ if step.is_everyone() || last.is_everyone() => false,
            // "Round 2" may number its steps afresh.
            _ if self.has_new_list => {
                self.heads_stage && !self.cues.has_any(turns_away) && alternates && !is_finished
            }
            Place::NextItem => line.number.is_some() || !is_introduced,
            _ if is_introduced || self.cues.has_any(turns_away) => false,
            Place::SameItem if is_in_note && !alternates && draft.has_group(&step.group) => {
                return Role::Note;
            }
            Place::SameItem => true,
            // A list of the people is no part of the list of crossings beside it.
            _ if is_bare && draft.is_marked && self.has_line_break => false,
            _ if !draft.is_marked
                && crossing.marked
                && !crossing.is_back()
                && self.has_line_break
                && !line.is_row =>
            {
                false
            }
            Place::SameBlock => {
                !is_finished || crossing.is_back() || self.remarks.is_empty() || line.is_listed()
            }
            Place::Further if self.has_colon && step.group == draft.steps[0].group && !line.is_listed() => {
                false
            }
            Place::Further => !is_finished && (alternates || is_bare && self.remarks.len() <= 1),
        };
        if goes_on { Role::Next } else { Role::NewDraft }
    }

    /// Text in the gap that may be a crossing, which would be lost if `step` simply followed `last`.
    pub(super) fn skipped(&self, last: &Step, step: &Step, place: Place) -> Option<&'a str> {
        match place {
            Place::NextItem if self.unread_step.is_some() => self.unread_step,
            _ if alternates(last, step) => None,
            _ => self.unread_step.or(self.unread_return.filter(|_| !step.crossing.is_back())),
        }
    }
}

fn alternates(last: &Step, step: &Step) -> bool {
    last.crossing.is_back() != step.crossing.is_back()
}
