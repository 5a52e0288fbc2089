// The checker's form. It knows no rule: every change goes to the library, and its answer is drawn.

import { readAddress, writeAddress } from "./address.js";
import { cardButton, element } from "./cards.js";
import { startEngine } from "./engine.js";
import { drawKeypad } from "./keypad.js";
import { capital, details, headline, reasons } from "./result.js";

const part = (name) => document.getElementById(`ck-${name}`);
const HOUSE = "house";

let form = readAddress(location.hash) ?? readAddress("cards=");
let active = 0; // the box that tapped cards go to
let melds = 1; // in the round's contract, as the library last said
let addressTimer;

const ask = startEngine({
  status: part("status"),
  bar: part("bar"),
  onAnswer: show,
  onStop: () => (part("form").hidden = true),
});

function question() {
  return { ...form, groups: form.groups.slice(0, form.round === null ? 1 : undefined) };
}

function saveAddress() {
  clearTimeout(addressTimer);
  history.replaceState(null, "", writeAddress(question()));
}

function check() {
  part("result").setAttribute("aria-busy", true);
  ask(question());
}

function changed() {
  part("copy").textContent = "Copy link";
  // Safari refuses a page that rewrites its address at every keystroke.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(saveAddress, 300);
  check();
}

function setGroup(at, text) {
  form.groups[at] = text;
  drawBoxes();
  changed();
}

function add(code, at = active) {
  active = at;
  setGroup(at, `${form.groups[at]} ${code}`.trim());
}

function newBox(at) {
  const input = element("input", {
    id: `ck-group-${at}`,
    type: "text",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    placeholder: at ? "" : "such as 7H 8H JK 10H",
  });
  input.addEventListener("input", () => setGroup(at, input.value));
  // Some browsers join pasted lines with nothing between them.
  input.addEventListener("paste", (event) => {
    event.preventDefault();
    const text = event.clipboardData.getData("text").replace(/[\r\n]+/g, " ");
    input.setRangeText(text, input.selectionStart, input.selectionEnd, "end");
    setGroup(at, input.value);
  });
  const pick = element("button", { type: "button", class: "ck-pick" });
  const box = element("div", { class: "ck-box" }, pick, input, element("div", { class: "ck-row" }));
  for (const type of ["click", "focusin"]) {
    box.addEventListener(type, () => {
      active = at;
      drawBoxes();
    });
  }
  return box;
}

// Boxes are kept rather than made anew, so that typing never loses the caret.
function drawBoxes() {
  const holder = part("boxes");
  const filled = form.groups.findLastIndex((text) => text.trim()) + 1;
  const count = form.round === null ? 1 : Math.max(melds, filled);
  while (holder.children.length > count) holder.lastChild.remove();
  while (holder.children.length < count) holder.append(newBox(holder.children.length));
  active = Math.min(active, count - 1);
  [...holder.children].forEach((box, at) => {
    const [pick, input] = box.children;
    const name = form.round === null ? "Cards" : `Meld ${at + 1}`;
    form.groups[at] ??= "";
    if (input.value !== form.groups[at]) input.value = form.groups[at];
    if (pick.textContent !== name) pick.textContent = name;
    pick.setAttribute("aria-pressed", at === active);
    input.setAttribute("aria-label", name);
    box.classList.toggle("ck-active", at === active);
  });
}

function drawHeld(box, at, { groups = [], errors = [], verdict }) {
  const [pick, input, held] = box.children;
  const codes = groups[at] ?? [];
  const faults = (verdict?.violations ?? []).filter(({ group }) => (group ?? at) === at);
  const buttons = codes.map((code, place) => {
    const button = cardButton(code, "Remove", () => {
      pick.focus({ preventScroll: true }); // this button is about to go
      setGroup(at, codes.filter((_, other) => other !== place).join(" "));
    });
    if (faults.some(({ cards }) => cards.includes(code))) {
      button.classList.add("ck-fault");
      button.setAttribute("aria-description", "breaks the rule");
    }
    return button;
  });
  held.replaceChildren(...buttons);
  input.setAttribute("aria-invalid", errors.some(({ group }) => group === at));
}

function drawRounds({ contracts, words }) {
  const select = part("round");
  if (contracts) {
    const names = contracts.map((each, at) => `${capital(words.round)} ${at + 1}: ${each}`);
    const shown = [...select.options].slice(1).map((option) => option.text);
    // Replacing the options would close a menu that is open.
    if (String(names) !== String(shown)) {
      select.replaceChildren(select[0], ...names.map((name, at) => new Option(name, at + 1)));
    }
  }
  select.value = form.round ?? "";
}

function show(asked, reply, pages) {
  melds = reply.melds ?? melds;
  drawRounds(reply);
  drawBoxes();
  [...part("boxes").children].forEach((box, at) => drawHeld(box, at, reply));

  const context = {
    add(code, at) {
      part("result").focus({ preventScroll: true }); // this button is about to go
      add(code, at);
    },
    where: (at) => asked.round !== null && at != null && element("b", {}, `Meld ${at + 1}: `),
    ruleLink(code) {
      const house = asked.rules !== null;
      const page = house ? pages[code] : `variants/${reply.variant}`;
      return new URL(`../../spec/${page}.html#${code.replaceAll(".", "-")}`, import.meta.url);
    },
  };
  const [outcome, text] = headline(reply);
  part("result").dataset.outcome = outcome;
  part("summary").replaceChildren(element("strong", {}, text), ...reasons(reply, context));
  part("details").replaceChildren(...details(reply, context));
  part("result").setAttribute("aria-busy", false);
  part("rules").setAttribute("aria-invalid", asked.rules !== null && !reply.contracts);
  if (asked.rules === null && reply.variant) part("variant").value = reply.variant;
}

function restore() {
  part("variant").value = form.rules === null ? form.variant : HOUSE;
  part("house").hidden = form.rules === null;
  if (form.rules !== null) part("rules").value = form.rules;
  drawBoxes();
  check();
}

part("variant").addEventListener("change", ({ target }) => {
  const house = target.value === HOUSE;
  form.rules = house ? part("rules").value : null;
  if (!house) form.variant = target.value;
  part("house").hidden = !house;
  changed();
});
part("rules").addEventListener("input", ({ target }) => {
  form.rules = target.value;
  changed();
});
part("round").addEventListener("change", ({ target }) => {
  form.round = target.value ? Number(target.value) : null;
  changed();
});
part("clear").addEventListener("click", () => {
  [form.groups, active] = [[""], 0];
  drawBoxes();
  changed();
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
addEventListener("hashchange", () => {
  const linked = readAddress(location.hash);
  if (!linked) return; // a link to a heading
  clearTimeout(addressTimer);
  [form, active] = [linked, 0];
  restore();
});

drawKeypad(part("keypad"), add);
part("form").hidden = false;
restore();
