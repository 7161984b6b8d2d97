import { setTimeout as pause } from 'node:timers/promises';
import { GONG_GRACE_MS, type HallBoard, type HallScene, type RejectedWord } from '@dcdl/protocol';
import { currentDraw, isClosed, keptDraws, publicDraw, type HallState, type Judge } from '@dcdl/rules';
import type { Statement } from '../database/database.js';
import type { CrowdDatabase } from '../players/crowd-database.js';
import { HallMarks } from './hall-marks.js';
import { HallRecord } from './hall-record.js';
import { HallRoster } from './hall-roster.js';
import { HallScorer, type Ranking } from './hall-scorer.js';

const UNRANKED: Ranking = { result: null, ranked: 0, worth: 0, leaders: [], bracket: [] };

function openDrawOf(hall: HallState): number | null {
  const draw = currentDraw(hall);
  return draw?.phase === 'open' ? draw.id : null;
}

/** All of a state that the places depend on. */
const rankedPart = (hall: HallState) =>
  JSON.stringify([
    keptDraws(hall).flatMap(({ id, phase }) => (phase === 'revealed' ? id : [])),
    hall.knockout,
    hall.finished,
  ]);

/** What a commit changes beside the state: the entries of these draws, or the players. */
export interface Beside {
  statement: Statement;
  draws: number[];
}

export interface HallSurroundings {
  id: string;
  code: string;
  database: CrowdDatabase;
  judgeOf(hall: HallState): Judge;
  origin(): string;
}

/**
 * Commits a hall's state, then marks, ranks and shows. All but the commit can be worked out again, and `load` does so
 * after a failure at any point.
 */
export class HallPublisher {
  readonly record: HallRecord;
  readonly marks: HallMarks;
  readonly roster: HallRoster;
  readonly scorer: HallScorer;
  rejected: RejectedWord[] = [];
  private ranking = UNRANKED;
  private scoring = 0;

  constructor(
    public state: HallState,
    private readonly around: HallSurroundings,
  ) {
    this.record = new HallRecord(around.database, around.id);
    this.marks = new HallMarks(around.database, around.id);
    this.roster = new HallRoster(around.database, around.id);
    this.scorer = new HallScorer(this.marks, this.roster);
  }

  get scene(): HallScene {
    const { mode, settings, finished } = this.state;
    const { result, ranked, worth } = this.ranking;
    const draw = currentDraw(this.state);
    const hall = { name: settings.name, code: this.around.code, mode, doorOpen: settings.doorOpen, finished };
    return { ...hall, draw: draw ? publicDraw(draw) : null, result, ranked, worth, scoring: this.scoring };
  }

  get board(): HallBoard {
    const { leaders, bracket } = this.ranking;
    const origin = new URL(this.state.settings.address || this.around.origin()).origin;
    return { joinAddress: `${origin}/join?code=${this.around.code}`, leaders, bracket };
  }

  async load(): Promise<void> {
    const { state, scene } = await this.record.read();
    this.state = state;
    this.scoring = scene?.scoring ?? 0;
    await this.around.database.write(this.record.saving(state, openDrawOf(state)));
    await this.score(() => true, true);
  }

  async commit(after: HallState, beside?: Beside): Promise<void> {
    const { database } = this.around;
    const before = this.state;
    const was = (id: number) => keptDraws(before).find((draw) => draw.id === id);
    const ruled = after.draws.filter(({ id, rulings }) => {
      const earlier = before.draws[id - 1];
      return earlier && JSON.stringify(rulings) !== JSON.stringify(earlier.rulings);
    });
    const open = openDrawOf(before);
    const isGong = open !== null && currentDraw(after)?.id === open && currentDraw(after)?.phase === 'closed';

    await database.write(
      this.record.saving(after, isGong ? open : openDrawOf(after)),
      ...ruled.map(({ id }) => this.marks.unmarking(id)),
      ...(beside ? [beside.statement] : []),
    );
    this.state = after;
    if (isGong) {
      await Promise.all([this.show(), pause(GONG_GRACE_MS)]);
      await database.write(this.record.saving(after, null));
    }
    const moved = after.draws.filter((draw) => isClosed(draw) && was(draw.id)?.phase !== draw.phase);
    const changed = [...ruled, ...moved].map(({ id }) => id).concat(beside?.draws ?? []);
    const movesPlaces = beside !== undefined || ruled.length > 0 || rankedPart(before) !== rankedPart(after);
    await this.score((id) => changed.includes(id), movesPlaces);
  }

  private async score(unmarked: (draw: number) => boolean, movesPlaces: boolean): Promise<void> {
    const { state } = this;
    if (movesPlaces || state.draws.some(({ id }) => unmarked(id)))
      this.rejected = await this.scorer.mark(state, unmarked, () => this.around.judgeOf(state));
    if (movesPlaces) {
      this.ranking = await this.scorer.rank(state);
      this.scoring += 1;
    }
    await this.show();
  }

  private show(): Promise<void> {
    return this.around.database.write(this.record.showing(this.scene, this.board));
  }
}
