import { readFileSync } from 'node:fs';
import { previewOf, programOf } from '@dcdl/rules';
import { describe, expect, it } from 'vitest';
import { readUpdate } from '../graphics-templates/hosts/playout/update.js';

// Held on the winner's card: 5 to 0, levelled by a correction, then won on the tie-break.
const air = JSON.parse(readFileSync(new URL('released/0.1.0/held-air.json', import.meta.url), 'utf8'));
const COMPLETED = {
  ...air.held.game,
  rounds: [{ ...air.held.game.rounds[0], correctedPoints: { a: 5, b: 0 } }],
  sections: [{ section: 1, points: { a: 5, b: 0 } }],
  adjustment: { a: 0, b: 5 },
  wonOnTieBreak: true,
};

describe('a picture made by release 0.1.0', () => {
  it('stays on program when it was held', () => {
    expect(programOf(air, previewOf(air, null))).toEqual({ ...air.held, game: COMPLETED });
  });

  it('is still taken by an exported graphic', () => {
    expect(readUpdate('winner', { picture: air.held })).toEqual({ picture: { ...air.held, game: COMPLETED } });
  });
});
