// Generated from the Rust structs by: UPDATE_TYPES=1 cargo test --workspace --lib typescript && npm run format

type Bar = {
  from: Time;
  to: Time;
  middle: number;
  /**
   * Its place along the axis. Empty bars are left out, so some places are skipped.
   */
  place: number;
  /**
   * Null where the exact odds are out of reach.
   */
  share: number | null;
  /**
   * The exact fraction, for a bar with one total.
   */
  probability: string | null;
};

type BestWalk = { trial: number; total: Time };

/**
 * A row of a proof by cases.
 */
type Case = { trips_without: string; over: string; returns: string; at_least: Time; is_best: boolean };

type ChanceData = {
  moves: MoveSet;
  seed: string;
  optimum: Time | null;
  /**
   * Why there is no way across, if there is none.
   */
  reason: string | null;
  naive: Time | null;
  /**
   * The chance of a total no worse than the naive plan's.
   */
  naive_or_better: number | null;
  /**
   * The chance of a total within the limit.
   */
  in_time: number | null;
  expected_trials: string | null;
  /**
   * The length of the ranges, or the least gap between totals that have a bar each.
   */
  bar_width: number;
  /**
   * Whether bars that are equally far apart in `place` are so in time too, the first aside.
   */
  to_scale: boolean;
  /**
   * In rising order. The optimum has the first to itself.
   */
  bars: Array<Bar>;
  runs: Array<Run>;
};

type CheckData = {
  /**
   * As `check` names it, such as "over-limit".
   */
  verdict: string;
  /**
   * Null where the puzzle is too large to tell.
   */
  correct: boolean | null;
  /**
   * Whether the answer works, even if something is faster.
   */
  passes: boolean;
  grounds: string;
  /**
   * The first and last line that were read, counting from 1. Null if none could be.
   */
  lines: [number, number] | null;
  /**
   * Each different schedule in the text, unless its only one is the answer.
   */
  schedules: Array<Listed>;
  /**
   * Up to any illegal one.
   */
  crossings: Array<Crossing>;
  /**
   * By crossing. Null if the puzzle cannot be done, or is too large to search.
   */
  losses: Array<Lost> | null;
};

type Crossing = { direction: Direction; people: Array<number>; time: Time; elapsed: Time };

/**
 * What the HTML itself holds: every view if it is for one puzzle, and otherwise the examples.
 */
type Embedded = {
  puzzle: Puzzle;
  /**
   * The seed of the lesson that it opens on. Only the site's copies of itself have one.
   */
  lesson?: string;
  examples?: Array<Puzzle>;
  views?: EmbeddedViews;
};

type EmbeddedViews = {
  watch: WatchData;
  play: OrProblem<PlayData>;
  explore: OrProblem<ExploreData>;
  chance: OrProblem<ChanceData>;
};

type Ending = "finished" | "dead-end";

/**
 * Each of the two may be too large on its own.
 */
type ExploreData = {
  optimum: Time | null;
  /**
   * Why there is no way across, if there is none.
   */
  reason: string | null;
  tree: OrProblem<TreeData>;
  graph: OrProblem<GraphData>;
  searches: OrProblem<Searches>;
};

/**
 * A drawing's downloads, by their extensions.
 */
type Files = { dot: OrProblem<string>; mm?: OrProblem<string>; svg: OrProblem<string> };

type FormVerdict = {
  /**
   * Null if there are mistakes.
   */
  puzzle: Puzzle | null;
  mistakes: Array<Problem>;
};

/**
 * A position, its time so far, and A*'s estimate of the rest.
 */
type Found = [number, Time, Time | null];

type GraphData = {
  moves: MoveSet;
  only_fastest: boolean;
  /**
   * Breadth first from the start.
   */
  nodes: Array<GraphNode>;
  edges: Array<GraphEdge>;
  /**
   * Null for the graph that searches are shown on.
   */
  files: Files | null;
};

type GraphEdge = { from: number; to: number; group: Group; time: Time; optimal: boolean };

type GraphNode = { position: Position; remaining: Time | null; optimal: boolean; finished: boolean };

type Lesson = {
  seed: string;
  puzzles: Array<Puzzle>;
  /**
   * The worksheet, in HTML.
   */
  sheet: string;
};

type Listed = {
  lines: [number, number];
  verdict: string;
  /**
   * Null if a crossing is illegal.
   */
  total: Time | null;
};

type Lost = {
  time: Time;
  /**
   * Who would have lost nothing, if this crossing lost something.
   */
  better: Array<number> | null;
};

/**
 * Who wrote it, its verdict, the grounds, the verdict in words, and what was written if that got no verdict.
 */
type MarkedAnswer = [string, string, string, string, string | null];

type MarksData = {
  headings: Array<string>;
  /**
   * Why the teacher must choose the columns. Nothing is marked until then.
   */
  doubt: string | null;
  /**
   * The column that was marked for each puzzle.
   */
  columns: Array<number>;
  /**
   * Every answer, pupil by pupil.
   */
  rows: Array<MarkedAnswer>;
  /**
   * How many had each verdict or, for several puzzles, which was hardest.
   */
  tally: string;
  /**
   * How many had each verdict, for each puzzle.
   */
  tallies: Array<string>;
  csv: string;
};

type OneFile = { html: string };

type Opened =
  | { outcome: "read"; file: string; notes: Array<string> }
  | { outcome: "proposed"; file: string }
  | { outcome: "refused"; problem: Problem; has_two_readings: boolean };

/**
 * A part of a reply that may be refused while the rest stands.
 */
type OrProblem<T> = T | { error: Problem };

type Person = {
  name: string;
  /**
   * False where the name is only a letter that stands in for one.
   */
  named: boolean;
  label: string;
  /**
   * What to call them in an answer, so that it is read back.
   */
  written: string;
  time: Time;
  weight: string | null;
  carries_torch: boolean;
  trusts: Array<number> | null;
  start: Bank;
  goal: Bank;
};

type Plan = { total: Time; crossings: Array<Crossing> };

type PlanOrReason = Plan | { reason: string };

type PlayData = {
  start: Position;
  /**
   * By position. Null where the goal is out of reach.
   */
  remaining: Array<Time | null>;
  /**
   * By position. 0 at the goal, and where it is out of reach.
   */
  hints: Group[];
  rulings: Array<Ruling>;
  /**
   * By group: a place in `rulings`.
   */
  groups: Array<number>;
  status: Status;
  reason: string | null;
};

/**
 * Why there is no result.
 */
type Problem = {
  kind: string;
  message: string;
  help: string | null;
  /**
   * The puzzle field at fault, such as `people.1.time`.
   */
  field: string | null;
};

type ProofPart = string | { headings: [string, string, string, string]; rows: Array<Case> };

type Puzzle = {
  /**
   * The puzzle file, as JSON text.
   */
  file: string;
  title: string | null;
  source: string | null;
  unit: string;
  capacity: string;
  limit: Time | null;
  max_weight: string | null;
  min_group: number;
  apart: Array<[number, number]>;
  torch: Bank;
  people: Array<Person>;
  /**
   * Each rule as a sentence, starting with the capacity.
   */
  rules: Array<string>;
  plain: boolean;
  playable: boolean;
};

/**
 * Each route's reply.
 */
type Routes = {
  puzzle: Puzzle;
  form: FormVerdict;
  open: Opened;
  play: PlayData;
  watch: WatchData;
  explore: ExploreData;
  chance: ChanceData;
  check: CheckData;
  marks: MarksData;
  lesson: Lesson;
  page: OneFile;
  generate: Puzzle;
  level: Puzzle;
};

/**
 * A group's time, or why it may not cross.
 */
type Ruling = { time: Time } | { reason: string };

type Run = {
  trials: number;
  /**
   * By bar.
   */
  counts: Array<number>;
  naive_or_better: number | null;
  in_time: number | null;
  dead_ends: number;
  best: BestWalk | null;
};

type SearchRun = {
  /**
   * For each turn, the position that is settled, and then those that it reaches.
   */
  turns: Array<Array<Found>>;
  /**
   * What the terms mean, which position goes next, and how a tie is broken.
   */
  rules: Array<string>;
  /**
   * For each turn, why its position was next.
   */
  sentences: Array<string>;
  /**
   * For each turn, the frontier after it, in order.
   */
  frontiers: Array<Array<Waiting>>;
  /**
   * The schedule that it ends with.
   */
  path: Array<Crossing>;
};

/**
 * Dijkstra's search and A*, on the graph of every legal move.
 */
type Searches = { graph: GraphData; runs: Array<SearchRun> };

/**
 * An exact time as the library prints it: "17", "1.5" or "100/3". A browser would round a JSON number.
 */
type Time = string;

type TreeData = {
  moves: MoveSet;
  /**
   * Set if only the schedules with this total or less are kept.
   */
  within: Time | null;
  only_fastest: boolean;
  /**
   * Each node before its children.
   */
  nodes: Array<TreeNode>;
  files: Files;
};

/**
 * Its depth, the group that crossed, the clock, whether it is on a fastest schedule, and why nothing follows.
 */
type TreeNode = [number, number, Time, boolean, Ending | null];

/**
 * A position on the frontier, and its time so far plus any estimate.
 */
type Waiting = [number, Time];

type WatchData = {
  status: Status;
  fastest: PlanOrReason;
  naive: PlanOrReason;
  naive_status: "found" | "none" | "not-searched";
  within_limit: WithinLimit | null;
  idea: Array<string>;
  /**
   * The idea, and then the proof in sentences.
   */
  explanation: Array<string>;
  /**
   * The proof, with any table kept as a table.
   */
  proof: Array<ProofPart>;
};

/**
 * The most who can make it in time, when not all can.
 */
type WithinLimit = { people: number; total: Time };
