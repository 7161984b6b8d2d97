/** Games of one round, each with a new challenger. */
export const shortGames = (count, champion = 'Camille') =>
  [
    'game,name_a,name_b,kind,draw,answer_a',
    ...Array.from({ length: count }, (_, index) => `${index},${champion},Omar ${index},letters,VOITUREXKW,voiture`),
  ].join('\n');
