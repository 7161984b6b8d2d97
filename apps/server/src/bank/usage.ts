import type { EpisodeName } from '@dcdl/protocol';
import type { GameState } from '@dcdl/rules';
import { Injectable } from '@nestjs/common';
import { Database, type Statement } from '../database/database.js';
import { GameStore } from '../games/game-store.js';
import { ServerTime } from '../runtime/server-time.js';
import { idOfDraw, idOfQuestion } from './question-ids.js';

export interface Airing {
  id: string;
  at: number;
}

const RECORD_AIRINGS = `INSERT INTO airings (question_id, at)
  SELECT id, to_timestamp(max(at) / 1000) FROM jsonb_to_recordset($1::text::jsonb) AS given (id text, at float8) GROUP BY id
  ON CONFLICT (question_id) DO UPDATE SET at = greatest(airings.at, excluded.at)`;

const RESERVATIONS = `SELECT slot.question_id AS "questionId", episode.id, episode.title
  FROM episodes episode JOIN episode_slots slot ON slot.episode_id = episode.id
  WHERE episode.status IN ('planned', 'playing') ORDER BY episode.created_at`;

/** What has aired, and what is held for an episode. An undo does not take an airing back: the question was seen. */
@Injectable()
export class Usage {
  /** Counts the changes, so that what is worked out from them can be kept until the next. */
  version = 0;
  /** Holds only the airings that were looked up or made since start-up, so it does not grow with the archive. */
  private aired = new Map<string, number>();
  private reserved = new Map<string, EpisodeName[]>();

  constructor(
    private readonly database: Database,
    store: GameStore,
    time: ServerTime,
  ) {
    store.addProjection((before, after) => {
      if (after.setup.origin !== 'studio') return [];
      const known = before ? shownIn(before) : [];
      const airings = shownIn(after)
        .filter((id) => !known.includes(id))
        .map((id) => ({ id, at: time.now() }));
      return this.record(airings);
    });
  }

  /** Known for the bank's questions, and for those that `lookUp` was given. */
  airedAt(id: string): number | null {
    return this.aired.get(id) ?? null;
  }

  holders(id: string): EpisodeName[] {
    return this.reserved.get(id) ?? [];
  }

  /** Memory is changed at once: should the statements then fail, a question is only spared until the next start. */
  record(airings: Airing[]): Statement[] {
    if (airings.length === 0) return [];
    this.remember(airings);
    return [{ sql: RECORD_AIRINGS, params: [JSON.stringify(airings)] }];
  }

  async lookUp(ids: string[]): Promise<void> {
    const rows = await this.database.query<{ id: string; at: Date }>(
      'SELECT question_id AS id, at FROM airings WHERE question_id = ANY($1::text[])',
      [ids],
    );
    this.remember(rows.map(({ id, at }) => ({ id, at: at.getTime() })));
  }

  async load(ids: string[]): Promise<void> {
    this.aired = new Map();
    await this.lookUp(ids);
    await this.readReservations();
  }

  async readReservations(): Promise<void> {
    const rows = await this.database.query<EpisodeName & { questionId: string }>(RESERVATIONS);
    this.reserved = new Map();
    for (const { questionId, ...episode } of rows)
      this.reserved.set(questionId, [...this.holders(questionId), episode]);
    this.version++;
  }

  private remember(airings: Airing[]): void {
    for (const { id, at } of airings) this.aired.set(id, Math.max(at, this.aired.get(id) ?? at));
    if (airings.length > 0) this.version++;
  }
}

/** A question that is dealt stays secret until it opens, and a draw of the final until it comes up. */
function shownIn({ round, final }: GameState): string[] {
  if (round?.kind === 'race' && round.question && round.phase !== 'ready') return [idOfQuestion(round.question)];
  return final?.draws.filter(({ seen }) => seen).map(idOfDraw) ?? [];
}
