import { loadDictionary } from '@dcdl/lexicon';
import { evolve, FORMATS, playGame, replay } from '@dcdl/rules';
import { describe, expect, it } from 'vitest';
import { projectGame } from './projection.js';
import { drawKey } from './search-keys.js';

describe('the live path', () => {
  it('adds one statement for a scored round, and none for what leads to it', () => {
    const log = playGame({
      format: FORMATS.tv,
      seed: 'projection',
      origin: 'studio',
      dictionary: loadDictionary('fr'),
    });
    let game = replay(log.slice(0, 1));
    const costly = log.slice(1).flatMap((entry) => {
      const before = game.state;
      game = evolve(game, entry);
      const statements = projectGame(before, game.state).length;
      return statements > 0 ? [{ statements, events: entry.events.map(({ type }) => type) }] : [];
    });
    const scored = costly.filter(({ events }) => events.includes('round-scored'));
    expect(scored.map(({ statements }) => statements)).toEqual(Array(16).fill(1));
    const others = costly.filter((command) => !scored.includes(command));
    expect(others.every(({ events }) => events.some((type) => /^(stage|final|tie-break)-/.test(type)))).toBe(true);
  });
});

describe('a draw’s key', () => {
  it('is the same in any order, case or spacing', () => {
    expect(drawKey('r u r é-t e c e r z')).toBe(drawKey('ZRECETERUR'));
    expect(drawKey('100, 9;25 9')).toBe('9 9 25 100');
    expect(drawKey('1 25')).not.toBe(drawKey('12 5'));
  });
});
