const { CardError, MAY_I, validateMeld } = require("shanghai-rules");

test("a meld is judged", () => {
  expect(validateMeld(["AS", "2S", "3S", "4S"], MAY_I).violations[0].code).toBe("run.ace");
  expect(() => validateMeld("1S", MAY_I)).toThrow(CardError);
});
