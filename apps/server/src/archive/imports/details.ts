import { nameAndTown, SEATS, type PerSeat, type SheetChange } from '@dcdl/protocol';
import { dayOf } from '@dcdl/sheets';
import { foldWord } from '@dcdl/solver';
import { personOf } from '../../contestants/namesakes.js';
import type { NewGame, PackedGame } from './imports.tasks.js';
import type { Entry } from './roster.js';
import type { Version } from './versions.js';

export interface Details {
  changes: SheetChange[];
  /** What a replacement keeps of the archived game. */
  kept: Partial<NewGame['setup']>;
}

/**
 * How a sheet's details differ from an archived game's. What the sheet leaves unsaid is no change, and neither is a
 * mistake that has been put right on the game's page. `seated` is null when the names are as they were imported.
 */
export function compareDetails(game: PackedGame, seated: PerSeat<Entry | null> | null, version: Version): Details {
  const { playedAt, season, format } = game.summary;
  const changes: SheetChange[] = [];
  const kept: Details['kept'] = { contestants: {} };
  const wasPutRight = (field: string, value: string) =>
    version.amended.some((amendment) => amendment.field === field && foldWord(amendment.was) === foldWord(value));
  function differs(column: string, was: string, now: string, field = column): boolean {
    if (was === now || wasPutRight(field, now)) return false;
    changes.push({ round: null, column, was, now });
    return true;
  }

  if (!game.stated.day || !differs('date', dayOf(version.played_at), dayOf(playedAt)))
    kept.playedAt = version.played_at.getTime();
  // A season that only follows from a wrong date is as wrong as that date.
  const followsDate = kept.playedAt !== undefined && season === String(new Date(playedAt).getFullYear());
  const staleSeason = followsDate && wasPutRight('date', dayOf(playedAt));
  if (!game.stated.season || staleSeason || !differs('season', version.season, season)) kept.season = version.season;
  differs('format', version.format, format);
  differs(
    'game_status',
    version.status === 'finished' ? 'finished' : 'abandoned',
    game.abandoned ? 'abandoned' : 'finished',
  );

  for (const seat of SEATS) {
    const [archived, entry, mention] = [version[seat], seated?.[seat], game.people[seat]];
    const same = !seated || archived?.person === (entry ? personOf(entry) : undefined);
    const [was, now] = [archived, mention].map((named) => (named ? nameAndTown(named) : seat.toUpperCase()));
    if (!same && differs(`name_${seat}`, was ?? '', now ?? '', seat)) continue;
    if (archived)
      kept.contestants = {
        ...kept.contestants,
        [seat]: { id: archived.id, name: archived.name, town: archived.town, photo: null },
      };
  }
  // An export names the match that the archive had made of its games.
  if (game.match.id === version.match_id && version.match_label !== null)
    kept.match = { ...game.match, label: version.match_label };
  return { changes, kept };
}
