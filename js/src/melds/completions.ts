// The ways to finish one meld, each as an outline and the cards that could fill it.

import { facesOfRank } from "../cards/card.js";
import type { Cards, Rank } from "../generated/types.js";
import { repeated, without } from "../lists.js";
import type { Checked } from "../rules/checked.js";
import type { Slot } from "../rules/round.js";
import { outlineOf } from "./first.js";
import { fullestLayouts, openPlaces, type Layout } from "./layouts.js";
import { suits, type Group } from "./meld.js";
import type { Outline } from "./outline.js";
import { judge } from "./readings.js";
import { isPossible, NOTHING, requiring, type Recipe } from "./recipe.js";
import { repeatsIn } from "./runs.js";
import { ranksFor } from "./sets.js";
import { isPure } from "./slots.js";
import { isAllowed, longestRun, spansHolding } from "./spans.js";
import {
  anchorsOf,
  canBeWild,
  isNaturalInSet,
  mostWilds,
  naturalsOf,
  wildCardsOf,
  wildLimit,
} from "./wilds.js";

/** All the completions that have one outline. Whether the pack has their cards isn't yet asked. */
export interface Plan {
  readonly outline: Outline;
  readonly recipes: readonly Recipe[];
}

/** The plans for the completions that have just the slot's size. */
export function plansFor(group: Group, slot: Slot, rules: Checked): Plan[] {
  const [{ cards }, { kind, size }] = [group, slot];
  if (group.kind === kind && cards.length === size) {
    return judge(group, rules)
      .readings.filter((meld) => !slot.pure || isPure(meld, rules))
      .map((meld) => ({ outline: outlineOf(meld), recipes: [NOTHING] }));
  }
  if (!suits(anchorsOf(cards, rules), kind)) return [];
  const plans = (kind === "set" ? setPlans : runPlans)(cards, slot, rules);
  return plans.filter(({ recipes }) => recipes.length);
}

const setPlans = (cards: Cards, slot: Slot, rules: Checked): Plan[] =>
  ranksFor(cards, rules).map((rank) => ({
    outline: { rank, size: slot.size },
    recipes: setRecipes(cards, rank, slot, rules),
  }));

function runPlans(cards: Cards, slot: Slot, rules: Checked): Plan[] {
  const anchors = anchorsOf(cards, rules);
  if (slot.size > longestRun(rules) || repeatsIn(anchors, slot.size).length) return [];
  return spansHolding(anchors, slot.size)
    .filter((span) => isAllowed(span, rules))
    .map((span) => ({
      outline: span,
      recipes: fullestLayouts(cards, span, rules).flatMap((layout) =>
        runRecipes({ cards, layout, faces: naturalsOf(span, rules) }, slot, rules),
      ),
    }));
}

const mostWildsIn = ({ kind, size, pure }: Slot, rules: Checked): number =>
  pure ? 0 : mostWilds(kind, size, rules);

function setRecipes(cards: Cards, rank: Rank, slot: Slot, rules: Checked): Recipe[] {
  const held = cards.filter((card) => isNaturalInSet(card, rank, rules));
  const mayRepeat = !slot.pure && !rules.melds.distinct_suits;
  if (!mayRepeat && (slot.size > 4 || repeated(held).length)) return [];
  const faces = facesOfRank(rank).filter((card) => isNaturalInSet(card, rank, rules));
  const recipe = {
    required: [],
    lacking: slot.size - cards.length,
    naturals: mayRepeat ? faces : without(faces, held),
    mayRepeat,
    wilds: without(wildCardsOf(rules), faces),
    roomForWilds: mostWildsIn(slot, rules) - (cards.length - held.length),
  };
  return [recipe].filter(isPossible);
}

/** A run that is begun. Those of its `cards` that aren't in the `layout` are wild. */
interface Begun {
  readonly cards: Cards;
  readonly layout: Layout;
  /** The card that may be added as natural in each place, or null where none may. */
  readonly faces: Layout;
}

/** A recipe for each choice of the places that may be wild. The other places must be natural. */
export function runRecipes({ cards, layout, faces }: Begun, slot: Slot, rules: Checked): Recipe[] {
  const open = openPlaces(layout);
  const heldWilds = cards.length - (slot.size - open.length);
  const facesAt = (places: number[]): Cards =>
    places.map((at) => faces[at]).filter((card) => !!card);
  return spacedOut(open, rules.melds.wild_gap)
    .filter((mayBeWild) => open.every((at) => faces[at] ?? mayBeWild.includes(at)))
    .map((mayBeWild) => ({
      required: facesAt(without(open, mayBeWild)),
      lacking: mayBeWild.length - heldWilds,
      naturals: facesAt(mayBeWild),
      mayRepeat: false,
      wilds: wildCardsOf(rules),
      roomForWilds: Math.min(mostWildsIn(slot, rules), mayBeWild.length) - heldWilds,
    }))
    .filter(isPossible)
    .flatMap((recipe) => anchored(recipe, cards, rules));
}

/** Every choice of places that are more than `gap` apart, and that no other place could join. */
function spacedOut(places: number[], gap: number): number[][] {
  const [lowest] = places;
  if (!gap || lowest === undefined) return [places];
  return places
    .filter((at) => at <= lowest + gap)
    .flatMap((at) => {
      const beyond = places.filter((next) => next > at + gap);
      return spacedOut(beyond, gap).map((rest) => [at, ...rest]);
    });
}

/** The recipe, or if it could leave a run without the anchor that it needs, one for each anchor. */
function anchored(recipe: Recipe, held: Cards, rules: Checked): Recipe[] {
  const { required, lacking, naturals, roomForWilds } = recipe;
  const anchors = anchorsOf(naturals, rules);
  const isSafe =
    wildLimit("run", rules) === "any" ||
    naturals.length - anchors.length + roomForWilds < lacking ||
    [...held, ...required].some((card) => !canBeWild(card, rules));
  if (isSafe) return [recipe];
  return lacking ? anchors.map((anchor) => requiring(anchor, recipe)) : [];
}
