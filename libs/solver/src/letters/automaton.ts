/** A state of a minimal word graph: words that end alike share their endings. */
export interface State {
  final: boolean;
  symbols: number[];
  next: State[];
  /** Its place among the graph's states, once it is complete. */
  id: number;
}

/**
 * The states of the smallest graph that spells `words`, the root first (Daciuk's method for sorted input).
 * The character codes of a word are its symbols.
 */
export function minimalGraph(words: Iterable<string>): State[] {
  const newState = (): State => ({ final: false, symbols: [], next: [], id: 0 });
  const root = newState();
  const states = [root];
  const known = new Map<string, State>();
  const path = [root];

  // No later word can pass through the path beyond `depth`, so each state there merges with its twin, if any.
  const closeBeyond = (depth: number) => {
    while (path.length > depth + 1) {
      const state = path.pop()!;
      const signature = `${+state.final}${state.next.map((next, i) => `${state.symbols[i]}:${next.id}`).join()}`;
      const twin = known.get(signature);
      const siblings = path.at(-1)!.next;
      if (twin) siblings[siblings.length - 1] = twin;
      else {
        state.id = states.push(state) - 1;
        known.set(signature, state);
      }
    }
  };

  let previous = '';
  for (const word of [...words].sort()) {
    let shared = 0;
    while (shared < word.length && word[shared] === previous[shared]) shared++;
    closeBeyond(shared);
    for (let i = shared; i < word.length; i++) {
      const state = newState();
      path[i]!.symbols.push(word.charCodeAt(i));
      path[i]!.next.push(state);
      path.push(state);
    }
    path.at(-1)!.final = true;
    previous = word;
  }
  closeBeyond(0);
  return states;
}

/** Where each state starts in a flat array, with the array's length last. */
export function layOut(states: readonly State[], sizeOf: (state: State) => number): number[] {
  const offsets = [0];
  for (const state of states) offsets.push(offsets.at(-1)! + sizeOf(state));
  return offsets;
}
