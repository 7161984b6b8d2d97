// A whole `tv` game that ends 67 to 64, as an operator types it: each claim is what was announced, then the answer.

export interface BoardRound {
  draw: string;
  lead: 'a' | 'b';
  a: string;
  b: string;
  points: number[];
}
export interface RaceRound {
  kind: string;
  question: string[];
  first: 'a' | 'b';
  answer: string;
  points: number[];
}

export const WHOLE_GAME: (BoardRound | RaceRound)[] = [
  { draw: 'RURETECERZ', lead: 'a', a: '8 recruter', b: '8 érecteur', points: [8, 8] },
  {
    draw: '8 4 4 6 8 9 594',
    lead: 'b',
    a: '594 8+8=16; 16x4=64; 6-4=2; 64+2=66; 66x9=594',
    b: '592 9+4=13; 13x6=78; 78-4=74; 74x8=592',
    points: [10, 0],
  },
  { draw: 'TOCEDMTSAI', lead: 'b', a: '7 comites', b: '8 mastoïde', points: [0, 8] },
  {
    draw: '1 2 2 3 4 5 347',
    lead: 'a',
    a: '360 5x4=20; 20x3=60; 2+1=3; 60x3=180; 180x2=360',
    b: '300 4+1=5; 5x5=25; 25x3=75; 75x2=150; 150x2=300',
    points: [10, 0],
  },
  {
    kind: 'duel-classic',
    question: ['pomme poire', 'Fruits', 'EMPOPROIME'],
    first: 'b',
    answer: 'poire pomme',
    points: [0, 5],
  },
  { draw: 'AEINRSTOUL', lead: 'a', a: '9 rutaloins', b: '6 routes', points: [0, 9] },
  {
    draw: '25 7 3 10 2 1 783',
    lead: 'b',
    a: '782 10x3=30; 30+1=31; 31x25=775; 775+7=782',
    b: '784 3+1=4; 25x4=100; 100+2=102; 102+10=112; 112x7=784',
    points: [7, 7],
  },
  { draw: 'PELERESTAB', lead: 'b', a: '6 epeler', b: '7 peloter', points: [7, 0] },
  {
    draw: '100 75 6 9 5 1 462',
    lead: 'a',
    a: '462 75x6=450; 450+6=456; 456+5=461; 461+1=462',
    b: '459 75x6=450; 450+9=459',
    points: [0, 7],
  },
  { kind: 'duel-mental', question: ['24 × (32 − 5 × (42 ÷ 7))'], first: 'a', answer: '52', points: [0, 3] },
  { draw: 'BCHAIEMNRO', lead: 'a', a: '8 bochamir', b: '7 chrimob', points: [0, 0] },
  {
    draw: '50 8 7 3 3 2 911',
    lead: 'b',
    a: '911 50x3=150; 150+3=153; 8-2=6; 153x6=918; 918-7=911',
    b: '911 (50x3+3)x(8-2)-7',
    points: [10, 10],
  },
  { draw: 'VOITUREXKW', lead: 'b', a: '7 voiture', b: '', points: [7, 0] },
  {
    draw: '10 10 4 7 25 6 638',
    lead: 'a',
    a: '638 25+7=32; 10+10=20; 32x20=640',
    b: '635 10x7=70; 70-4=66; 66x10=660; 660-25=635',
    points: [0, 7],
  },
  { kind: 'sprint-numbers', question: ['75 2 9 5 4 1 721'], first: 'a', answer: '(75+5)x9+1', points: [5, 0] },
  { kind: 'sprint-letters', question: ['TRUEANDOIR'], first: 'b', answer: 'radoteur', points: [3, 0] },
];
