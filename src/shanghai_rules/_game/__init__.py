"""Actions, states, legality, chance, the step, scoring, views and events."""
