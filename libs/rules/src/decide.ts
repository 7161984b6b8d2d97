import { forSeats, NEXT_ACTIONS, type GameCommand, type Points, type Refusal } from '@dcdl/protocol';
import type { Game } from './game.js';
import { trespass } from './permissions.js';
import { refuse, type Decision } from './refusal.js';
import { rulesOf } from './rounds/current.js';
import { final } from './rounds/final.js';
import { advance, nextOf } from './running-order.js';
import { isOver, sumOf, totalOf } from './standing.js';
import type { Context, GameState, Table } from './state.js';

/** The events that a command brings about, or why it is refused. */
export function decide(game: Game, command: GameCommand, context: Context): Decision {
  const { state } = game;
  const table = { ...context, state, format: state.setup.format };
  return trespass(state, command, context.actor) ?? decideAllowed(game, command, table) ?? untimely(state);
}

function decideAllowed(game: Game, command: GameCommand, table: Table): Decision | null {
  const { state } = table;
  switch (command.type) {
    case 'next': {
      const next = nextOf(state).command;
      return next ? decideAllowed(game, next, table) : null;
    }
    case 'undo': {
      const { steps = 1 } = command;
      const most = game.steps.length;
      if (steps <= most) return [{ type: 'undone', steps }];
      return refuse(
        'nothing-to-undo',
        `il n’y a que ${most} action(s) à annuler`,
        `there are only ${most} step(s) to undo`,
      );
    }
    case 'correct-round': {
      const round = state.rounds[command.round - 1];
      if (!round)
        return refuse(
          'no-such-round',
          `le coup ${command.round} n’a pas été joué`,
          `round ${command.round} has not been played`,
        );
      const standing = sumOf([round, ...state.corrections.filter((correction) => correction.round === command.round)]);
      return correct(
        table,
        command.round,
        forSeats((seat) => command.points[seat] - standing[seat]),
        command.reason,
      );
    }
    case 'correct-score':
      return correct(table, null, command.points, command.reason);
    default:
      return isOver(state) ? null : decidePlay(command, table);
  }
}

function decidePlay(command: GameCommand, table: Table): Decision | null {
  const { state, format } = table;
  if (command.type === 'abandon') return [{ type: 'stage-entered', stage: 'abandoned' }];
  if (command.type === 'advance') return advance(table);
  if (state.round) return rulesOf(state.round, format).decide(command, table);
  return state.final && final.decide(state.final, command, table);
}

function correct({ state, actor, now }: Table, round: number | null, points: Points, reason: string): Decision {
  if (points.a === 0 && points.b === 0)
    return refuse('no-change', 'cette correction ne change rien', 'this correction changes nothing');
  const total = totalOf(state);
  if (total.a + points.a < 0 || total.b + points.b < 0)
    return refuse('negative-score', 'un score ne peut pas être négatif', 'a score cannot be negative');
  return [{ type: 'corrected', correction: { round, points, reason, by: actor.name, at: now } }];
}

function untimely(state: GameState): Refusal {
  const { fr, en } = NEXT_ACTIONS[nextOf(state).action];
  return refuse('untimely', `ce n’est pas le moment. À suivre : ${fr}`, `that cannot be done now. Next: ${en}`);
}
