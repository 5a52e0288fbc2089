// What the player is asked, and what each button says.
import { symbol } from "./cards.js";

export const isTimed = ({ clock, moves }) => Boolean(clock && moves.length);

export function label(move, { hand, offer, phase, rules }) {
  switch (move.type) {
    case "draw-stock": return "Draw from the stock";
    case "draw-discard": return `Take ${symbol(offer)}`;
    case "buy": return rules.words.buy;
    case "call-shanghai": return "Shanghai!";
    case "lay-down": return "Lay down";
    case "lay-meld": return `Lay ${move.meld.cards.map(symbol).join(" ")}`;
    case "discard": return move.shanghai ? "Discard: Shanghai!" : `Discard ${symbol(move.card)}`;
    case "pass": return phase === "play" ? `Pass and keep ${hand.map(symbol).join(" ")}` : "Pass";
    default: return move.type;
  }
}

export function prompt({ view, names, moves, reply, choices, why_pass }, { trays }) {
  if (view.is_over) return `The game goes to ${view.winners.map((seat) => names[seat]).join(" and ")}!`;
  const dealer = view.to_act === view.seat ? "You deal" : `${names[view.to_act]} deals`;
  if (view.hands) return `That is the end of ${view.rules.words.round} ${view.round}. ${dealer} next.`;
  if (why_pass) return why_pass;
  if (reply) return reply.type === "pass" ? "You passed." : "Your claim is in.";
  const from = view.discarded_by.at(-1) ?? view.seat;
  const offer = `${from === view.seat ? "the" : `${names[from]}’s`} ${symbol(view.offer ?? "")}`;
  if (!moves.length && (view.phase === "buy" || view.phase === "shanghai")) return `Does anyone want ${offer}?`;
  if (!moves.length && view.to_act !== view.seat) return `It is ${names[view.turn]}’s turn.`;
  return {
    draw: "Your turn. Draw a card.",
    buy: view.turn === view.seat ? `You are asked first. Do you want ${offer} too?` : `Do you want ${offer}?`,
    shanghai: `Tap a glowing meld to call on ${offer}.`,
    play: trays.length ? "Pick cards for a meld, or one to discard."
      : choices.length ? "Choose what to build, or pick a card to discard."
      : "Pick a card to play or discard.",
  }[view.phase];
}
