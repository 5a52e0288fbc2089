import { contractProgress, describe, MAY_I, validateMeld } from "shanghai-rules";

console.log(validateMeld("A♠ 2♠ 3♠ 4♠", MAY_I).violations[0].code);
console.log(describe(contractProgress([["9S", "9D"], "5H 6H 8H"], MAY_I, 2)[1], MAY_I));
