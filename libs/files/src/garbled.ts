/** What accented letters turn into in the wrong encoding, and no word holds. */
const GARBLED =
  /[\u0080-\u009f\ufffd]|[ƒ†‡ˆ‰Ž˜¢¤¥¦¨¬¯¶¸¼½¾√∫\u2500-\u259f]\p{L}|\p{L}[‚ƒ„ˆ‰ŠŽ˜¢¤¥¦¨¬¯¶¸¼½¾√∫\u2500-\u259f]|‚\p{L}|Ã[\u00a0-\u00bf]|\p{Ll}[ÇÈÓÔËÍ‡]|Ç[b-df-hj-np-tv-z]|\p{L}[•™”]\p{L}|(?<!\p{L})[äåãÿ]\p{Ll}/u;

/** Whether a text shows that it was read in another encoding than its own. */
export const isGarbled = (text: string): boolean => GARBLED.test(text);
