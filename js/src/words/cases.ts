/** A refusal's sentences as entries of a catalogue, each under the key "KEY.CASE". */
export const cases = (key: string, sentences: Record<string, string>): Record<string, string> =>
  Object.fromEntries(Object.entries(sentences).map(([name, text]) => [`${key}.${name}`, text]));
