import { describe, expect, it } from 'vitest';
import { graphicsFor } from './follow.js';

const during = (round) => graphicsFor({ stage: 'round', round }, []).join(' ');

describe('the graphics that follow a game', () => {
  it.each([
    [{ kind: 'letters', phase: 'drawing' }, 'letters-board'],
    [{ kind: 'letters', phase: 'claiming' }, 'letters-board clock'],
    [{ kind: 'letters', phase: 'announcing' }, 'letters-board clock claims'],
    [{ kind: 'numbers', phase: 'demonstrating' }, 'numbers-board claims calculation'],
    [{ kind: 'letters', phase: 'scored', bestRevealed: true }, 'letters-board claims best'],
    [{ kind: 'race', stake: 'duel', questionKind: 'duel-nested', phase: 'open' }, 'duel-nested clock'],
    [{ kind: 'race', stake: 'sprint', questionKind: null, phase: 'choosing' }, 'sprint'],
    [{ kind: 'race', stake: 'tie-break', questionKind: 'duel-mental', phase: 'buzzed' }, 'tie-break'],
  ])('are, for %o, the score bug and %s', (round, graphics) => {
    expect(during(round)).toBe(`score-bug ${graphics}`);
  });

  it('are joined, once, by those that the operator raised', () => {
    expect(graphicsFor({ stage: 'interval' }, ['strap', 'standings'])).toEqual(['standings', 'strap']);
    expect(graphicsFor(null, ['line-up'])).toEqual(['line-up']);
  });
});
