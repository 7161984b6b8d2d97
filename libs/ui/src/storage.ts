// A browser may have its storage turned off: a preference then lasts as long as the page.

export function recall(name: string): string | null {
  try {
    return localStorage.getItem(`dcdl.${name}`);
  } catch {
    return null;
  }
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(`dcdl.${name}`, value);
  } catch {
    // The page keeps its own copy.
  }
}
