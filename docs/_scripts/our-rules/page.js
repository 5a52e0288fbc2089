// The state of "Our rules" and what changes it. It knows no rule: Python judges and writes.

import { ONE_MELD, writeAddress as checkerAddress } from "../checker/address.js";
import { element } from "../checker/cards.js";
import { writeChecked } from "../checker/checked.js";
import { connect } from "../python/client.js";
import { BrokenAddress, readAddress, readFileAddress, writeAddress } from "./address.js";
import { answerTo } from "./answers.js";
import { button } from "./fields.js";
import { formIn } from "./form.js";
import { keep, kept } from "./keeping.js";
import { listenForFiles } from "./opening.js";

const QUESTIONS = "questions";
const FILE = "file";
const SCRIPT = document.currentScript.src;

const part = (name) => document.getElementById(`or-${name}`);
const tabs = [...part("tabs").children];

let answers = kept("localStorage", "last") ?? { base: "may-i", changes: {} };
// The entries of the browser's history that share one `draft` all show its latest answers.
let draft;
let ruleToShow;
let view = QUESTIONS; // or "rulebook", "sheet" or FILE
let asking = false;
let timer;

const form = formIn(part("form"), () => answers, change);
const call = connect(new URL("../checker/runtime/", SCRIPT), drawProgress, {
  archive: new URL("python.zip", SCRIPT),
  module: "docs._ext.our_rules.answering",
});

function change(next) {
  answers = next;
  keep("localStorage", "last", answers);
  keep("sessionStorage", draft, answers);
  part("broken").hidden = true;
  form.draw();
  part("page").ariaBusy = true;
  // Safari refuses a page that rewrites its address at every keystroke.
  clearTimeout(timer);
  timer = setTimeout(() => {
    saveAddress();
    ask();
  }, 300);
}

function saveAddress(how = "replaceState") {
  // A broken link stays in the address bar, where it can be mended.
  if (part("broken").hidden) history[how]({ view, draft }, "", writeAddress(answers));
}

function show(chosen) {
  view = part("page").dataset.view = chosen;
  for (const tab of tabs) tab.ariaPressed = tab.value === view;
  part("questions").hidden = view !== QUESTIONS;
  part("tools").hidden = true;
  part("paper").replaceChildren(view === QUESTIONS ? "" : "One moment…");
  part("copy").textContent = "Copy link to share";
  ask();
}

// One question at a time, and only the answer to the latest is drawn.
async function ask() {
  if (asking) return;
  asking = part("page").ariaBusy = true;
  const [asked, seen] = [answers, view];
  try {
    const params = { base: asked.base, changes: asked.changes };
    const { notes, file, rules, words } = await call("judge", params);
    const paper = file && seen !== QUESTIONS && seen !== FILE ? await call(seen, params) : null;
    asking = false;
    if (asked !== answers || seen !== view) return ask();
    form.drawNotes(notes);
    form.drawWords(words);
    drawVerdict(notes, file);
    if (view !== QUESTIONS) drawPaper(notes, file, paper, rules);
  } catch (error) {
    asking = false;
    const again = button("or-again", "Try again", () => {
      drawStatus("loading", "Getting ready…");
      ask();
    });
    const text = "Your answers are kept, but we couldn't check them";
    drawStatus("bad", `${text}: ${error.message.trim().split("\n").at(-1)}.`, again);
    part("paper").replaceChildren();
  }
  part("page").ariaBusy = false;
}

function drawStatus(outcome, text, ...more) {
  part("status").dataset.outcome = outcome;
  // Putting back the same words would have them read aloud again.
  if (part("said").textContent !== text) part("said").textContent = text;
  part("more").replaceChildren(...more);
}

function drawProgress({ loaded, total }) {
  const bar =
    part("progress") ?? element("progress", { id: "or-progress", "aria-label": "Download" });
  if (loaded < total) bar.value = loaded / total;
  else bar.removeAttribute("value");
  drawStatus("loading", `Getting ready: a download of ${Math.round(total / 1e6)} MB.`, bar);
}

function drawVerdict(notes, file) {
  if (!part("broken").hidden) return drawStatus("bad", "These are not the link's rules.");
  if (!notes.length) return drawStatus("good", "These rules can be played.");
  const why = button("or-why", "Show me why", () => {
    const { keys } = notes[0];
    choose(QUESTIONS);
    form.focusOn(Object.keys(answers.changes).findLast((key) => keys.includes(key)) ?? keys[0]);
  });
  drawStatus("bad", `These rules can't ${file ? "always " : ""}be played.`, why);
}

function drawPaper(notes, file, paper, rules) {
  const said = notes.map(({ text }) => element("p", {}, text));
  part("paper").replaceChildren(element("div", { class: "or-notes" }, ...said));
  if (!file) return;
  // The only markup that this page takes in. Python has escaped the player's words in it.
  if (paper) part("paper").insertAdjacentHTML("beforeend", paper);
  else part("paper").append(element("pre", {}, file));
  const name = answerTo("name", answers).match(/[\p{L}\p{N}]+/gu) ?? ["rules"];
  part("save").download = `${name.join("-").toLowerCase()}.toml`;
  part("save").href = `data:application/toml;charset=utf-8,${encodeURIComponent(file)}`;
  const checked = writeChecked(rules, file);
  part("checker").hash = checkerAddress({ rules: file, checked, check: ONE_MELD, groups: [] });
  part("link").value = new URL(writeAddress(answers), location.href);
  part("link").hidden = true;
  part("tools").hidden = false;
  document.getElementById(ruleToShow)?.scrollIntoView({ behavior: "instant" });
  ruleToShow = null;
}

function choose(chosen) {
  const isNew = chosen !== view;
  show(chosen);
  saveAddress(isNew ? "pushState" : "replaceState");
  part("page").scrollIntoView({ behavior: "instant" });
}

/** Shows other answers than the present ones, which Back then returns to. */
function begin(others, chosen, how) {
  [answers, draft] = [others, String(Math.random())];
  keep("sessionStorage", draft, answers);
  part("broken").hidden = true;
  form.forget();
  form.draw();
  show(chosen);
  saveAddress(how);
}

function breakWith(reason) {
  part("broken").textContent =
    `This link is broken, so its rules aren't shown. ${reason} ` +
    "Ask for the link again, or answer the questions below.";
  part("broken").hidden = false;
  draft ??= String(Math.random());
  form.draw();
  show(QUESTIONS);
}

async function read(file) {
  try {
    return await call("open", { file });
  } catch (error) {
    return { faults: [`We couldn't read the file: ${error.message.trim().split("\n").at(-1)}.`] };
  }
}

async function openFile(file) {
  const { answers: found, faults = [] } = await read(file);
  if (found) {
    begin(found, QUESTIONS, "pushState");
    change(found);
  }
  return faults;
}

async function openLinkedFile({ file, rule = "" }) {
  part("page").ariaBusy = true;
  part("questions").hidden = true;
  const { answers: found, faults } = await read(file);
  if (!found) return breakWith(faults[0]);
  ruleToShow = rule.replaceAll(".", "-");
  begin(found, "rulebook");
}

/** Takes up a new address, and tells whether it was meant to hold rules. */
function openAddress() {
  try {
    const file = readFileAddress(location.hash);
    const linked = file ?? readAddress(location.hash);
    if (file) openLinkedFile(file);
    else if (linked) begin(linked, history.state?.view ?? "rulebook");
    return Boolean(linked);
  } catch (error) {
    if (!(error instanceof BrokenAddress)) throw error;
    breakWith(`${error.message}.`);
    return true;
  }
}

/** Returns to an entry of the history that this page made, and tells whether it could. */
function goBackTo(entry) {
  const latest = entry?.draft === draft ? answers : kept("sessionStorage", entry?.draft);
  if (!entry?.draft || !latest) return false;
  const changes = latest !== answers || entry.view !== view || !part("broken").hidden;
  [answers, draft] = [latest, entry.draft];
  part("broken").hidden = true;
  form.draw();
  if (changes) show(entry.view);
  saveAddress();
  return true;
}

listenForFiles(part, openFile);
part("onward").addEventListener("click", () => choose("rulebook"));
for (const tab of tabs) tab.addEventListener("click", () => choose(tab.value));
part("print").addEventListener("click", () => self.print());
part("copy").addEventListener("click", async ({ target }) => {
  try {
    await navigator.clipboard.writeText(part("link").value);
    target.textContent = "Copied";
  } catch {
    target.textContent = "Copy the link below"; // as on a site without HTTPS
    part("link").hidden = false;
    part("link").select();
  }
});
// So that Back returns to the latest answers.
addEventListener("click", ({ target }) => target.closest("a") && saveAddress());
addEventListener("popstate", ({ state }) => state && (goBackTo(state) || openAddress()));
addEventListener("hashchange", () => {
  // A link within the page takes the answers' place in the address, so they are put back.
  if (!history.state && !openAddress()) saveAddress();
});

if (!goBackTo(history.state) && !openAddress()) begin(answers, QUESTIONS);
part("absent").hidden = true;
part("page").hidden = false;
