//! The words by which a reply concludes, takes a draft back, or turns to a side matter.

use std::sync::LazyLock;

use crate::read::answer::phrases::Phrases;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cue {
    // Whether it can be done.
    /// Says by itself that the puzzle cannot be done.
    Impossible,
    /// Says so only of the task, of getting everyone across, or of the limit.
    Unable,
    Possible,
    Task,
    Everyone,
    Across,
    Pronoun,

    Limit,
    Least,
    /// "Impossible to do better" concedes nothing.
    Better,
    Together,

    // Whether the sentence asserts what it says.
    Unreal,
    Condition,
    Not,
    ToReader,

    // Finding fault with a draft.
    ThisPlan,
    Wrong,
    Abandon,
    Retry,
    Criticism,
    /// A fault of a schedule, but none of a claim that there is no schedule.
    Late,
    Needless,

    // What the next lines are.
    Plan,
    Another,
    /// The next part of the same schedule.
    Stage,
    Explanation,
    /// Another puzzle is meant.
    Variation,
    /// Another plan is shown, only to be compared.
    Comparison,

    // Concluding.
    Conclusion,
    Choice,
    FirstPlan,
    LaterPlan,
    Answer,
    /// Ends any side matter. Also counts as `Answer`.
    FinalAnswer,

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
             no sequence,no strategy,no plan,no combination,no valid,will not be able,are not able",
        ),
        (Possible, "can be done,is possible,it's possible,is achievable,is solvable,not impossible"),
        (Everyone, "all,everyone,everybody,the group"),
        (Across, "across,over,cross,finish,other side,far side,far bank"),
        (Pronoun, "it,it's,this,that,there,there's,which"),
        (Task, "puzzle,problem,task,challenge,solve,do it,do this,make it"),
        (Limit, "limit,deadline,in time,target,burns out,runs out,torch allows,torch lasts,time allowed"),
        (
            Least,
            "minimum,minimal,optimum,shortest,least time,best time,best possible,best achievable,best you can,\
             best we can,fastest possible,fastest schedule,fastest time,fastest you can",
        ),
        (
            Better,
            "better,faster,quicker,sooner,shorter,lower,less,fewer,in under,below,beat,beats,improve,reduce,\
             other way,any other,no other,exceed,longer,avoid,last more",
        ),
        (
            Together,
            "together,at once,at the same time,simultaneously,in one,in a single,as a group,as one group",
        ),
        (
            Unreal,
            "would,could,might,maybe,perhaps,without,otherwise,unless,suppose,at first,may seem,whether,\
             people think,not sure,or say",
        ),
        (Condition, "if,assuming,in that case,at a time"),
        (Not, "not,never,instead of,rather than"),
        (ToReader, "you,you'd"),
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
            "oops,actually,mistake,correction,corrected,revised,instead,do better,wait a minute,but wait",
        ),
        (Late, "exceeds,too long,too slow,over the limit"),
        (Needless, "not needed,not need to be,no need for another,step is unnecessary,not necessary"),
        (Plan, "plan,steps,sequence,schedule,solution,order,strategy,approach,option,attempt,summary,short"),
        (Another, "another,different,simpler,new,alternative"),
        (Stage, "round,phase,stage,cycle,part,finish,finally,last"),
        (Explanation, "why,because,check,verify,verification,proof,explanation"),
        (
            Variation,
            "version,versions,variant,variation,if you meant,if you intended,classic riddle,classic puzzle,\
             classic problem,original puzzle,standard puzzle,classic case,different times,times were,same sequence",
        ),
        (Comparison, "comparison,by contrast,in contrast,naive,naïve,greedy"),
        (Conclusion, "optimal,best,fastest,therefore,conclusion"),
        (Choice, "choose,pick,prefer,go with,stick with,wins"),
        (
            FirstPlan,
            "option 1,option a,plan 1,plan a,approach 1,strategy 1,first option,first plan,first approach,\
             first strategy,first schedule,first solution,first one,the former",
        ),
        (LaterPlan, "option 2,option b,plan 2,plan b,approach 2,strategy 2,second,the latter"),
        (Answer, "answer"),
        (FinalAnswer, "final answer,boxed,final solution,final schedule,final plan,final sequence"),
        (
            Nothing,
            "or less,or fewer,or under,than or equal,not only,at all,i can not,i am unable,i'm unable,i will not",
        ),
    ])
});

/// A set of cues.
#[derive(Clone, Copy, Default)]
pub(super) struct Cues(u64);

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
    let text = text.replace("won't", "will not").replace("n't", " not");
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '\'').filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}
