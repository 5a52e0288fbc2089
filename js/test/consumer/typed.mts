import { MAY_I, validateMeld, type Meld } from "shanghai-rules";

const readings: readonly Meld[] = validateMeld("7H 8H JK 10H", MAY_I).readings;
console.log(readings.length);

for (const violation of validateMeld("A♠ 2♠ 3♠ 4♠", MAY_I).violations) {
  if (violation.code === "run.ace") {
    const ace: "high" | "low" | "either" = violation.params.ace;
    // @ts-expect-error: that param belongs to another code
    console.log(ace, violation.params.jokers);
  }
}
