/** Whether the server at `origin` would take a page now. A standby would not, nor a proxy with nothing behind it. */
export async function isServing(origin: string, signal: AbortSignal): Promise<boolean> {
  try {
    const response = await fetch(`${origin}/api/health`, { signal, cache: 'no-store' });
    return response.ok && ((await response.json()) as { duty?: string }).duty !== 'standby';
  } catch {
    return false;
  }
}
