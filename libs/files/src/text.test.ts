import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { decodeText } from './text.js';

describe.each(['érecteur\nmastoïde\nforêt\ngarçon\n', 'ÉRECTEUR;Hélène;8\r\n', 'kind,draw\nletters,élève\n'])(
  '%j',
  (text) => {
    it.each(['utf-8', 'utf-16le', 'utf-16be', 'windows-1252', 'macintosh', 'cp850'])('is read from %s', (encoding) => {
      expect(decodeText(iconv.encode(text, encoding))).toBe(text);
    });

    it.each(['utf-8', 'utf-16le', 'utf-16be', 'utf-32le', 'utf-32be'])(
      'is read from %s with a byte order mark',
      (encoding) => {
        expect(decodeText(iconv.encode(text, encoding, { addBOM: true }))).toBe(text);
      },
    );
  },
);

it.each([
  ['windows-1252', '16 × 4 = 64; 100÷5; 6 – 4'],
  ['windows-1252', 'aujourd’hui\ncœur'],
  ['windows-1252', '« 1\u00a0325 »'],
  ['macintosh', '100 ÷ 5 = 20'],
  ['macintosh', 'aujourd’hui\ncœur'],
  ['iso-8859-15', 'cœur\nœuf'],
])('reads %s from %j', (encoding, text) => expect(decodeText(iconv.encode(text, encoding))).toBe(text));

it('keeps UTF-8 that has one damaged byte', () => {
  expect(decodeText(Buffer.concat([Buffer.from('été élève '), Buffer.of(0xc3)]))).toBe('été élève \ufffd');
});

it('reads nothing as nothing', () => expect(decodeText(new Uint8Array())).toBe(''));
