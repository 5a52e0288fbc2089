// Finds the entries that answer a question. MiniSearch ranks them.

import MiniSearch from "minisearch";

// Shorter than the usual lists, which drop words of the game: "down", "out", "off" and "own".
const COMMON = new Set(
  `a am an and are as at be by can could do does for from has have how i if in is it its me my of on
  or our s should so t that the their them there they this to ve was we what when where which why
  will with would you your`.split(/\s+/),
);
const WORD = /[\p{L}\p{N}]+/gu;
const CARD = "(?:10|[2-9ajqk])[cdhs♣♦♥♠]?";
const CARDS = new RegExp(`\\b${CARD}(?:[-– ]${CARD}){2,}(?!\\w)`, "g");
const LONGEST_QUESTION = 300;
// A question that begins with "may I" isn't naming the variant.
const VARIANTS = {
  "Ten-round": /\b(ten|10)[- ]round\b/i,
  "May I?": /\b(in|under|for|play|playing) \W?may[- ]i\b|\bmay(-i\b| i\?| i rules)/i,
  Family: /\bfamily\b/i,
};
const NO_SUCH_RULE = "There is no such rule.";

const stemmer = new self.Stemmer();
const stems = new Map();

function stem(word) {
  if (!stems.has(word)) stems.set(word, stemmer.stemWord(word));
  return stems.get(word);
}

// Each three ranks in a row make a word, so that Q♠ K♠ A♠ 2♠ finds K-A-2.
function inThrees(cards) {
  const ranks = cards.match(/10|[2-9ajqk]/g);
  return ranks
    .slice(2)
    .map((_, at) => ranks.slice(at, at + 3).join(""))
    .join(" ");
}

function terms(text) {
  const words = text.toLowerCase().replace(CARDS, inThrees).match(WORD) ?? [];
  return words.filter((word) => !COMMON.has(word)).map(stem);
}

// A name with a dot or an underscore is no word of English, so it counts wherever it stands.
function names(question, { name }) {
  if (!name) return false;
  const found = question.toLowerCase().match(/[\w-]+(?:[._][\w-]+)+/g) ?? [];
  return name === question || found.some((each) => `.${each}`.endsWith(`.${name.toLowerCase()}`));
}

export function finder(entries) {
  const index = new MiniSearch({ fields: ["name", "title", "words", "text"], tokenize: terms });
  index.addAll(entries.map((entry, id) => ({ ...entry, id })));
  const isUnknown = (term) =>
    /^\D+$/.test(term) && !index.search(term, { tokenize: (whole) => [whole] }).length;
  const options = {
    boost: { title: 2, words: 3 },
    // Most who search are players, so the rules of the rulebooks count for more.
    boostDocument: (id) => (Object.keys(entries[id].rulebooks ?? {}).length ? 1.4 : 1),
    // A word that the site doesn't have may be unfinished, or misspelt.
    prefix: (term) => term.length > 2 && isUnknown(term),
    fuzzy: (term) => term.length > 3 && isUnknown(term) && 0.25,
  };

  return (question) => {
    const asked = question.slice(0, LONGEST_QUESTION);
    const ranked = index.search(asked, options).map((hit) => entries[hit.id]);
    const named = entries.filter((entry) => names(asked, entry));
    // A rule goes before an option of the same name.
    return [...new Set([...named.filter((entry) => entry.rulebooks), ...named, ...ranked])];
  };
}

/** What an entry says to the question: for the variant that it names, or for each that differs. */
export function excerpts({ text, variants }, question) {
  const asked = new Set(terms(question));
  const shared = (passage) => new Set(terms(passage).filter((term) => asked.has(term))).size;
  const best = (passages) => passages.toSorted((one, other) => shared(other) - shared(one))[0];
  if (!variants) return [{ passage: best(text) ?? "" }];

  const all = Object.keys(VARIANTS);
  const named = all.filter((variant) => VARIANTS[variant].test(question));
  const tellers = new Map();
  for (const variant of named.length ? named : all) {
    const passage = best(text.filter((_, at) => variants[at].includes(variant))) ?? NO_SUCH_RULE;
    tellers.set(passage, [...(tellers.get(passage) ?? []), variant]);
  }
  return [...tellers].map(([passage, names]) => ({
    passage,
    whose: names.length < all.length && names.join(" and "),
  }));
}
