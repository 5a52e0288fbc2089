// The parts of the page that follow from the question: the menus, the boxes' names, the verdict.

import { contractOf, sortCards, wildCards } from "shanghai-rules";
import { LAY_OFF, ONE_MELD, used } from "./address.js";
import { capital, element, markWilds, short } from "./cards.js";
import { details, headline, reasons } from "./result.js";

export const part = (name) => document.getElementById(`ck-${name}`);

export function boxNames({ check, groups }, rules) {
  if (check === ONE_MELD) return ["Cards"];
  if (check === LAY_OFF) return ["On the table", "Your card"];
  const choices = rules?.contracts[check - 1] ? contractOf(rules, check).choices : [];
  const length = Math.max(1, used(groups), ...choices.map(({ slots }) => slots.length));
  return Array.from({ length }, (_, at) => `Meld ${at + 1}`);
}

export function drawRounds(check, rules) {
  const round = capital(rules?.words.round ?? "round");
  const options = (rules?.contracts ?? []).map((_, at) => {
    return new Option(`${round} ${at + 1}: ${contractOf(rules, at + 1).text}`, at + 1);
  });
  if (typeof check === "number" && !options[check - 1]) {
    options.push(new Option(`${round} ${check}${rules ? ": not in these rules" : ""}`, check));
  }
  const menu = part("round");
  update(menu, [menu[0].cloneNode(true), menu[1].cloneNode(true), ...options]);
  menu.value = check;
}

export function drawAnswer(found, { rules, link }, { check, names, add }) {
  const where = (at) => names.length > 1 && names[at] && element("b", {}, `${names[at]}: `);
  const context = { where, link, add, rules };
  const prompt = check === LAY_OFF ? "Give a meld, and your card" : "Tap or type some cards";
  const [outcome, text] = headline(found, prompt);
  const notes = reasons(found, context);
  // On a phone the menu is too narrow to show a whole contract.
  if (outcome === "empty" && typeof check === "number") {
    notes.push(element("p", {}, part("round").selectedOptions[0].text));
  }
  drawSummary(outcome, text, notes);
  part("details").replaceChildren(...(found.verdict ? details(found.verdict, context) : []));
}

/** Names the wild cards other than the joker, and marks them wherever they can be tapped. */
export function drawWilds(rules) {
  const wilds = rules ? wildCards(rules).filter((code) => code !== "JK") : [];
  const named = sortCards(wilds, { by: "rank" }).map(short);
  part("wilds").hidden = !wilds.length;
  part("wilds").textContent = `Wild, like jokers: ${named.join(" ")}`;
  markWilds(part("form"), wilds);
}

export function drawLoading(progress) {
  const { loaded, total } = progress ?? {};
  const size = total && `This needs Python, a download of ${(total / 1e6).toFixed(1)} MB.`;
  const bar = part("bar") ?? element("progress", { id: "ck-bar", "aria-label": "Download" });
  if (loaded < total) bar.value = loaded / total;
  else bar.removeAttribute("value");
  drawSummary("loading", "Reading the rules…", total ? [element("p", {}, size), bar] : []);
  part("details").replaceChildren();
}

function drawSummary(outcome, text, notes) {
  part("summary").dataset.outcome = outcome;
  update(part("summary"), [element("strong", {}, text), ...notes]);
}

// Putting back the same would close an open menu, or have a verdict read aloud again.
function update(holder, children) {
  const old = holder.children;
  if (old.length !== children.length || children.some((each, at) => !each.isEqualNode(old[at]))) {
    holder.replaceChildren(...children);
  }
}
