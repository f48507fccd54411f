// The few types that the modules share. What the library sends them is in replies.d.ts.

type Point = [x: number, y: number];

/** A bit for each member, by place in the puzzle. */
type Group = number;
/** Twice the group on the far bank, plus one if the torch is there. */
type Position = number;
type Bank = "near" | "far";
type Direction = "over" | "back";
type MoveSet = "regular" | "any";
type Status = "optimal" | "feasible" | "over-limit" | "impossible";

/** The replies that the one-file page holds. */
type Views = Pick<Routes, keyof EmbeddedViews>;
