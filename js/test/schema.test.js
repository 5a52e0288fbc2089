import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { Ajv2020 } from "ajv/dist/2020.js";

import { MAY_I } from "../dist/index.js";

test("ajv's strict mode takes the schema", () => {
  const file = new URL("../../src/shanghai_rules/schema.json", import.meta.url);
  const isValid = new Ajv2020({ strict: true }).compile(JSON.parse(readFileSync(file, "utf8")));
  assert.ok(isValid(MAY_I));
  assert.ok(isValid({ type: "discard", player: 0, card: "KH" }));
  assert.ok(!isValid({ type: "discard", player: 0, card: "1H" }));
});
