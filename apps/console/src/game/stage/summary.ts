import { ROUND_NAMES, SEATS, type GameView, type Seat, type Stage, type Wording } from '@dcdl/protocol';
import { copyText, t, tileRow } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';
import { keyCap } from '../action-button.js';
import { pointsOfRound } from '../panels/rundown.js';
import { seatName } from './parts.js';

const TITLES: Partial<Record<Stage, Wording>> = {
  opening: { fr: 'Ouverture', en: 'Opening' },
  interval: { fr: 'Entre deux manches', en: 'Between sections' },
  result: { fr: 'Résultat', en: 'Result' },
  finished: { fr: 'Partie terminée', en: 'Game finished' },
  abandoned: { fr: 'Partie abandonnée', en: 'Game abandoned' },
};

function headline(game: GameView): TemplateResult | string {
  const { stage, winner, match, total } = game;
  if (stage === 'abandoned') return t({ fr: 'Sans résultat', en: 'No result' });
  if (stage === 'opening')
    return html`${seatName(game, 'a')}
      <span class="muted">${t({ fr: 'contre', en: 'versus' })}</span> ${seatName(game, 'b')}`;
  if (stage === 'interval') {
    const [who, gap] = [seatName(game, total.a > total.b ? 'a' : 'b'), Math.abs(total.a - total.b)];
    return gap === 0
      ? t({ fr: 'À égalité', en: 'Level' })
      : t({ fr: html`${who} mène de ${gap}`, en: html`${who} leads by ${gap}` });
  }
  if (!winner) return t({ fr: 'Partie nulle', en: 'A draw' });
  const who = seatName(game, winner);
  return t(
    match.winner
      ? { fr: html`${who} gagne la partie et le match`, en: html`${who} wins the game and the match` }
      : { fr: html`${who} gagne la partie`, en: html`${who} wins the game` },
  );
}

function standings(game: GameView): TemplateResult {
  const sections = [...new Set(game.rounds.map(({ section }) => section))];
  const earned = (section: number, seat: Seat) =>
    game.rounds.reduce(
      (sum, round, index) => sum + (round.section === section ? (pointsOfRound(game, index + 1)?.[seat] ?? 0) : 0),
      0,
    );
  return html`<table class="standings">
    <thead>
      <tr>
        <td></td>
        ${sections.map((section) => html`<th class="numeric">${t({ fr: 'Manche', en: 'Section' })} ${section}</th>`)}
        <th class="numeric">Total</th>
      </tr>
    </thead>
    <tbody>
      ${SEATS.map(
        (seat) =>
          html`<tr>
            <th scope="row" class="clipped">${seatName(game, seat)}</th>
            ${sections.map((section) => html`<td class="numeric">${earned(section, seat)}</td>`)}
            <th class="numeric" scope="row">${game.total[seat]}</th>
          </tr>`,
      )}
    </tbody>
  </table>`;
}

function facts({ rules, backstage, fairness, final, id }: GameView): TemplateResult {
  const copyable = (name: Wording, value: string) =>
    html`<dt>${t(name)}</dt>
      <dd>
        <code>${value}</code>
        <button
          type="button"
          class="small quiet"
          aria-label="${t({ fr: 'Copier :', en: 'Copy:' })} ${t(name)}"
          @click=${() => copyText(value)}
        >
          ${t({ fr: 'Copier', en: 'Copy' })}
        </button>
      </dd>`;
  const seed = { fr: 'Graine', en: 'Seed' };
  return html`<dl class="facts">
    ${
      final
        ? html`<dt>${t(ROUND_NAMES.final)}</dt>
            <dd>${final.euros} €</dd>`
        : null
    }
    <dt>Format</dt>
    <dd><bdi>${rules.name}</bdi></dd>
    <dt>${t({ fr: 'Dictionnaire', en: 'Dictionary' })}</dt>
    <dd>${backstage?.dictionary.name} <span class="muted clipped">${backstage?.dictionary.version}</span></dd>
    ${copyable({ fr: 'Partie', en: 'Game' }, id)}
    ${copyable({ fr: 'Empreinte de la graine', en: 'Hash of the seed' }, fairness.seedHash)}
    ${
      fairness.seed
        ? copyable(seed, fairness.seed)
        : html`<dt>${t(seed)}</dt>
            <dd class="muted">
              ${t({ fr: 'Secrète jusqu’à la fin de la partie', en: 'Secret until the game ends' })}
            </dd>`
    }
  </dl>`;
}

/** The stages that have no problem in play. */
export function summary(game: GameView): TemplateResult {
  const title = TITLES[game.stage];
  return html`<header><h2>${title && t(title)}</h2></header>
    <div class="choice">
      <p class="headline">${headline(game)}</p>
      ${game.rounds.length > 0 ? standings(game) : null}
    </div>
    ${facts(game)}`;
}

export function welcome(): TemplateResult {
  return html`<div class="choice">
    <div class="draw" aria-hidden="true">${tileRow('DCDL')}</div>
    <h2 class="headline">${t({ fr: 'Aucune partie dans ce studio', en: 'No game in this studio' })}</h2>
    <p class="muted">
      ${t({
        fr: html`${keyCap('Space')} fait toujours l’action suivante, et ${keyCap('?')} liste les touches.`,
        en: html`${keyCap('Space')} always does the next action, and ${keyCap('?')} lists the keys.`,
      })}
    </p>
  </div>`;
}
