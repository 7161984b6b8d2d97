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
