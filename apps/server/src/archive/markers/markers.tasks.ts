import { SEATS, type MarkerOptions } from '@dcdl/protocol';
import { filedSetup, replay } from '@dcdl/rules';
import { entriesIn } from '../../game-log/log-json.js';
import type { Recording } from '../recordings/recordings.tasks.js';
import { chapters, edl, markerTable } from './marker-files.js';
import { markersOf, startOfRecording } from './markers.js';
import { takesOf } from './takes.js';

export async function markerFile({
  log: json,
  airLog,
  options,
}: Recording & { options: MarkerOptions }): Promise<string | Uint8Array> {
  const log = entriesIn(json);
  const zero = startOfRecording(log[0]?.at ?? 0, options.from);
  const markers = markersOf(takesOf(log, airLog), zero, options);
  switch (options.type) {
    case 'json':
      return JSON.stringify(markers);
    case 'csv':
      return markerTable(markers);
    case 'chapters':
      return chapters(markers, zero);
    case 'edl': {
      const { contestants } = filedSetup(replay(log).state);
      return edl(SEATS.map((seat) => contestants[seat].name).join(' - '), markers, options.rate);
    }
  }
}
