import { SEATS, type PerSeat } from '@dcdl/protocol';
import { dayOf, type Named } from '@dcdl/sheets';
import { foldWord } from '@dcdl/solver';
import type { PackedGame } from './imports.tasks.js';
import { mayBeOnePerson } from './sheet-games.js';
import type { Version } from './versions.js';

/** With fewer draws in common, two games may be alike by chance. */
const TELLING_DRAWS = 3;

const namesIn = (people: PerSeat<Named | null>) => SEATS.map((seat) => foldWord(people[seat]?.name ?? ''));

/** Alike games share their two people, or else their day and one person. */
function cluesOf(people: PerSeat<Named | null>, playedAt: number | Date, draws: string[]): string[] {
  const names = namesIn(people).sort();
  const withDay = draws.length < TELLING_DRAWS ? [] : names.filter(Boolean).map((name) => `${dayOf(playedAt)} ${name}`);
  return [names.join(), ...withDay];
}

/** Most draws are the same, and so are the day and both people. With enough draws, one of those three may differ. */
function isAlike(game: PackedGame, version: Version): boolean {
  const shared = game.draws.filter((draw) => version.draws.includes(draw)).length;
  if (2 * shared < Math.max(game.draws.length, version.draws.length) || shared === 0) return false;
  const agree = (one: Named | null, other: Named | null) => (one && other ? mayBeOnePerson(one, other) : one === other);
  const { a, b } = game.people;
  const people = Math.max(
    Number(agree(a, version.a)) + Number(agree(b, version.b)),
    Number(agree(a, version.b)) + Number(agree(b, version.a)),
  );
  const day = !game.stated.day || dayOf(game.summary.playedAt) === dayOf(version.played_at);
  if (shared >= TELLING_DRAWS) return people + Number(day) >= 2;
  const toldApart = game.label !== '' && version.label !== '' && game.label !== version.label;
  return people === 2 && day && !toldApart;
}

/** Tells which archived game each game of a file is a version of. No archived game is given to two. */
export class Recognition {
  private readonly bySheet = new Map<string, Version[]>();
  private readonly byClue = new Map<string, Version[]>();
  private readonly byFirst = new Map<string, Version[]>();
  private readonly taken = new Set<string>();

  constructor(versions: Version[], games: PackedGame[]) {
    for (const version of versions) {
      for (const id of new Set([version.id, version.sheet_id])) add(this.bySheet, id, version);
      add(this.byFirst, version.first_id, version);
      for (const clue of cluesOf(version, version.played_at, version.draws)) add(this.byClue, clue, version);
    }
    for (const { summary } of games)
      for (const version of this.bySheet.get(summary.id) ?? []) this.taken.add(version.first_id);
  }

  /** Every version of that game, or none. */
  versionsOf(game: PackedGame): Version[] {
    const known = this.bySheet.get(game.summary.id)?.[0] ?? this.alike(game);
    if (known) this.taken.add(known.first_id);
    return this.byFirst.get(known?.first_id ?? '') ?? [];
  }

  private alike(game: PackedGame): Version | undefined {
    const found = cluesOf(game.people, game.summary.playedAt, game.draws)
      .flatMap((clue) => this.byClue.get(clue) ?? [])
      .filter((version) => !this.taken.has(version.first_id) && isAlike(game, version));
    return found.find(({ removed }) => !removed) ?? found[0];
  }
}

function add(lists: Map<string, Version[]>, key: string, version: Version): void {
  const list = lists.get(key);
  if (list) list.push(version);
  else lists.set(key, [version]);
}
