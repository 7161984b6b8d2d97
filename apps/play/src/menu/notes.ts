import { ROUND_NAMES } from '@dcdl/protocol';
import { t } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';
import { playerName, say } from '../names.js';
import { addressOf, savedGames } from '../saved-games.js';

export function recentGames(): TemplateResult | null {
  const games = savedGames();
  if (games.length === 0) return null;
  return html`<section class="card recent">
    <h2 class="eyebrow">${say('Vos parties', 'Your games')}</h2>
    <ul>
      ${games.map(
        ({ options, total, over, ...access }) =>
          html`<li>
            <a href=${addressOf(access)}>
              <span
                ><bdi>${playerName(options, 'a')}</bdi> <b>${total.a} – ${total.b}</b>
                <bdi>${playerName(options, 'b')}</bdi></span
              >
              <span class=${over ? 'muted' : 'warn'}
                >${over ? say('Revoir', 'Look back') : say('Reprendre', 'Resume')}</span
              >
            </a>
          </li>`,
      )}
    </ul>
  </section>`;
}

export function howToPlay(): TemplateResult {
  return html`<details class="card rules">
    <summary>${say('Comment jouer', 'How to play')}</summary>
    <h2>${t(ROUND_NAMES.numbers)}</h2>
    <p>
      ${say(
        'Le joueur qui a la main choisit une série, de 1 à 4. Vous avez 45 secondes pour approcher le nombre à trouver avec + − × ÷, chaque plaque ne servant qu’une fois. Il a ensuite 15 secondes pour annoncer son résultat, qu’il démontre une opération à la fois. Si le compte n’est pas bon, l’autre tente sa chance. Le bon compte vaut 8 points, le plus proche 6 ; une démonstration fausse les donne à l’adversaire.',
        'The player who leads picks a series, 1 to 4. You have 45 seconds to get near the target with + − × ÷, using each tile once at most. The lead then has 15 seconds to announce a result, and shows it one operation at a time. Unless it is exact, the other player has a go. The exact count is worth 8 points and the nearer result 6; a faulty demonstration gives them to the opponent.',
      )}
    </p>
    <h2>${t(ROUND_NAMES.letters)}</h2>
    <p>
      ${say(
        'Demandez à tour de rôle une consonne (C) ou une voyelle (V), jusqu’à neuf lettres. Après 45 secondes, chacun a 15 secondes pour annoncer la longueur de son mot. La plus forte annonce joue, et marque un point par lettre ; si le mot est refusé, les points vont à l’adversaire. Ni nom propre, ni verbe conjugué ; les accents ne comptent pas.',
        'Take turns to ask for a consonant (C) or a vowel (V), up to nine letters. After 45 seconds, each player has 15 seconds to announce the length of a French word. The higher announcement plays, for a point a letter; if the word is refused, the points go to the opponent. No proper nouns or conjugated verbs; accents do not count.',
      )}
    </p>
  </details>`;
}
