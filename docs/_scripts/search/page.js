// The search page: the question in the address, and its results.

import { element } from "../checker/cards.js";
import { excerpts, finder } from "./finder.js";

const SHOWN = 20;

function result(entry, question) {
  const { url, title, name, within, rulebooks } = entry;
  const place = rulebooks ? ["Rule ", element("code", {}, name)] : [within];
  const books = Object.entries(rulebooks ?? {}).map(([book, href]) => element("a", { href }, book));
  return element(
    "li",
    {},
    element("a", { href: url }, title),
    element("small", {}, ...place),
    ...excerpts(entry, question).map(({ whose, passage }) =>
      element("p", {}, whose && element("b", {}, `${whose}: `), passage),
    ),
    books.length && element("div", {}, "In your rulebook:", ...books),
  );
}

function status(count) {
  if (count > SHOWN) return `The best ${SHOWN} of ${count} results.`;
  if (count) return count === 1 ? "1 result." : `${count} results.`;
  return "Nothing was found. Try other words, or a rule's ID such as run.ace.";
}

const box = document.getElementById("search-form").elements.q;
const question = new self.URLSearchParams(location.search).get("q")?.trim();
if (question) {
  const found = finder(self.searchEntries)(question);
  const results = found.slice(0, SHOWN).map((entry) => result(entry, question));
  box.value = question;
  document.getElementById("search-found").append(...results);
  document.getElementById("search-status").textContent = status(found.length);
} else {
  box.focus();
}
