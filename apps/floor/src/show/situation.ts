import type { GameView, RoundView, Seat } from '@dcdl/protocol';
import { t } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';
import { boardKind } from '../kinds/registry.js';
import { eurosOf } from './final.js';
import { nameOf } from './score-bar.js';

type Sentence = TemplateResult | string;

const TIME_IS_UP = { fr: 'Temps écoulé', en: 'Time is up' };
export const PAUSED = { fr: 'Chrono en pause', en: 'The clock is paused' };

function turnOf(round: RoundView, seat: Seat, game: GameView): Sentence {
  const name = nameOf(game, seat);
  const says = (fr: string, en: string) => html`${name} ${t({ fr, en })}`;
  switch (round.phase) {
    case 'drawing':
      return html`${name} ${t(boardKind(round).drawing(game.rules))}`;
    case 'choosing':
      return says('choisit : chiffres ou lettres', 'chooses numbers or letters');
    case 'buzzed':
      return says('répond', 'answers');
    case 'announcing':
      return says('annonce', 'announces');
    case 'demonstrating':
      return says('donne sa solution', 'gives the solution');
    case 'judging':
      return round.told ? says('a la parole', 'speaks') : says('annonce en premier', 'announces first');
    default:
      return says('annonce en premier', 'announces first');
  }
}

function inRound(round: RoundView, game: GameView): Sentence {
  if (round.clock.state === 'paused') return t(PAUSED);
  if (round.turn) return turnOf(round, round.turn, game);
  switch (round.phase) {
    case 'ready':
      return t(
        round.kind === 'race'
          ? { fr: 'Mains sur les buzzers', en: 'Hands on the buzzers' }
          : { fr: 'Prêts ?', en: 'Ready?' },
      );
    case 'thinking':
      return t({ fr: 'Les candidats cherchent', en: 'The contestants are thinking' });
    case 'open':
      return t({ fr: 'Au plus rapide', en: 'First to buzz answers' });
    case 'closed':
      return t(TIME_IS_UP);
    default:
      return t({ fr: 'Résultat du coup', en: 'The round’s result' });
  }
}

function inFinal(game: GameView): Sentence {
  const { final } = game;
  if (!final) return '';
  if (final.clock.state === 'paused') return t(PAUSED);
  const name = nameOf(game, final.seat);
  return final.phase === 'over'
    ? html`${name} ${t({ fr: 'gagne', en: 'wins' })} ${eurosOf(final)}`
    : html`${name} ${t({ fr: 'joue les mots de la fin', en: 'plays Les mots de la fin' })}`;
}

function resultOf(game: GameView): Sentence {
  const { winner, match } = game;
  if (!winner) return t({ fr: 'Égalité', en: 'A draw' });
  const prize =
    match.winner && match.winsNeeded > 1
      ? { fr: 'gagne la partie et le match', en: 'wins the game and the match' }
      : { fr: 'gagne la partie', en: 'wins the game' };
  const how = game.wonOnTieBreak ? t({ fr: ' à la question subsidiaire', en: ' on the tie-break' }) : '';
  return html`${nameOf(game, winner)} ${t(prize)}${how}`;
}

/** What is happening, and whose turn it is, in one sentence. */
export function situationOf(game: GameView): Sentence {
  switch (game.stage) {
    case 'opening':
      return t({ fr: 'La partie va commencer', en: 'The game is about to begin' });
    case 'round':
      return game.round ? inRound(game.round, game) : '';
    case 'interval': {
      const section = game.rounds.at(-1)?.section;
      return t({ fr: `Fin de la manche ${section}`, en: `End of section ${section}` });
    }
    case 'final':
      return inFinal(game);
    case 'result':
    case 'finished':
      return resultOf(game);
    case 'abandoned':
      return t({ fr: 'Partie abandonnée', en: 'The game was abandoned' });
  }
}
