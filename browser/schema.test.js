// The JSON Schema, in a real validator: it accepts all that the reader does, and catches the usual slips.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import Ajv from "ajv/dist/2020.js";
import { BINARY, torchbridge } from "./harness.js";

const isValid = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(torchbridge("schema")));

const VALUES = [
  ...[null, true, false, 0, 1, 2.5, 1e3, -1, [], {}],
  ...["", "Ann", "3", " +3 ", "0.3e1", "6/2", ".5", "１２", "90s", "1h30", "1:30", "2 min.", "60 kg", "-1"],
  ...["UNLIMITED", " Far", "near", "Minutes", "hrs", "S", "Yes", "n", "0", [["A", "B"]], [[1, "2"]], [["A"]]],
];
const PUZZLE_KEYS = ["$schema", "title", "source", "unit", "capacity", "limit", "max_weight", "apart", "torch"];
const PERSON_KEYS = ["name", "time", "weight", "carries_torch", "start", "goal"];

test("the schema accepts every puzzle that the reader does", () => {
  const people = [1, 2].map((time) => ({ time, weight: 1 }));
  const puzzles = VALUES.flatMap((value) => [
    [value],
    { people: value },
    ...PUZZLE_KEYS.map((key) => ({ people, [key]: value })),
    ...PERSON_KEYS.map((key) => ({ people: [{ time: 1, [key]: value }] })),
  ]);
  const lines = puzzles.map((puzzle) => JSON.stringify({ puzzle })).join("\n");
  const replies = spawnSync(BINARY, ["batch"], { input: lines, encoding: "utf8" }).stdout.trim().split("\n");
  const read = puzzles.filter((_, index) => !("error" in JSON.parse(replies[index])));
  assert.ok(read.length > 150, `only ${read.length} were read`);
  assert.deepEqual(
    read.filter((puzzle) => !isValid(puzzle)),
    [],
  );
});

test("the schema accepts YAML's map of names to times", () => {
  assert.ok(isValid({ Ann: 1, Bob: "90s" }));
});

test("the schema catches the usual slips", () => {
  const slips = [
    {},
    { capacity: 3 },
    { peple: [1] },
    { people: [1], capcity: 3 },
    { people: [1], capacity: 0 },
    { people: [1], unit: "days" },
    { people: [-1] },
    { people: ["soon"] },
    [{ name: "Ann" }],
    [{ time: 1, start: "left" }],
  ];
  assert.deepEqual(
    slips.filter((slip) => isValid(slip)),
    [],
  );
});
