import { describe, expect, it } from 'vitest';
import { calculationSyntax, readClaimText, wordSyntax, writeClaimText } from './claim-text.js';

const letters = wordSyntax;
const numbers = calculationSyntax([8, 4, 4, 6, 8, 9]);

describe('a claim typed on one line', () => {
  it.each([
    ['recruter', { answer: 'recruter' }],
    [' 8 recruter ', { announced: 8, answer: 'recruter' }],
    ['9pause café', { announced: 9, answer: 'pause café' }],
    ['7', { announced: 7, answer: '' }],
    ['', { answer: '' }],
  ])('reads the word %j', (text, entry) => expect(readClaimText(text, letters)).toEqual(entry));

  it.each([
    ['8 + 8 = 16', { answer: '8 + 8 = 16' }],
    ['8 fois 4', { answer: '8 fois 4' }],
    ['8 : 4', { answer: '8 : 4' }],
    ['4 (8+6)', { answer: '4 (8+6)' }],
    ['9', { answer: '9' }],
    ['594', { announced: 594, answer: '' }],
    ['594 8+8=16; 16x4', { announced: 594, answer: '8+8=16; 16x4' }],
    ['594 (8+8)x4', { announced: 594, answer: '(8+8)x4' }],
    ['4 8-4', { announced: 4, answer: '8-4' }],
  ])('reads the calculation %j', (text, entry) => expect(readClaimText(text, numbers)).toEqual(entry));

  it('writes the announcement only when the answer does not imply it', () => {
    const steps = [{ left: 8, op: '+', right: 8, result: 16 }] as const;
    expect(writeClaimText({ announced: 5, answer: 'cœur', steps: [] }, letters)).toBe('cœur');
    expect(writeClaimText({ announced: 6, answer: 'cœur', steps: [] }, letters)).toBe('6 cœur');
    expect(writeClaimText({ announced: 16, answer: '8+8', steps: [...steps] }, numbers)).toBe('8+8');
    expect(writeClaimText({ announced: 17, answer: '8+8', steps: [...steps] }, numbers)).toBe('17 8+8');
  });
});
