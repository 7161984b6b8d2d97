import type { HallResults, HallSummary, PastResult, SeasonStanding } from '@dcdl/protocol';
import { percentOfTop, rankPlayers, revealedDraws, writeProblem, type HallState } from '@dcdl/rules';
import { foldWord } from '@dcdl/solver';
import { Injectable } from '@nestjs/common';
import { isUuid } from '../../archive/sql.js';
import { CrowdDatabase } from '../../players/crowd-database.js';
import { NO_HALL } from '../halls.js';

const MOST_HALLS = 500;

const SUMMARY = `json_build_object('id', h.id, 'code', code, 'name', h.name, 'mode', mode, 'studio', studio_id, 'season', season,
  'openedAt', (extract(epoch FROM opened_at) * 1000)::float8, 'finished', finished, 'counts', counts, 'joined', joined) AS hall`;

/** Each player `p` of a hall `h` who has a place `s`. */
const PLACED = `hall_players p
  CROSS JOIN LATERAL (SELECT * FROM halls WHERE id = p.hall_id LIMIT 1) h
  CROSS JOIN LATERAL (SELECT * FROM hall_standings WHERE hall_id = p.hall_id AND player = p.number LIMIT 1) s
  WHERE p.status <> 'removed'`;

const SEASON = `SELECT (array_agg(p.name ORDER BY opened_at DESC))[1] AS name, count(*)::int AS halls,
    sum(total)::int AS total, sum(tops)::int AS tops, sum(worth)::int AS worth
  FROM ${PLACED} AND p.hall_id = ANY(ARRAY(
    SELECT id FROM halls WHERE finished AND counts AND season = $1 AND (mode = 'play-along') = $2))
  GROUP BY name_key ORDER BY name_key`;

type Row<Result> = Omit<Result, 'percentOfTop'> & { worth: number };

const withPercent = <Tally extends { total: number; worth: number }>({ worth, ...tally }: Tally) => ({
  ...tally,
  percentOfTop: percentOfTop(tally.total, worth),
});

/** What halls have left in the archive. From one hall to the next, a player is known by name. */
@Injectable()
export class HallArchive {
  constructor(private readonly database: CrowdDatabase) {}

  async list(): Promise<HallSummary[]> {
    const query = `SELECT ${SUMMARY} FROM halls h ORDER BY opened_at DESC LIMIT ${MOST_HALLS}`;
    return (await this.database.rows<{ hall: HallSummary }>(query)).map(({ hall }) => hall);
  }

  async results(id: string): Promise<HallResults> {
    const query = `SELECT ${SUMMARY}, state FROM halls h WHERE id = $1`;
    const [row] = isUuid(id) ? await this.database.rows<{ hall: HallSummary; state: HallState }>(query, id) : [];
    if (!row) throw NO_HALL;
    const draws = revealedDraws(row.state, 0);
    const scored: Map<number, number | null>[] = [];
    for (const draw of draws) {
      const entries = await this.database.rows<{ player: number; points: number | null }>(
        'SELECT player, points FROM hall_entries WHERE hall_id = $1 AND draw = $2',
        id,
        draw.id,
      );
      scored.push(new Map(entries.map(({ player, points }) => [player, points])));
    }
    const players = await this.database.rows<Row<Omit<PastResult, 'hall'>> & { number: number }>(
      `SELECT number, rank, p.name, total, tops, worth FROM ${PLACED} AND p.hall_id = $1 ORDER BY rank, number`,
      id,
    );
    return {
      hall: row.hall,
      draws: draws.map(({ problem }) => writeProblem(problem)),
      players: players.map(({ number, ...player }) => ({
        ...withPercent(player),
        points: scored.map((points) => points.get(number) ?? null),
      })),
    };
  }

  async season(season: string, audience: boolean): Promise<SeasonStanding[]> {
    return rankPlayers(await this.database.rows<Omit<Row<SeasonStanding>, 'rank'>>(SEASON, season, audience)).map(
      withPercent,
    );
  }

  async history(name: string): Promise<PastResult[]> {
    const query = `SELECT ${SUMMARY}, rank, p.name, total, tops, worth FROM ${PLACED} AND name_key = $1 AND finished AND counts
      ORDER BY opened_at DESC LIMIT ${MOST_HALLS}`;
    return (await this.database.rows<Row<PastResult>>(query, foldWord(name))).map(withPercent);
  }
}
