export const RELEASED_SHEET = `game;date;name_a;name_b;kind;draw;target;lead;answer_a;answer_b
1;03/02/1998;Éloïse;Camille;letters;RURETECERZ;;a;recruter;rue
1;03/02/1998;Éloïse;Camille;numbers;8 4 4 6 8 9;594;b;((8+8)x4+6-4)x9;9x8x8
`;
