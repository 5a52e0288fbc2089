// The question, as the fragment of the page's URL. A fragment has room for a whole rules file.
//
// A question has a `variant`, the text of a file as `rules` or null, what Python made of that
// file as `checked` or null, and the text of each box as `groups`.
// Its `check` is ONE_MELD, LAY_OFF or the number of a round.

export const ONE_MELD = "";
export const LAY_OFF = "lay-off";

const KEYS = ["variant", "rules", "round", "cards", LAY_OFF];
const MOST_GROUPS = 12;

// People edit addresses, and write a name as it is said: "May I?".
const plain = (name) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .trim()
    .replace(/\.?\?*$/, "")
    .replace(/[\s_\u2010-\u2015-]+/g, "-");

export function readAddress(fragment) {
  const params = new URLSearchParams(fragment.replace(/^#/, ""));
  if (!KEYS.some((key) => params.has(key))) return null;
  const variant = plain(params.get("variant") ?? "may-i");
  const rules = { variant, rules: params.get("rules"), checked: params.get("checked") };
  const groups = params.getAll("cards").slice(0, MOST_GROUPS);
  if (params.has(LAY_OFF)) {
    return { ...rules, check: LAY_OFF, groups: [groups[0] ?? "", params.get(LAY_OFF)] };
  }
  const round = params.get("round") ?? "";
  return { ...rules, check: /^\d{1,9}$/.test(round) ? Number(round) : ONE_MELD, groups };
}

export function writeAddress({ variant, rules, checked, check, groups }) {
  const params = new URLSearchParams(rules === null ? { variant } : { rules });
  if (rules !== null && checked) params.set("checked", checked);
  const isRound = typeof check === "number";
  if (isRound) params.set("round", check);
  const melds = isRound ? groups : groups.slice(0, 1);
  for (const text of melds.slice(0, used(melds))) params.append("cards", text);
  if (check === LAY_OFF) params.set(LAY_OFF, groups[1] ?? "");
  return `#${params}`;
}

/** How many boxes there are up to the last that has anything in it. */
export function used(groups) {
  return groups.findLastIndex((text) => text?.trim()) + 1;
}
