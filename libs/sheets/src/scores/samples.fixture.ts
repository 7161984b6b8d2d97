const HEADER = 'kind,draw,target,lead,claim_a,answer_a,claim_b,answer_b';

/** Each row, with the points that the rules give to A and to B. */
type Sample = [row: string, a: number, b: number][];

export const TV_GAME: Sample = [
  ['letters,RURETECERZ,,a,8,recruter,8,érecteur', 8, 8],
  [
    'numbers,8 4 4 6 8 9,594,b,594,8+8=16; 16x4=64; 6-4=2; 64+2=66; 66x9=594,592,9+4=13; 13x6=78; 78-4=74; 74x8=592',
    10,
    0,
  ],
  ['letters,TOCEDMTSAI,,b,7,comites,8,mastoïde', 0, 8],
  [
    'numbers,1 2 2 3 4 5,347,a,360,5x4=20; 20x3=60; 2+1=3; 60x3=180; 180x2=360,300,4+1=5; 5x5=25; 25x3=75; 75x2=150; 150x2=300',
    10,
    0,
  ],
  ['duel-classic,EMPOPROIME,pomme poire,b,,,,poire pomme', 0, 5],
  ['letters,AEINRSTOUL,,a,9,rutaloins,6,routes', 0, 9],
  [
    'numbers,25 7 3 10 2 1,783,b,782,10x3=30; 30+1=31; 31x25=775; 775+7=782,784,3+1=4; 25x4=100; 100+2=102; 102+10=112; 112x7=784',
    7,
    7,
  ],
  ['letters,PELERESTAB,,b,6,epeler,7,peloter', 7, 0],
  ['numbers,100 75 6 9 5 1,462,a,462,75x6=450; 450+6=456; 456+5=461; 461+1=462,459,75x6=450; 450+9=459', 0, 7],
  ['duel-mental,24 × (32 − 5 × (42 ÷ 7)),,a,,52,,', 0, 3],
  ['letters,BCHAIEMNRO,,a,8,bochamir,7,chrimob', 0, 0],
  ['numbers,50 8 7 3 3 2,911,b,911,50x3=150; 150+3=153; 8-2=6; 153x6=918; 918-7=911,911,(50x3+3)x(8-2)-7', 10, 10],
  ['letters,VOITUREXKW,,b,7,voiture,,', 7, 0],
  ['numbers,10 10 4 7 25 6,638,a,638,25+7=32; 10+10=20; 32x20=640,635,10x7=70; 70-4=66; 66x10=660; 660-25=635', 0, 7],
  ['sprint-numbers,75 2 9 5 4 1,721,a,,(75+5)x9+1,,', 5, 0],
  ['sprint-letters,TRUEANDOIR,,b,,,,radoteur', 3, 0],
];

export const HOME_GAME: Sample = [
  ['numbers,75 2 9 5 4 1,721,a,721,(75+5)x9+1,,', 8, 0],
  ['numbers,75 2 9 5 4 1,721,b,721,(75+5)x9+1,720,(75+5)x9', 8, 0],
  ['numbers,100 75 6 9 5 1,462,a,459,75x6+9,463,75x6+9+5-1', 0, 6],
  ['numbers,100 75 6 9 5 1,462,b,461,(100-9)x5+6,463,75x6+9+5-1', 0, 6],
  ['numbers,100 75 6 9 5 1,462,a,462,75x6+6+5+1,,', 0, 8],
  ['letters,VOITUREXK,,a,7,voiture,5,route', 7, 0],
  ['letters,VOITUREXK,,b,5,route,8,voitures', 8, 0],
  ['letters,VOITUREXK,,b,5,route,5,voter', 0, 5],
];

export const sheetOf = (sample: Sample) => [HEADER, ...sample.map(([row]) => row)].join('\n');

export const pointsOf = (sample: Sample) => sample.map(([, a, b]) => ({ a, b }));
