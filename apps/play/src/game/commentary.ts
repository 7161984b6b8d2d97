import { otherSeat, SEATS, type Seat } from '@dcdl/protocol';
import { counted, t } from '@dcdl/ui';
import { boardKind } from '../kinds/registry.js';
import { say } from '../names.js';
import { isPractice, personToPlay, type RoundContext } from '../parts/round-context.js';

/** What is asked of whom, or how the round ended. */
export function headline(context: RoundContext): string {
  const { round, name } = context;
  const { headlines } = boardKind(round);
  if (round.phase === 'scored') return outcome(context);
  if (!round.turn || round.phase === 'thinking') return headlines.thinking();

  const who = name(round.turn);
  const announced = round.claims[round.turn]?.announced ?? 0;
  if (!personToPlay(context)) {
    return round.phase === 'demonstrating'
      ? say(
          `${who} annonce ${announcement(context, round.turn)}`,
          `${who} announces ${announcement(context, round.turn)}`,
        )
      : say(`${who} joue…`, `${who} is playing…`);
  }
  if (round.phase === 'drawing') return headlines.drawing(who);
  return round.phase === 'announcing' ? headlines.announcing(who) : headlines.demonstrating(who, announced);
}

/** What led to the present turn. */
export function aside(context: RoundContext): string {
  const { view, round, name } = context;
  if (isPractice(view) || round.phase === 'scored') return '';
  if (round.phase === 'drawing' && round.number === 1) {
    return say(
      `Le sort a désigné ${name(round.lead)} pour commencer.`,
      `Chance has picked ${name(round.lead)} to start.`,
    );
  }
  if (!round.turn || round.phase === 'drawing' || round.phase === 'thinking') {
    return say(`${name(round.lead)} a la main.`, `${name(round.lead)} leads.`);
  }
  const { bothAnnounceFirst, report } = boardKind(round);
  const other = otherSeat(round.turn);
  const hasSpoken = other === round.lead || (bothAnnounceFirst && round.phase === 'demonstrating');
  if (!hasSpoken) return '';
  const claim = announcement(context, other);
  return claim ? report(name(other), claim) : say(`${name(other)} a passé.`, `${name(other)} passed.`);
}

/** Empty for a pass. */
export function announcement({ round }: RoundContext, seat: Seat): string {
  const announced = round.claims[seat]?.announced;
  return announced ? boardKind(round).announcement(announced) : '';
}

function outcome({ view, round, name }: RoundContext): string {
  const cheer = boardKind(round).cheer?.(round) ?? '';
  const scorer = (isPractice(view) ? view.people : SEATS).find((seat) => round.points?.[seat]);
  if (!scorer) return say('Aucun point', 'No points');
  const points = counted(round.points?.[scorer] ?? 0, 'point');
  return cheer + say(`${points} pour ${name(scorer)}`, `${points} to ${name(scorer)}`);
}

/** What a screen reader says after each change: the headline, with what the eye takes from the board. */
export function narration(context: RoundContext): string {
  return [aside(context), news(context), headline(context)].filter(Boolean).join(' ');
}

function news(context: RoundContext): string {
  const { view, round, name } = context;
  if (round.phase === 'scored') {
    const faults = SEATS.flatMap((seat) => round.claims[seat]?.verdict?.fault ?? []).map(
      ({ message }) => `${t(message)}.`,
    );
    const totals = isPractice(view) ? [] : SEATS.map((seat) => `${name(seat)} ${view.game.total[seat]}.`);
    return [...faults, ...totals].join(' ');
  }
  return boardKind(round).narration(context);
}
