// The state of "Our rules" and what changes it. It knows no rule: Python judges and writes.

import { ONE_MELD, writeAddress as checkerAddress } from "../checker/address.js";
import { element } from "../checker/cards.js";
import { connect } from "../python/client.js";
import { BrokenAddress, readAddress, writeAddress } from "./address.js";
import { answerTo } from "./answers.js";
import { button } from "./fields.js";
import { formIn } from "./form.js";

const QUESTIONS = "questions";
const FILE = "file";
const SCRIPT = document.currentScript.src;

const part = (name) => document.getElementById(`or-${name}`);
const tabs = [...part("tabs").children];

let answers = { base: "may-i", changes: {} };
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

function saveAddress() {
  // A broken link stays in the address bar, where it can be mended.
  if (part("broken").hidden) history.replaceState({ view }, "", writeAddress(answers));
}

function show(chosen) {
  view = part("page").dataset.view = chosen;
  for (const tab of tabs) tab.ariaPressed = tab.value === view;
  part("form").hidden = view !== QUESTIONS;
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
    const { notes, file } = await call("judge", asked);
    const paper = file && seen !== QUESTIONS && seen !== FILE ? await call(seen, asked) : null;
    asking = false;
    if (asked !== answers || seen !== view) return ask();
    form.drawNotes(notes);
    drawVerdict(notes, file);
    if (view !== QUESTIONS) drawPaper(notes, file, paper);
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

function drawPaper(notes, file, paper) {
  const said = notes.map(({ text }) => element("p", {}, text));
  part("paper").replaceChildren(element("div", { class: "or-notes" }, ...said));
  if (!file) return;
  // The only markup that this page takes in. Python has escaped the player's words in it.
  if (paper) part("paper").insertAdjacentHTML("beforeend", paper);
  else part("paper").append(element("pre", {}, file));
  const name = answerTo("name", answers).match(/[\p{L}\p{N}]+/gu) ?? ["rules"];
  part("save").download = `${name.join("-").toLowerCase()}.toml`;
  part("save").href = `data:application/toml;charset=utf-8,${encodeURIComponent(file)}`;
  part("checker").hash = checkerAddress({ rules: file, check: ONE_MELD, groups: [] });
  part("link").value = new URL(writeAddress(answers), location.href);
  part("link").hidden = true;
  part("tools").hidden = false;
}

function choose(chosen) {
  show(chosen);
  saveAddress();
  part("page").scrollIntoView({ behavior: "instant" });
}

/** Takes up the address, and tells whether it was meant to hold rules. */
function open() {
  try {
    const linked = readAddress(location.hash);
    if (!linked) return false;
    answers = linked;
    part("broken").hidden = true;
    show(history.state?.view ?? "rulebook");
  } catch (error) {
    if (!(error instanceof BrokenAddress)) throw error;
    part("broken").textContent =
      `This link is broken, so its rules aren't shown. ${error.message}. ` +
      "Ask for the link again, or answer the questions below.";
    part("broken").hidden = false;
    show(QUESTIONS);
  }
  return true;
}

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
addEventListener("hashchange", () => {
  if (open()) form.draw();
  else saveAddress(); // a link within the page has taken the answers' place
});

if (!open()) show(QUESTIONS);
form.draw();
part("absent").hidden = true;
part("page").hidden = false;
