// A whole game from Node, with shanghai-rules on the PATH: node examples/play_from_node.mjs [SEED]

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const server = spawn("shanghai-rules", ["serve"], { stdio: ["pipe", "pipe", "inherit"] });
const answers = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
let id = 0;

// Answers come in the order of their requests, so the next line is this call's.
async function call(method, params) {
  server.stdin.write(JSON.stringify({ jsonrpc: "2.0", id: ++id, method, params }) + "\n");
  const { value: line, done } = await answers.next();
  if (done) throw new Error("shanghai-rules serve has stopped.");
  const { result, error } = JSON.parse(line);
  if (error) throw Object.assign(new Error(error.message), error.data);
  return result;
}

const names = ["North", "East", "South", "West"];
const worthTelling = new Set(["laid-down", "round-ended", "game-ended"]);
const seed = process.argv[2];

let state = await call("new_game", { rules: "may-i", players: names.length, seed });
while (!state.is_over) {
  // An app would send this seat its view, and wait for one of its `legal_actions`.
  const view = await call("view", { state, seat: state.to_act });
  const action = await call("bots.greedy", { view, seed });
  const step = await call("transition", { state, action });
  for (const event of step.spectator_events) {
    if (worthTelling.has(event.type)) {
      console.log(await call("describe", { value: event, game: state, names }));
    }
  }
  state = step.state;
}

for (const [seat, name] of names.entries()) {
  console.log(name.padEnd(6) + String(state.totals[seat]).padStart(5));
}
server.stdin.end();
