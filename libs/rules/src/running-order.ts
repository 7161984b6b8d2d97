import { otherSeat, type GameEvent, type NextAction, type Seat } from '@dcdl/protocol';
import { rundownOf } from './formats.js';
import { dealQuestion } from './questions/deal.js';
import { rulesOf } from './rounds/current.js';
import { final, openFinal } from './rounds/final.js';
import type { Next } from './rounds/round-rules.js';
import { isOver, leaderOf, totalOf } from './standing.js';
import type { GameState, Table } from './state.js';

type Move = Extract<
  NextAction,
  'begin' | 'next-round' | 'show-standings' | 'tie-break' | 'show-winner' | 'open-final' | 'finish'
>;

/** What comes after the current stage, once that is done with. */
function moveAfter(state: GameState): Move {
  const { format } = state.setup;
  const coming = rundownOf(format)[state.rounds.length];
  if (state.stage === 'opening') return 'begin';
  if (coming) return state.round && state.round.section !== coming.section ? 'show-standings' : 'next-round';
  const leader = leaderOf(state);
  if (!leader && format.tieBreak) return 'tie-break';
  if (state.stage === 'round' || state.stage === 'interval') return 'show-winner';
  return leader && format.final && !state.final ? 'open-final' : 'finish';
}

export function nextOf(state: GameState): Next {
  if (isOver(state)) return { action: 'await-game' };
  const { format } = state.setup;
  const within = state.round ? rulesOf(state.round, format).next() : state.final && final.next(state.final, format);
  return within ?? { action: moveAfter(state), command: { type: 'advance' } };
}

/** Null while a round or the final is still being played. */
export function advance(table: Table): GameEvent[] | null {
  const { state } = table;
  if ((state.round && state.round.phase !== 'scored') || (state.final && state.final.phase !== 'over')) return null;
  switch (moveAfter(state)) {
    case 'begin':
    case 'next-round':
      return openRound(table);
    case 'show-standings':
      return [{ type: 'stage-entered', stage: 'interval' }];
    case 'tie-break': {
      const place = {
        stake: 'tie-break',
        number: state.rounds.length + state.tieBreaks.length + 1,
        section: table.format.sections.length,
      } as const;
      return [{ type: 'race-opened', ...place, chooser: null }, dealQuestion(table, { ...place, attempt: 0 })];
    }
    case 'show-winner':
      return [{ type: 'stage-entered', stage: 'result' }];
    case 'open-final':
      return [openFinal(leaderOf(state) ?? 'a', table)];
    case 'finish':
      return [{ type: 'stage-entered', stage: 'finished' }];
  }
}

function openRound(table: Table): GameEvent[] | null {
  const { state } = table;
  const coming = rundownOf(table.format)[state.rounds.length];
  if (!coming) return null;
  const { slot, section } = coming;
  const number = state.rounds.length + 1;
  if (slot === 'letters' || slot === 'numbers')
    return [{ type: 'board-opened', kind: slot, number, section, lead: leadOf(state, slot) }];
  if (slot === 'sprint')
    return [{ type: 'race-opened', stake: 'sprint', number, section, chooser: sprintChooser(state) }];
  return [
    { type: 'race-opened', stake: 'duel', number, section, chooser: null },
    dealQuestion(table, { stake: 'duel', number, attempt: 0 }),
  ];
}

/** The lead alternates within each kind. In a studio the first numbers round goes to whoever did not lead the letters. */
function leadOf({ setup, rounds }: GameState, kind: 'letters' | 'numbers'): Seat {
  const swaps =
    rounds.filter((round) => round.kind === kind).length +
    (kind === 'numbers' && setup.format.play.style === 'studio' ? 1 : 0);
  return swaps % 2 === 0 ? setup.firstLead : otherSeat(setup.firstLead);
}

/** Whoever trails chooses first, seat A when they are level; then they take turns. */
function sprintChooser(state: GameState): Seat {
  if (state.lastChooser) return otherSeat(state.lastChooser);
  const { a, b } = totalOf(state);
  return b < a ? 'b' : 'a';
}
