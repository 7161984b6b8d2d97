/** A heading or a keyword, whatever its case, accents and punctuation: "Réponse (A)" is `reponsea`. */
export function nameKey(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** Finds a name from itself or from any of its other spellings. */
export function nameFinder<Name extends string>(
  spellings: Record<Name, readonly string[]>,
): (text: string) => Name | undefined {
  const names = Object.keys(spellings) as Name[];
  const byKey = new Map(names.flatMap((name) => [name, ...spellings[name]].map((text) => [nameKey(text), name])));
  return (text) => byKey.get(nameKey(text));
}
