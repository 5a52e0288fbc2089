// The question, as the fragment of the page's URL. A fragment has room for a whole rules file.

const MOST_GROUPS = 12;

export function readAddress(fragment) {
  const params = new URLSearchParams(fragment.replace(/^#/, ""));
  if (!["variant", "rules", "round", "cards"].some((key) => params.has(key))) return null;
  const round = params.get("round") ?? "";
  const groups = params.getAll("cards").slice(0, MOST_GROUPS);
  return {
    variant: params.get("variant") ?? "may-i",
    rules: params.get("rules"),
    round: /^\d{1,9}$/.test(round) ? Number(round) : null,
    groups: groups.length ? groups : [""],
  };
}

export function writeAddress({ variant, rules, round, groups }) {
  const params = new URLSearchParams(rules === null ? { variant } : { rules });
  if (round !== null) params.set("round", round);
  const used = groups.findLastIndex((text) => text.trim()) + 1;
  for (const text of groups.slice(0, used)) params.append("cards", text);
  return `#${params}`;
}
