// The form that starts a game and hands out its links.
import { card } from "./cards.js";
import { $, fill, h, spendClick, warn } from "./dom.js";

// The server never shows a link twice, so the browser keeps those of the games dealt here.
const dealt = () => JSON.parse(localStorage.getItem("dealt")) ?? [];

function keep(games) {
  localStorage.setItem("dealt", JSON.stringify(games));
  drawLinks();
}

export async function openLobby() {
  const variants = await (await fetch("/variants")).json();
  const form = $("lobby").querySelector("form");
  const { people, variant, seats } = form.elements;
  fill("fan", ["10H", "JH", "QH", "KH", "JK"].map((code) => card(code)));
  variant.replaceChildren(...variants.map((rules, index) => new Option(rules.name, index)));
  let wanted = 4; // kept apart from the list, since other rules may not offer it
  seats.onchange = () => (wanted = +seats.value);
  variant.onchange = () => {
    const { min_players, max_players } = variants[variant.value].deal;
    seats.replaceChildren();
    for (let n = min_players; n <= max_players; n++) seats.add(new Option(n));
    seats.value = Math.min(Math.max(wanted, min_players), max_players);
  };
  variant.onchange();
  drawLinks();
  addEventListener("storage", drawLinks);
  $("lobby").hidden = false;

  form.onsubmit = async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = true;
    spendClick();
    const names = people.value.split("\n").filter((name) => name.trim());
    const body = JSON.stringify({ variant: +variant.value, seats: +seats.value, people: names });
    const headers = { "Content-Type": "application/json" };
    const response = await fetch("/games", { method: "POST", headers, body }).catch(() => null);
    const answer = await response?.json().catch(() => null);
    form.ariaBusy = null;
    if (!response?.ok) return warn(answer?.detail ?? "The server didn't answer. Try again.");
    warn(null);
    keep([{ rules: variants[variant.value].name, when: Date.now(), seats: answer }, ...dealt()]);
    $("invitations").focus();
  };
}

function drawLinks() {
  $("invitations").hidden = !dealt().length;
  fill("links", dealt().map(({ rules, when, seats }) => {
    const forget = () => {
      if (!confirm("Forget these links? They still work, but can't be shown again.")) return;
      keep(dealt().filter((game) => game.seats[0].token !== seats[0].token));
      $("lobby").querySelector("textarea").focus();
    };
    const date = new Date(when).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    return h("section", {},
      h("div", { className: "row" }, h("small", {}, `${rules} · ${date}`), h("button", { onclick: forget }, "Forget")),
      h("ul", {}, seats.map(link)));
  }));
}

function link({ name, token }) {
  const href = `${location.origin}/#${token}`;
  const anchor = h("a", { href, target: "_blank" }, href);
  const copy = async ({ target }) => {
    try {
      await navigator.clipboard.writeText(href);
      for (const button of document.querySelectorAll(".copy")) button.textContent = button === target ? "Copied" : "Copy";
    } catch {
      getSelection().selectAllChildren(anchor);
      warn("The browser wouldn't copy the link. It is selected for you to copy.");
    }
  };
  return h("li", { className: "row" },
    h("div", {}, h("strong", {}, name), anchor),
    h("button", { className: "copy", ariaLabel: `Copy ${name}’s link`, onclick: copy }, "Copy"));
}
