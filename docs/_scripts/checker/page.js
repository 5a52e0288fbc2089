// The checker's state and what changes it. It knows no rule: the package answers every question.

import { LAY_OFF, readAddress, writeAddress } from "./address.js";
import { answer } from "./answer.js";
import { boxesIn } from "./boxes.js";
import { readChecked, writeChecked } from "./checked.js";
import { drawKeypad } from "./keypad.js";
import { builtIn, fileReader, ofFile } from "./rules.js";
import { boxNames, drawAnswer, drawLoading, drawRounds, drawWilds, part } from "./view.js";

const HOUSE = "house";

let question;
let table; // its rules, as rules.js gives them, or null while Python reads them
let progress = null; // of Python's download
let names; // of the boxes
let active = 0; // the box that the keypad types into
let setAside = [];
let addressTimer;

const boxes = boxesIn(part("boxes"), { onPick: pick, onText: setText });
const readFile = fileReader((news) => {
  progress = news;
  if (!table) drawLoading(progress);
});

function draw() {
  const { check, groups } = question;
  names = boxNames(question, table?.rules);
  const texts = names.map((_, at) => groups[at] ?? "");
  const found = answer(texts, check, table?.rules);
  found.errors.unshift(...(table?.errors ?? []));
  drawRounds(check, table?.rules);
  boxes.draw(names, texts, found);
  pick(active);
  part("rules").setAttribute("aria-invalid", Boolean(table?.bad));
  if (table?.bad) part("house").open = true;
  if (table) drawAnswer(found, table, { check, names, add: addOffered });
  else drawLoading(progress);
  drawWilds(table?.rules);
  const name = question.rules !== null && table?.rules?.name;
  part("variant").querySelector(`[value=${HOUSE}]`).text = name || "House rules";
}

async function takeRules() {
  const { variant, rules: text } = question;
  part("house").hidden = text === null;
  part("variant").value = text === null ? variant : HOUSE;
  table = text === null ? builtIn(variant) : ofFile(readChecked(question.checked, text), text);
  draw();
  if (table) return;
  const read = await readFile(text);
  progress = null;
  if (question.rules !== text) return; // it has been changed meanwhile
  table = read;
  change({ checked: read.rules && writeChecked(read.rules, text) });
}

function pick(at) {
  active = Math.min(at, names.length - 1);
  boxes.choose(active);
  part("keypad").setAttribute("aria-label", `Keypad for ${names[active]}`);
}

function setText(at, text) {
  active = at;
  change({ groups: Object.assign([...question.groups], { [at]: text }) });
}

function add(code, at) {
  const holdsOne = question.check === LAY_OFF && at === 1;
  setText(at, holdsOne ? code : `${question.groups[at] ?? ""} ${code}`.trim());
}

function addTapped(code) {
  add(code, active);
  boxes.reveal(active);
}

function addOffered(code, at) {
  part("details").focus({ preventScroll: true }); // this button is about to go
  add(code, at);
}

function change(changes) {
  question = { ...question, ...changes };
  part("copy").textContent = "Copy link";
  // Safari refuses a page that rewrites its address at every keystroke.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(saveAddress, 300);
  if ("rules" in changes) takeRules();
  else draw();
}

function saveAddress() {
  clearTimeout(addressTimer);
  history.replaceState(null, "", writeAddress(question));
}

function open(linked) {
  clearTimeout(addressTimer);
  [question, active, setAside] = [linked, 0, []];
  if (question.rules !== null) part("rules").value = question.rules;
  takeRules();
}

part("variant").addEventListener("change", ({ target: { value } }) => {
  part("house").open = true;
  change(value === HOUSE ? { rules: part("rules").value } : { variant: value, rules: null });
});
part("rules").addEventListener("input", ({ target }) => change({ rules: target.value }));
part("round").addEventListener("change", ({ target: { value } }) => {
  // A lay-off's second box is for one card, so it and the other melds take turns to be set aside.
  const [first, ...others] = question.groups;
  const swaps = (value === LAY_OFF) !== (question.check === LAY_OFF);
  const groups = [first ?? "", ...(swaps ? setAside : others)];
  if (swaps) setAside = others;
  change({ check: /^\d/.test(value) ? Number(value) : value, groups });
});
part("clear").addEventListener("click", () => {
  active = 0;
  change({ groups: [] });
});
part("copy").addEventListener("click", async ({ target }) => {
  saveAddress();
  try {
    await navigator.clipboard.writeText(location.href);
    target.textContent = "Copied";
  } catch {
    target.textContent = "Copy it from the address bar"; // as on a site without HTTPS
  }
});
// So that Back returns to the latest cards.
addEventListener("click", ({ target }) => target.closest("a") && saveAddress());
addEventListener("hashchange", () => {
  const linked = readAddress(location.hash);
  if (linked) open(linked);
  else saveAddress(); // a link within the page has taken the question's place
});

drawKeypad(part("keypad"), addTapped, () => drawWilds(table?.rules));
open(readAddress(location.hash) ?? readAddress("cards="));
part("absent").hidden = true;
part("form").hidden = false;
