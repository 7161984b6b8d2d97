/** Keeps the display on. Browsers offer this only over HTTPS or on localhost, and end it whenever the page is hidden. */
export function keepAwake(): void {
  if (!('wakeLock' in navigator)) return;
  let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
  const renew = () => {
    if (document.hidden) return;
    lock = lock.then((held) => (held?.released === false ? held : navigator.wakeLock.request().catch(() => null)));
  };
  renew();
  document.addEventListener('visibilitychange', renew);
  // Safari grants it only after a touch.
  addEventListener('pointerup', renew);
}
