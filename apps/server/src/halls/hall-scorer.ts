import type { HallBoard, HallScene, RejectedWord } from '@dcdl/protocol';
import { isClosed, keptDraws, publicDraw, revealedDraws, stageOf, standingsOf } from '@dcdl/rules';
import type { HallState, Judge, Standings, TableResult } from '@dcdl/rules';
import type { HallMarks } from './hall-marks.js';
import type { HallRoster } from './hall-roster.js';

export type Ranking = Pick<HallScene, 'result' | 'ranked' | 'worth'> & Pick<HallBoard, 'leaders' | 'bracket'>;

/** Brings a hall's marks and places into line with its state. */
export class HallScorer {
  constructor(
    private readonly marks: HallMarks,
    private readonly roster: HallRoster,
  ) {}

  /** `unmarked` are the draws that may have entries to mark. */
  async mark(hall: HallState, unmarked: (id: number) => boolean, judgeOf: () => Judge): Promise<RejectedWord[]> {
    const closed = keptDraws(hall).filter(isClosed);
    for (const draw of closed) if (unmarked(draw.id)) await this.marks.mark(draw, judgeOf);
    return this.marks.rejected(closed.filter(({ stage }) => stage === stageOf(hall)));
  }

  async standings(hall: HallState, studioFinal: TableResult | null): Promise<Standings> {
    const tallies = new Map((await this.marks.tallies(revealedDraws(hall, 0))).map((tally) => [tally.player, tally]));
    const players = (await this.roster.all()).map((player) => {
      const { total = 0, tops = 0 } = tallies.get(player.number) ?? {};
      return { ...player, total, tops };
    });
    const judged = hall.knockout ? await this.marks.judged(revealedDraws(hall)) : [];
    const entries = new Map(judged.map((entry) => [`${entry.draw} ${entry.player}`, entry]));
    return standingsOf(hall, players, (draw, player) => entries.get(`${draw} ${player}`), studioFinal);
  }

  async rank(hall: HallState): Promise<Ranking> {
    const { placed, leaders, bracket } = await this.standings(hall, null);
    await this.roster.place(placed);
    const latest = revealedDraws(hall).at(-1);
    return {
      result: latest ? { draw: publicDraw(latest), top: latest.top, ...(await this.marks.count(latest.id)) } : null,
      ranked: placed.length,
      worth: revealedDraws(hall, 0).reduce((sum, { top }) => sum + top.points, 0),
      leaders,
      bracket,
    };
  }
}
