import { createRequire } from 'node:module';
import type iconv from 'iconv-lite';

const MARKS = [
  { encoding: 'utf-32le', mark: [0xff, 0xfe, 0, 0] },
  { encoding: 'utf-32be', mark: [0, 0, 0xfe, 0xff] },
  { encoding: 'utf-16le', mark: [0xff, 0xfe] },
  { encoding: 'utf-16be', mark: [0xfe, 0xff] },
];

/** Windows, classic Mac, DOS and Latin-9. The first wins a tie. */
const LEGACY_ENCODINGS = ['windows-1252', 'macintosh', 'cp850', 'iso-8859-15'];

const SAMPLE_BYTES = 1 << 18;

/** A text file's content, without its byte order mark, in whichever usual encoding it was saved. */
export function decodeText(bytes: Uint8Array): string {
  const wide = MARKS.find(({ mark }) => mark.every((byte, i) => bytes[i] === byte))?.encoding ?? unmarkedUtf16(bytes);
  if (wide) return decode(bytes, wide);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return decodeLegacy(bytes);
  }
}

/** Latin text in UTF-16 has a zero in every other byte. */
function unmarkedUtf16(bytes: Uint8Array): string | undefined {
  const sample = bytes.subarray(0, 4096);
  const [even = 0, odd = 0] = [0, 1].map((parity) => sample.filter((byte, i) => byte === 0 && i % 2 === parity).length);
  if (Math.abs(even - odd) * 4 <= sample.length) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/** Nothing in the bytes names a legacy encoding, so this takes the one in which they read most like French. */
function decodeLegacy(bytes: Uint8Array): string {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 8);
  const sample = bytes.subarray(start, start + SAMPLE_BYTES);
  const readings = ['utf-8', ...LEGACY_ENCODINGS].map((encoding) => ({
    encoding,
    score: likeness(decode(sample, encoding)),
  }));
  return decode(bytes, readings.reduce((best, reading) => (reading.score > best.score ? reading : best)).encoding);
}

/** What speaks for a reading, and against it. */
const EVIDENCE: [RegExp, number][] = [
  [/[éÉ]/g, 3],
  [/[èêàçÈÊÀÇ]/g, 2],
  [/[âîôûùëïüœÂÎÔÛÙËÏÜŒ«»€\u00a0]|(?<=\p{L})’(?=\p{L})/gu, 1.5],
  [/(?<=[\d)]\s?)[×÷–](?=\s?[\d(])/g, 4],
  [/[’“”–—…°]/g, 0.5],
  [/(?<=\p{Ll})[À-ÖØ-Þ]|(?<=\p{Lu}{2})[ß-öø-ÿ]|(?<=\d)[À-ÖØ-öø-ÿ](?=\d)/gu, -3],
  [/[\u0080-\u009f\ufffd]/g, -2],
];

function likeness(text: string): number {
  return EVIDENCE.reduce((score, [pattern, weight]) => score + weight * (text.match(pattern)?.length ?? 0), 0);
}

/** The converter is loaded only here, so that commands that read no such file start sooner. */
function decode(bytes: Uint8Array, encoding: string): string {
  const converter = createRequire(import.meta.url)('iconv-lite') as typeof iconv;
  return converter.decode(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength), encoding);
}
