const DRIFT_SECONDS = 0.25;

const positionAt = ({ duration }: HTMLVideoElement, now: number) => (((now / 1000) % duration) + duration) % duration;

/** A video plays by itself, and is set right when it strays from the clock, so that all outputs show the same part. */
export function keepInStep(video: HTMLVideoElement, now: number): void {
  if (!video.autoplay || video.seeking || !Number.isFinite(video.duration)) return;
  const apart = Math.abs(video.currentTime - positionAt(video, now));
  if (Math.min(apart, video.duration - apart) > DRIFT_SECONDS) video.currentTime = positionAt(video, now);
}

/** For hosts that step from frame to frame: stops the video for good, and resolves once it shows this instant. */
export async function holdAt(video: HTMLVideoElement, now: number): Promise<void> {
  const next = (event: string) =>
    new Promise((resolve) => [event, 'error'].forEach((name) => video.addEventListener(name, resolve, { once: true })));
  video.autoplay = false;
  video.pause();
  if (!video.error && video.readyState < video.HAVE_METADATA) await next('loadedmetadata');
  if (video.error || !Number.isFinite(video.duration)) return;
  video.currentTime = positionAt(video, now);
  await next('seeked');
}
