// A browser may have its storage turned off: a preference then lasts as long as the page.

export function recall(name: string): string | null {
  try {
    return localStorage.getItem(`dcdl.${name}`);
  } catch {
    return null;
  }
}

/** Tells whether the value will outlast the page. */
export function remember(name: string, value: string): boolean {
  try {
    localStorage.setItem(`dcdl.${name}`, value);
    return true;
  } catch {
    return false;
  }
}
