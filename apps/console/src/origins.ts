export const isLoopback = (origin: string): boolean =>
  /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(origin).hostname);

/** The server's addresses, those that other machines can reach first. This page's own may be a proxy's. */
export function rankOrigins(listening: readonly string[]): string[] {
  const all = [...new Set([location.origin, ...listening])];
  return [...all.filter((origin) => !isLoopback(origin)), ...all.filter(isLoopback)];
}
