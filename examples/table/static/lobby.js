// The form that starts a game and hands out its links.
import { card } from "./cards.js";
import { $, fill, h, warn } from "./dom.js";

export async function openLobby() {
  const variants = await (await fetch("/variants")).json();
  const form = $("lobby").querySelector("form");
  const { people, variant, seats } = form.elements;
  fill("fan", ["10H", "JH", "QH", "KH", "JK"].map((code) => card(code)));
  variant.replaceChildren(...variants.map((rules, index) => new Option(rules.name, index)));
  variant.onchange = () => {
    const { min_players, max_players } = variants[variant.value].deal;
    seats.replaceChildren();
    for (let n = min_players; n <= max_players; n++) seats.add(new Option(n, n, false, n === 4));
  };
  variant.onchange();
  $("lobby").hidden = false;

  form.onsubmit = async (event) => {
    event.preventDefault();
    const names = people.value.split("\n").filter((name) => name.trim());
    const body = JSON.stringify({ variant: +variant.value, seats: +seats.value, people: names });
    const headers = { "Content-Type": "application/json" };
    const response = await fetch("/games", { method: "POST", headers, body }).catch(() => null);
    const answer = await response?.json().catch(() => null);
    if (!response?.ok) return warn(answer?.detail ?? "The server didn't answer. Try again.");
    warn(null);
    fill("links", answer.map(({ name, token }) => {
      const href = `${location.origin}/#${token}`;
      return h("li", {}, h("strong", {}, name), h("a", { href, target: "_blank" }, href));
    }));
    [form.hidden, $("invitations").hidden] = [true, false];
  };
}
