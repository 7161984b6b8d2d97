import type { Card, Strap } from './air.js';
import type { HallBoard, HallScene } from './hall.js';

// What goes on air is in French, whatever the console's language.

const LEADERS_ON_AIR = 8;

const count = (value: number) => value.toLocaleString('fr');

export const joinCard = ({ code }: HallScene, { joinAddress }: HallBoard): Card => ({
  graphic: 'join-code',
  title: 'Jouez avec nous',
  address: joinAddress,
  code,
});

export function topsStrap({ draw, tops, entries }: NonNullable<HallScene['result']>): Strap {
  const found = tops > 1 ? `${count(tops)} joueurs ont` : tops === 1 ? '1 joueur a' : 'Personne n’a';
  return {
    title: `${found} trouvé le top`,
    subtitle: `Coup ${draw.number} · ${count(entries)} réponse${entries > 1 ? 's' : ''}`,
  };
}

export function leadersCard({ name: title }: HallScene, { leaders, bracket }: HallBoard): Card {
  const rows = leaders.slice(0, LEADERS_ON_AIR).map(({ rank, name, total }) => ({
    rank,
    name,
    // A knock-out's places owe nothing to these points.
    value: bracket.length > 0 ? '' : count(total),
  }));
  return { graphic: 'leaderboard', title, rows };
}
