import { randomUUID } from 'node:crypto';
import {
  forSeats,
  type EpisodeDetails,
  type EpisodeStatus,
  type EpisodeSummary,
  type Format,
  type Prepared,
} from '@dcdl/protocol';
import type { GameState } from '@dcdl/rules';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { Usage } from '../bank/usage.js';
import { Contestants } from '../contestants/contestants.js';
import { Database } from '../database/database.js';
import { Formats } from '../formats/formats.js';
import { GameStore } from '../games/game-store.js';
import { Refused } from '../http/refused.js';
import { idOfPrepared, slotsOf } from './slots.js';

export interface Held {
  prepared: Prepared;
  again: boolean;
}

interface Row extends Omit<EpisodeSummary, 'contestants' | 'filled' | 'needed'> {
  a: string | null;
  b: string | null;
  slots: string[];
}

const PLAYED_LISTED = 50;

const ROWS = `SELECT id, title, to_char(date, 'YYYY-MM-DD') AS date, format, contestant_a AS a, contestant_b AS b, status, game_id AS "gameId",
  ARRAY(SELECT slot FROM episode_slots WHERE episode_id = episodes.id) AS slots FROM episodes`;

const SAVE = `INSERT INTO episodes (id, title, date, format, contestant_a, contestant_b) VALUES ($1, $2, $3::text::date, $4, $5, $6)
  ON CONFLICT (id) DO UPDATE SET (title, date, format, contestant_a, contestant_b) =
    (excluded.title, excluded.date, excluded.format, excluded.contestant_a, excluded.contestant_b)`;

const DROP_OTHER_SLOTS = 'DELETE FROM episode_slots WHERE episode_id = $1 AND slot <> ALL($2::text[])';

const FOLLOW_GAME = 'UPDATE episodes SET status = $2, game_id = $3 WHERE id = $1';

const NO_SUCH_EPISODE = new Refused(404, 'no-such-episode', {
  fr: 'cette émission n’existe pas',
  en: 'there is no such episode',
});

function statusDuring({ stage }: GameState): EpisodeStatus {
  if (stage === 'abandoned') return 'planned';
  return stage === 'finished' ? 'played' : 'playing';
}

/** Episodes as they are stored. Their status follows their game, in its transactions. */
@Injectable()
export class EpisodeStore {
  constructor(
    private readonly database: Database,
    private readonly contestants: Contestants,
    private readonly formats: Formats,
    private readonly usage: Usage,
    games: GameStore,
  ) {
    games.addProjection((before, after, gameId) => {
      const { origin, episodeId } = after.setup;
      const status = statusDuring(after);
      if (origin !== 'studio' || !episodeId || (before && statusDuring(before) === status)) return [];
      return [{ sql: FOLLOW_GAME, params: [episodeId, status, status === 'planned' ? null : gameId] }];
    });
  }

  /** Those to come in the order of recording, then the latest that were played. */
  async list(): Promise<EpisodeSummary[]> {
    const coming = await this.database.query<Row>(
      `${ROWS} WHERE status IN ('planned', 'playing') ORDER BY episodes.date, created_at`,
    );
    const played = await this.database.query<Row>(`${ROWS} WHERE status = 'played' ORDER BY created_at DESC LIMIT $1`, [
      PLAYED_LISTED,
    ]);
    return this.summaries([...coming, ...played]);
  }

  async summary(id: string): Promise<EpisodeSummary> {
    const rows = z.guid().safeParse(id).success ? await this.database.query<Row>(`${ROWS} WHERE id = $1`, [id]) : [];
    const [summary] = await this.summaries(rows);
    if (summary) return summary;
    throw NO_SUCH_EPISODE;
  }

  async held(episodeId: string): Promise<Map<string, Held>> {
    const rows = await this.database.prisma.episodeSlot.findMany({ where: { episodeId } });
    return new Map(rows.map(({ slot, prepared, again }) => [slot, { prepared: prepared as Prepared, again }]));
  }

  /** What was prepared for slots that a new format lacks is let go. */
  async save({ title, date, contestants }: EpisodeDetails, format: Format, id: string = randomUUID()): Promise<string> {
    await this.contestants.seat(contestants, ({ a, b }) => [
      { sql: SAVE, params: [id, title, date, format.id, a?.id ?? null, b?.id ?? null] },
      { sql: DROP_OTHER_SLOTS, params: [id, slotsOf(format).map((slot) => slot.id)] },
    ]);
    await this.usage.readReservations();
    return id;
  }

  async hold(episodeId: string, slot: string, held: Held | null): Promise<void> {
    const { episodeSlot } = this.database.prisma;
    if (held) {
      const data = { ...held, questionId: idOfPrepared(held.prepared) };
      await episodeSlot.upsert({
        where: { episodeId_slot: { episodeId, slot } },
        create: { episodeId, slot, ...data },
        update: data,
      });
    } else {
      await episodeSlot.deleteMany({ where: { episodeId, slot } });
    }
    await this.usage.readReservations();
  }

  async remove(id: string): Promise<void> {
    await this.database.prisma.episode.deleteMany({ where: { id } });
    await this.usage.readReservations();
  }

  private async summaries(rows: Row[]): Promise<EpisodeSummary[]> {
    const people = await this.contestants.byIds(rows.flatMap(({ a, b }) => [a, b]).filter((id) => id !== null));
    const needs = new Map(
      this.formats.all().formats.map((format) => [format.id, slotsOf(format).filter(({ needed }) => needed)]),
    );
    return rows.map(({ a, b, slots, ...episode }) => {
      const needed = needs.get(episode.format) ?? [];
      const contestants = forSeats((seat) => people.get({ a, b }[seat] ?? '') ?? null);
      return {
        ...episode,
        contestants,
        needed: needed.length,
        filled: needed.filter(({ id }) => slots.includes(id)).length,
      };
    });
  }
}
