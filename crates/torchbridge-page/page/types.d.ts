// What src/web/views sends to the page, and the few types that the modules share.

type Point = [x: number, y: number];

/** An exact number as the library prints it: "17", "1.5" or "100/3". */
type Time = string;
/** A bit for each member, by place in the puzzle. */
type Group = number;
/** Twice the group on the far bank, plus one if the torch is there. */
type Position = number;
type Bank = "near" | "far";
type Direction = "over" | "back";
type MoveSet = "regular" | "any";
type Status = "optimal" | "over-limit" | "impossible";

interface Problem {
  kind: string;
  message: string;
  help: string | null;
  field: string | null;
}
type OrProblem<T> = T | { error: Problem };

interface Person {
  name: string;
  /** False where the name is only a letter that stands in for one. */
  named: boolean;
  label: string;
  time: Time;
  weight: string | null;
  carries_torch: boolean;
  start: Bank;
  goal: Bank;
}

interface Puzzle {
  /** The puzzle file, as JSON text. */
  file: string;
  title: string | null;
  source: string | null;
  unit: string;
  capacity: string;
  limit: Time | null;
  max_weight: string | null;
  apart: [number, number][];
  torch: Bank;
  people: Person[];
  plain: boolean;
  playable: boolean;
}

type Ruling = { time: Time } | { reason: string };

interface PlayData {
  start: Position;
  /** By position. Null where the goal is out of reach. */
  remaining: (Time | null)[];
  /** By position. 0 at the goal, and where it is out of reach. */
  hints: Group[];
  rulings: Ruling[];
  /** By group: a place in `rulings`. */
  groups: number[];
  status: Status;
  reason: string | null;
}

interface Crossing {
  direction: Direction;
  people: number[];
  time: Time;
  elapsed: Time;
}

interface Plan {
  total: Time;
  crossings: Crossing[];
}

interface WatchData {
  status: Status;
  fastest: Plan | { reason: string };
  naive: Plan | { reason: string };
  within_limit: { people: number; total: Time } | null;
  explanation: string[];
}

type Leaf = "finished" | "dead-end" | null;
type Files = Record<string, OrProblem<string>>;

interface TreeData {
  moves: MoveSet;
  within: Time | null;
  only_fastest: boolean;
  /** Each node before its children. */
  nodes: [depth: number, group: Group, elapsed: Time, optimal: boolean, leaf: Leaf][];
  files: Files;
}

interface GraphData {
  moves: MoveSet;
  only_fastest: boolean;
  /** Breadth first from the start. */
  nodes: { position: Position; remaining: Time | null; optimal: boolean; finished: boolean }[];
  edges: { from: number; to: number; group: Group; time: Time; optimal: boolean }[];
  files: Files;
}

interface Bar {
  from: Time;
  to: Time;
  middle: number;
  /** Null where the exact odds are out of reach. */
  share: number | null;
  /** The exact fraction, for a bar with one total. */
  probability: string | null;
}

interface Run {
  trials: number;
  /** By bar. */
  counts: number[];
  naive_or_better: number | null;
  dead_ends: number;
  best: { trial: number; total: Time } | null;
}

interface ChanceData {
  moves: MoveSet;
  seed: string;
  optimum: Time | null;
  naive: Time | null;
  /** The chance of a total no worse than the naive plan's. */
  naive_or_better: number | null;
  expected_trials: string | null;
  bar_width: number;
  bars: Bar[];
  runs: Run[];
}

interface Views {
  play: PlayData;
  watch: WatchData;
  explore: { tree: OrProblem<TreeData>; graph: OrProblem<GraphData> };
  chance: ChanceData;
}

interface Routes extends Views {
  puzzle: Puzzle;
  generate: Puzzle;
  page: { html: string };
}

/** What the HTML itself holds: examples if it is served, and every view if it is one file. */
interface Embedded {
  puzzle: Puzzle;
  examples?: Puzzle[];
  views?: { [Name in keyof Views]: OrProblem<Views[Name]> };
}
