//! The words by which a reply concludes, takes a draft back, or turns to a side matter.

use std::sync::LazyLock;

use crate::read::answer::phrases::Phrases;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cue {
    /// Says by itself that the puzzle cannot be done.
    Impossible,
    /// Says so only of the whole task, or of the limit.
    Unable,
    Task,
    Limit,
    Least,
    /// "Impossible to do better" concedes nothing.
    Better,
    /// What follows is not asserted.
    Unreal,
    Condition,
    Not,
    Together,
    ThisPlan,
    Wrong,
    Abandon,
    Retry,
    Criticism,
    /// A fault of a schedule, but none of a claim that there is no schedule.
    Late,

    /// Another puzzle is meant.
    Variation,
    /// Another plan is shown, only to be compared.
    Comparison,
    Plan,
    Conclusion,
    Answer,
    /// Ends any side matter. Also counts as `Answer`.
    FinalAnswer,
    Needless,
    /// Holds a cue's words, and is none.
    Nothing,
}

static PHRASES: LazyLock<Phrases<Cue>> = LazyLock::new(|| {
    use Cue::*;
    Phrases::new(&[
        (
            Impossible,
            "impossible,not possible,not be possible,infeasible,not feasible,unachievable,not achievable,\
             not attainable,unsolvable,not solvable,no solution,no valid solution,no such schedule,\
             no valid schedule,no legal schedule,can not be done,can not be solved,can not be achieved",
        ),
        (
            Unable,
            "impossible to,impossible for,not possible to,not possible for,can not,unable,no way,no schedule,\
             no sequence,no strategy,no plan,no combination,no valid",
        ),
        (Task, "all,everyone,everybody,the group,puzzle,problem,task,challenge,solve,do it,do this"),
        (Limit, "limit,deadline,in time,target"),
        (
            Least,
            "minimum,minimal,shortest,fastest possible,best possible,best achievable,best you can,best we can",
        ),
        (
            Better,
            "better,faster,quicker,sooner,shorter,lower,less,fewer,in under,below,beat,beats,improve,reduce,\
             other way,any other,no other,exceed,longer,avoid",
        ),
        (Unreal, "would,could,without,otherwise,unless,suppose,at first,might seem,may seem,whether"),
        (Condition, "if,assuming,in that case,at a time"),
        (Not, "not,never,instead of,rather than"),
        (
            Together,
            "together,at once,at the same time,simultaneously,in one,in a single,as a group,as one group",
        ),
        (
            ThisPlan,
            "this sequence,this approach,this plan,this schedule,this strategy,this step,this order,this way,\
             that sequence,that approach,that plan,that schedule,that strategy,that step,that order,that way",
        ),
        (Wrong, "wrong,incorrect,invalid,illegal,not valid,not right,not correct,not work,not allowed,fails"),
        (Abandon, "give up,scratch that,ignore that,ignore the above,disregard,never mind,take that back"),
        (
            Retry,
            "try again,try another,try a different,let's try,let me try,start over,reconsider,rethink,redo,\
             on second thought,on second thoughts",
        ),
        (
            Criticism,
            "oops,actually,mistake,correction,corrected,revised,instead,do better,\
             wait a minute,but wait",
        ),
        (
            Variation,
            "version,versions,variant,variation,if you meant,if you intended,classic riddle,classic puzzle,\
             classic problem,original puzzle,standard puzzle,classic case,different times,times were,same sequence",
        ),
        (Late, "exceeds,too long,too slow,over the limit"),
        (Comparison, "comparison,by contrast,in contrast,naive,naïve,greedy"),
        (Plan, "plan,steps,sequence,schedule,solution,order,strategy,approach,option,attempt,summary,short"),
        (Conclusion, "optimal,best,optimum,fastest,therefore,conclusion"),
        (Answer, "answer"),
        (Needless, "not needed,not need to be,no need for another,step is unnecessary,not necessary"),
        (FinalAnswer, "final answer,boxed,final solution,final schedule,final plan,final sequence"),
        (Nothing, "not impossible,or less,or fewer,or under,than or equal,not only,at all"),
    ])
});

/// A set of cues.
#[derive(Clone, Copy, Default)]
pub(super) struct Cues(u32);

impl Cues {
    pub(super) fn of(text: &str) -> Self {
        let text = plain(text);
        let (mut cues, mut rest) = (Self::default(), text.as_str());
        // Elsewhere, people wait.
        if rest.starts_with("wait") || rest.starts_with("no wait") {
            cues.add(Cue::Criticism);
        }
        if rest.starts_with("answer") {
            cues.add(Cue::FinalAnswer);
        }
        while !rest.is_empty() {
            let found = PHRASES.leading(rest);
            found.inspect(|&(cue, _)| cues.add(cue));
            let length = found.map_or(0, |(_, length)| length);
            rest = rest[length..].split_once(' ').map_or("", |(_, rest)| rest);
        }
        if cues.has(Cue::FinalAnswer) {
            cues.add(Cue::Answer);
        }
        cues
    }

    pub(super) fn add(&mut self, cue: Cue) {
        self.0 |= 1 << cue as u32;
    }

    pub(super) fn has(self, cue: Cue) -> bool {
        self.0 >> cue as u32 & 1 == 1
    }

    pub(super) fn has_any<const N: usize>(self, cues: [Cue; N]) -> bool {
        cues.into_iter().any(|cue| self.has(cue))
    }
}

impl std::ops::BitOrAssign for Cues {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

/// The words alone, in lower case, with each "not" spelled out.
pub(super) fn plain(text: &str) -> String {
    let text = text.to_lowercase().replace('’', "'").replace("can't", "cannot").replace("cannot", "can not");
    let text = text.replace("n't", " not");
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '\'').filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}
