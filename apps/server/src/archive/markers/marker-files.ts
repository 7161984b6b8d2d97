import type { FrameRate, Marker } from '@dcdl/protocol';
import { writeTable } from '@dcdl/sheets';
import { dropsFrames, timeOfDay } from '../exports/timecode.js';

const COLUMNS = ['in', 'out', 'kind', 'round', 'take', 'name', 'note'] as const;

const COLOURS: Record<Marker['kind'], string> = {
  item: 'GREEN',
  retake: 'RED',
  redraw: 'RED',
  undo: 'RED',
  break: 'YELLOW',
  resume: 'GREEN',
  note: 'BLUE',
};

const oneLine = (text: string) => text.replace(/[\p{Cc}\s]+/gu, ' ');

/** The format is older than accents. */
const ascii = (text: string) =>
  oneLine(text)
    .replace(/’/g, "'")
    .replace(/œ/g, 'oe')
    .replace(/Œ/g, 'OE')
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[^ -~]/gu, '?');

const titleOf = ({ name, note }: Marker) => (note ? `${name}: ${note}` : name);

/** CMX 3600: a cut for each take, with its markers as locators. What lasts under a frame has only a locator. */
export function edl(title: string, markers: Marker[], rate: FrameRate): string {
  const cuts = markers.filter((marker) => marker.in !== marker.out);
  const cutOf = (marker: Marker) =>
    cuts.includes(marker) ? marker : (cuts.findLast((cut) => cut.at <= marker.at || cut.in === marker.in) ?? cuts[0]);
  const events = cuts.flatMap((cut, index) => [
    `${String(index + 1).padStart(3, '0')}  AX       V     C        ${cut.in} ${cut.out} ${cut.in} ${cut.out}`,
    `* FROM CLIP NAME: ${ascii(cut.name)}`,
    ...markers
      .filter((marker) => cutOf(marker) === cut)
      .map((marker) => `* LOC: ${marker.in} ${COLOURS[marker.kind].padEnd(7)} ${ascii(titleOf(marker))}`),
    '',
  ]);
  return [
    `TITLE: ${ascii(title).slice(0, 70)}`,
    `FCM: ${dropsFrames(rate) ? 'DROP' : 'NON-DROP'} FRAME`,
    '',
    ...events,
  ].join('\r\n');
}

/** As video sites take them. They count from the start of the file, where the first must be. */
export function chapters(markers: Marker[], zero: number): string {
  const takes = markers.filter(({ kind }) => kind !== 'note');
  return takes
    .map((take, index) => `${timeOfDay(index > 0 ? take.at - zero : 0).slice(0, 8)} ${oneLine(take.name)}\n`)
    .join('');
}

export const markerTable = (markers: Marker[]): Promise<Uint8Array> =>
  writeTable(
    { title: 'Markers', columns: COLUMNS, rows: markers.map((marker) => COLUMNS.map((column) => marker[column])) },
    'csv',
  );
