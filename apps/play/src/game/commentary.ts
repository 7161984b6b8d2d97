import { otherSeat, SEATS, type Seat } from '@dcdl/protocol';
import { formatSteps } from '@dcdl/solver';
import { t } from '@dcdl/ui';
import { counted, say } from '../names.js';
import { stepsShown } from './board.js';
import { isPractice, personToPlay, type Scene } from './scene.js';
import { tableAfter } from './table.js';

/** What is asked of whom, or how the round ended. */
export function headline(scene: Scene): string {
  const { round, name } = scene;
  const isLetters = round.kind === 'letters';
  if (round.phase === 'scored') return outcome(scene);
  if (!round.turn || round.phase === 'thinking')
    return isLetters ? 'Le mot le plus long' : say('Le compte est bon ?', 'Can you reach the target?');

  const who = name(round.turn);
  const announced = round.claims[round.turn]?.announced ?? 0;
  if (!personToPlay(scene)) {
    return round.phase === 'demonstrating'
      ? say(`${who} annonce ${announcement(scene, round.turn)}`, `${who} announces ${announcement(scene, round.turn)}`)
      : say(`${who} joue…`, `${who} is playing…`);
  }
  if (round.phase === 'drawing') {
    return isLetters
      ? say(`${who}, consonne ou voyelle ?`, `${who}, consonant or vowel?`)
      : say(`${who}, choisissez une série`, `${who}, pick a series`);
  }
  if (round.phase === 'announcing') {
    return isLetters
      ? say(`${who}, combien de lettres ?`, `${who}, how many letters?`)
      : say(`${who}, quel est votre résultat ?`, `${who}, what is your result?`);
  }
  return isLetters
    ? say(`${who}, votre mot de ${announced} lettres`, `${who}, your word of ${announced} letters`)
    : say(`${who}, montrez comment faire ${announced}`, `${who}, show how to make ${announced}`);
}

/** What led to the present turn. */
export function aside(scene: Scene): string {
  const { view, round, name } = scene;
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
  const other = otherSeat(round.turn);
  const hasSpoken = other === round.lead || (round.kind === 'letters' && round.phase === 'demonstrating');
  if (!hasSpoken) return '';
  const claim = announcement(scene, other);
  if (!claim) return say(`${name(other)} a passé.`, `${name(other)} passed.`);
  return round.kind === 'letters'
    ? say(`${name(other)} a annoncé ${claim}.`, `${name(other)} announced ${claim}.`)
    : say(`${name(other)} a fait ${claim}.`, `${name(other)} made ${claim}.`);
}

/** Empty for a pass. */
export function announcement({ round }: Scene, seat: Seat): string {
  const announced = round.claims[seat]?.announced;
  if (!announced) return '';
  return round.kind === 'letters' ? counted(announced, 'lettre', 'letter') : String(announced);
}

function outcome({ view, round, name }: Scene): string {
  const isExact = (seat: Seat) => {
    const claim = round.claims[seat];
    return round.kind === 'numbers' && claim?.verdict?.accepted && claim.announced === round.target;
  };
  const cheer = SEATS.some(isExact) ? 'Le compte est bon\u00a0! ' : '';
  const scorer = (isPractice(view) ? view.people : SEATS).find((seat) => round.points?.[seat]);
  if (!scorer) return say('Aucun point', 'No points');
  const points = counted(round.points?.[scorer] ?? 0, 'point', 'point');
  return cheer + say(`${points} pour ${name(scorer)}`, `${points} to ${name(scorer)}`);
}

/** What a screen reader says after each change: the headline, with what the eye takes from the board. */
export function narration(scene: Scene): string {
  return [aside(scene), news(scene), headline(scene)].filter(Boolean).join(' ');
}

function news(scene: Scene): string {
  const { view, round, name } = scene;
  if (round.phase === 'scored') {
    const faults = SEATS.flatMap((seat) => round.claims[seat]?.verdict?.fault ?? []).map(
      ({ message }) => `${t(message)}.`,
    );
    const totals = isPractice(view) ? [] : SEATS.map((seat) => `${name(seat)} ${view.game.total[seat]}.`);
    return [...faults, ...totals].join(' ');
  }
  if (round.kind === 'letters') {
    const letters =
      round.phase === 'drawing' ? round.letters.slice(-1) : round.phase === 'thinking' ? round.letters : '';
    return letters && `${[...letters].join(', ')}.`;
  }
  const steps = stepsShown(scene);
  const table = tableAfter(round.tiles, steps)
    .map(({ value }) => value)
    .join(', ');
  if (round.phase === 'thinking')
    return say(`Trouvez ${round.target} avec ${table}.`, `Make ${round.target} from ${table}.`);
  return steps.length > 0 ? `${formatSteps(steps.slice(-1))}. ${say('Il reste', 'That leaves')} ${table}.` : '';
}
