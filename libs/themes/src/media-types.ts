import { decodeText } from '@dcdl/files';

// A file is known by its content, and its stated length is checked, since a copy cut short is the usual damage.

const tagAt = (bytes: Buffer, offset: number) => bytes.toString('latin1', offset, offset + 4);

export function fontType(bytes: Buffer): string | null {
  if (bytes.length < 48) return null;
  const tag = tagAt(bytes, 0);
  if (tag === 'wOF2' || tag === 'wOFF') {
    return bytes.readUInt32BE(8) === bytes.length ? `font/${tag === 'wOF2' ? 'woff2' : 'woff'}` : null;
  }
  if (!['OTTO', 'true', '\0\x01\0\0'].includes(tag)) return null;
  const entries = Array.from({ length: bytes.readUInt16BE(4) }, (_, index) => 12 + 16 * index);
  const isWhole = (entry: number) =>
    entry + 16 <= bytes.length && bytes.readUInt32BE(entry + 8) + bytes.readUInt32BE(entry + 12) <= bytes.length;
  return entries.length > 0 && entries.every(isWhole) ? `font/${tag === 'OTTO' ? 'otf' : 'ttf'}` : null;
}

export function imageType(bytes: Buffer): string | null {
  if (tagAt(bytes, 0) === '\x89PNG') return bytes.includes('IEND') ? 'image/png' : null;
  if (tagAt(bytes, 0).startsWith('\xff\xd8\xff')) return bytes.includes('ffd9', 0, 'hex') ? 'image/jpeg' : null;
  if (tagAt(bytes, 0) === 'RIFF' && tagAt(bytes, 8) === 'WEBP') {
    return bytes.readUInt32LE(4) + 8 <= bytes.length ? 'image/webp' : null;
  }
  const text = decodeText(bytes);
  const isSvg = text.includes('<svg') && text.includes('http://www.w3.org/2000/svg') && text.includes('</svg>');
  return isSvg ? 'image/svg+xml' : null;
}

/** An MP4 file is a row of boxes, each of which states its length. */
function isWholeMp4(bytes: Buffer): boolean {
  const boxes: string[] = [];
  let at = 0;
  while (at + 8 <= bytes.length) {
    const length = bytes.readUInt32BE(at) || bytes.length - at;
    boxes.push(tagAt(bytes, at + 4));
    at += Math.max(8, length === 1 && at + 16 <= bytes.length ? Number(bytes.readBigUInt64BE(at + 8)) : length);
  }
  return at === bytes.length && boxes.includes('moov');
}

/** A WebM file is one segment, which states its length unless it was streamed. */
function isWholeWebm(bytes: Buffer): boolean {
  const at = bytes.indexOf('18538067', 0, 'hex') + 4;
  if (at < 4 || at + 8 > bytes.length) return false;
  const width = Math.clz32(bytes.readUInt8(at)) - 23;
  const unknown = (1n << BigInt(7 * width)) - 1n;
  const length = (bytes.readBigUInt64BE(at) >> BigInt(64 - 8 * width)) & unknown;
  return length === unknown || at + width + Number(length) <= bytes.length;
}

export function videoType(bytes: Buffer): string | null {
  if (tagAt(bytes, 4) === 'ftyp') return isWholeMp4(bytes) ? 'video/mp4' : null;
  return tagAt(bytes, 0) === '\x1aE\xdf\xa3' && isWholeWebm(bytes) ? 'video/webm' : null;
}

/** An Ogg file's last page is flagged as such, and lists the lengths of its segments. */
function isWholeOgg(bytes: Buffer): boolean {
  const page = bytes.lastIndexOf('OggS');
  const [flags = 0, segments = 0] = [bytes[page + 5], bytes[page + 26]];
  const data = page + 27 + segments;
  return (flags & 4) > 0 && bytes.subarray(page + 27, data).reduce((end, length) => end + length, data) <= bytes.length;
}

export function soundType(bytes: Buffer): string | null {
  if (bytes.length < 44) return null;
  const tag = tagAt(bytes, 0);
  if (tag === 'RIFF' && tagAt(bytes, 8) === 'WAVE')
    return bytes.readUInt32LE(4) + 8 <= bytes.length ? 'audio/wav' : null;
  if (tag === 'OggS') return isWholeOgg(bytes) ? 'audio/ogg' : null;
  // An MP3 file states no length.
  return tag.startsWith('ID3') || bytes.readUInt16BE(0) >> 5 === 0x7ff ? 'audio/mpeg' : null;
}
