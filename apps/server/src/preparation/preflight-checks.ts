import { nameAndTown, SEATS, type Connected, type Episode, type PreflightCheck, type Wording } from '@dcdl/protocol';
import { isOver, type GameState } from '@dcdl/rules';
import { describeProblem } from './slots.js';

/** A slower link shows on air, and is more than the buzzers can make up for. */
const SLOW_MS = 150;

export const check = (
  id: PreflightCheck['id'],
  level: PreflightCheck['level'],
  message: Wording,
  screens: Connected[] = [],
): PreflightCheck => ({ id, level, message, screens });

export function checkContent(episode: Episode | null): PreflightCheck {
  if (!episode) {
    return check('content', 'warning', {
      fr: 'Sans émission préparée, les questions seront tirées au sort.',
      en: 'With no prepared episode, questions will be drawn at random.',
    });
  }
  const { status, slots, filled, needed } = episode;
  if (status !== 'planned')
    return check('content', 'failed', {
      fr: 'Cette émission a déjà été lancée.',
      en: 'This episode has already been started.',
    });
  const troubled = slots.find(({ problem }) => problem);
  if (troubled) return check('content', 'failed', describeProblem(troubled));
  return check('content', filled === needed ? 'ok' : 'failed', {
    fr: `${filled} questions et tirages sur ${needed} sont prêts et vérifiés.`,
    en: `${filled} of ${needed} questions and draws are ready and verified.`,
  });
}

export function checkContestants({ a, b }: Episode['contestants']): PreflightCheck {
  if (!a || !b || a.id === b.id)
    return check('contestants', 'failed', {
      fr: 'Il reste à désigner les deux candidats.',
      en: 'Both contestants must be named.',
    });
  const [one, other] = [nameAndTown(a), nameAndTown(b)];
  return check('contestants', 'ok', { fr: `${one} contre ${other}.`, en: `${one} against ${other}.` });
}

export function checkStudio(game: GameState | undefined): PreflightCheck {
  if (!game || isOver(game))
    return check('studio', 'ok', { fr: 'Aucune partie n’est en cours.', en: 'No game is in progress.' });
  return game.setup.origin === 'rehearsal'
    ? check('studio', 'ok', {
        fr: 'La partie remplacera la répétition en cours.',
        en: 'The game will replace the rehearsal in progress.',
      })
    : check('studio', 'failed', { fr: 'Une vraie partie est en cours.', en: 'A real game is in progress.' });
}

const OPTIONAL = {
  fr: 'Non connecté. La console peut en tenir lieu.',
  en: 'Not connected. The console can stand in for it.',
};

export function checkScreens(connected: Connected[]): PreflightCheck[] {
  const overlays = connected.filter(({ screen, label }) => screen === 'program' && label !== 'monitor');
  const podiums = SEATS.map((seat) => ({
    id: `podium-${seat}` as const,
    screens: connected.filter(({ role }) => role === `podium-${seat}`),
  }));
  const withPodiums = podiums.some(({ screens }) => screens.length > 0);
  const noOverlay = {
    fr: 'Aucun habillage n’est connecté : ouvrez /graphics/program dans le mélangeur.',
    en: 'No overlay is connected: open /graphics/program in the mixer.',
  };
  const onePodium = {
    fr: 'Non connecté, alors que l’autre pupitre l’est.',
    en: 'Not connected, although the other podium is.',
  };
  return [
    checkLinks('overlay', overlays) ?? check('overlay', 'failed', noOverlay),
    ...podiums.map(
      ({ id, screens }) =>
        checkLinks(id, screens) ?? (withPodiums ? check(id, 'failed', onePodium) : check(id, 'warning', OPTIONAL)),
    ),
    ...(['host', 'judge'] as const).map(
      (id) =>
        checkLinks(
          id,
          connected.filter(({ screen }) => screen === id),
        ) ?? check(id, 'warning', OPTIONAL),
    ),
  ];
}

/** Null when none is connected. A clock's offset is no fault, since each screen corrects for its own. */
function checkLinks(id: PreflightCheck['id'], screens: Connected[]): PreflightCheck | null {
  if (screens.length === 0) return null;
  if (screens.some(({ roundTrip }) => roundTrip !== null && roundTrip > SLOW_MS)) {
    return check(
      id,
      'warning',
      {
        fr: `Liaison lente : plus de ${SLOW_MS} ms aller-retour.`,
        en: `Slow link: a round trip takes over ${SLOW_MS} ms.`,
      },
      screens,
    );
  }
  return check(id, 'ok', { fr: 'Connecté.', en: 'Connected.' }, screens);
}
