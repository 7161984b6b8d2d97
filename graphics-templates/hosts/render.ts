// The page of `dcdl render`, which drives this compositor frame by frame.
import { bedOf, createCompositor, gameCues, recordingOf } from '@dcdl/graphics';
import type { GraphicName, Picture, Theme } from '@dcdl/protocol';

const compositor = document.body.appendChild(createCompositor());

/** The sounds of the picture that was just shown. */
function soundsOf(before: Picture | null, picture: Picture, only?: GraphicName) {
  const bed = bedOf(picture, only);
  return [...compositor.cues(), ...gameCues(before, picture, only), ...(bed ? [{ sound: 'bed', ...bed }] : [])];
}

/** In base 64: 32-bit samples, left and right in turn. */
async function samplesOf(sound: Parameters<typeof recordingOf>[0], theme: Theme, sampleRate: number): Promise<string> {
  const recording = await recordingOf(sound, theme, sampleRate);
  if (!recording) return '';
  const channels = [0, Math.min(1, recording.numberOfChannels - 1)].map((channel) => recording.getChannelData(channel));
  const samples = Float32Array.from({ length: 2 * recording.length }, (_, i) => channels[i % 2]?.[i >> 1] ?? 0);
  return btoa(Array.from(new Uint8Array(samples.buffer), (byte) => String.fromCharCode(byte)).join(''));
}

Object.assign(window, { compositor, soundsOf, samplesOf });
