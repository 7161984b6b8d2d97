import {
  ArchiveContents,
  ArchivedGame,
  Leaderboard,
  FoundPerson,
  FoundRound,
  GameSearch,
  GameSummary,
  HeadToHead,
  Merge,
  pageOf,
  PersonSearch,
  Profile,
  RecordSearch,
  RoundSearch,
  SeasonChoice,
  Standing,
} from '@dcdl/protocol';
import { Controller, Param } from '@nestjs/common';
import { Refused } from '../../http/refused.js';
import { Input, Route, Search } from '../../http/route.js';
import { Queue } from '../../runtime/queue.js';
import { ArchiveDatabase } from '../archive-database.js';
import { READERS } from '../readers.js';
import { readContents, readGame, searchGames } from './games.js';
import { readBoard } from './leaderboards.js';
import { mergePeople, readHeadToHead, readProfile, searchPeople, separateEntry } from './people.js';
import { searchRounds } from './rounds.js';

const read = (path: string, summary: string) => ({
  method: 'GET' as const,
  path: `/api/archive/${path}`,
  summary,
  roles: READERS,
});

@Controller()
export class QueriesController {
  /** In turn, so that the second of two clicks is refused with its cause. */
  private readonly merges = new Queue();

  constructor(private readonly database: ArchiveDatabase) {}

  @Route({ ...read('contents', 'The seasons and formats that the archive holds'), response: ArchiveContents })
  contents() {
    return readContents(this.database);
  }

  @Route({ ...read('games', 'Searches games, the newest first'), query: GameSearch, response: pageOf(GameSummary) })
  games(@Search() search: GameSearch) {
    return searchGames(this.database, search);
  }

  @Route({ ...read('games/:id', 'A game, with every round and correction'), response: ArchivedGame })
  game(@Param('id') id: string) {
    return readGame(this.database, id);
  }

  @Route({ ...read('rounds', 'Searches rounds, the newest first'), query: RoundSearch, response: pageOf(FoundRound) })
  rounds(@Search() search: RoundSearch) {
    return searchRounds(this.database, search);
  }

  @Route({ ...read('contestants', 'Searches contestants by name'), query: PersonSearch, response: pageOf(FoundPerson) })
  contestants(@Search() search: PersonSearch) {
    return searchPeople(this.database, search);
  }

  @Route({ ...read('contestants/:id', "A contestant's statistics and form"), query: SeasonChoice, response: Profile })
  contestant(@Param('id') id: string, @Search() { season }: SeasonChoice) {
    return readProfile(this.database, id, season);
  }

  @Route({ ...read('head-to-head/:a/:b', 'Compares two contestants'), response: HeadToHead })
  headToHead(@Param('a') a: string, @Param('b') b: string) {
    return readHeadToHead(this.database, { a, b });
  }

  @Route({
    ...read('records/ten-letter-words', 'The rounds in which a ten-letter word was found'),
    query: RecordSearch,
    response: pageOf(FoundRound),
  })
  tenLetterWords(@Search() search: RecordSearch) {
    return searchRounds(this.database, { ...search, origin: 'shows', abandoned: 'false', length: 10 });
  }

  @Route({
    ...read('records/unsolved', 'The rounds in which nobody matched the computer'),
    query: RecordSearch,
    response: pageOf(FoundRound),
  })
  unsolved(@Search() search: RecordSearch) {
    return searchRounds(this.database, { ...search, origin: 'shows', abandoned: 'false', outcome: 'unsolved' });
  }

  @Route({
    ...read('records/:board', `A leaderboard: ${Leaderboard.options.join(', ')}`),
    query: RecordSearch,
    response: pageOf(Standing),
  })
  board(@Param('board') name: string, @Search() search: RecordSearch) {
    const board = Leaderboard.options.find((known) => known === name);
    if (board) return readBoard(this.database, board, search);
    const known = [...Leaderboard.options, 'ten-letter-words', 'unsolved'].join(', ');
    throw new Refused(404, 'unknown-board', {
      fr: `Ce classement n’existe pas ; il y a ${known}`,
      en: `There is no such leaderboard; there are ${known}`,
    });
  }

  @Route({
    method: 'POST',
    path: '/api/archive/contestants/:id/merge',
    summary: 'Merges another entry for the same person into this one',
    roles: ['operator'],
    body: Merge,
    response: Profile,
  })
  async merge(@Param('id') id: string, @Input() { other }: Merge) {
    await this.merges.run(() => mergePeople(this.database, id, other));
    return readProfile(this.database, id);
  }

  @Route({
    method: 'POST',
    path: '/api/archive/contestants/:id/separate',
    summary: 'Takes back the merging of this entry',
    roles: ['operator'],
    response: Profile,
  })
  async separate(@Param('id') id: string) {
    await separateEntry(this.database, id);
    return readProfile(this.database, id);
  }
}
