import { Module } from '@nestjs/common';
import { ContestantsModule } from '../contestants/contestants.module.js';
import { FormatsModule } from '../formats/formats.module.js';
import { GameLogModule } from '../game-log/game-log.module.js';
import { GamesModule } from '../games/games.module.js';
import { WorkersModule } from '../workers/workers.module.js';
import { GameStore } from '../game-log/game-store.js';
import { ArchiveDatabase } from './archive-database.js';
import { ExportsController } from './exports/exports.controller.js';
import { TableFiles } from './exports/table-files.js';
import { JobsController } from './jobs.controller.js';
import { Jobs } from './jobs.js';
import { MarkersController } from './markers/markers.controller.js';
import { Mender } from './mending/mender.js';
import { MendingController } from './mending/mending.controller.js';
import { QueriesController } from './queries/queries.controller.js';
import { RecordingsController } from './recordings/recordings.controller.js';
import { Recordings } from './recordings/recordings.js';
import { projectGame } from './tables/projection.js';

@Module({
  imports: [ContestantsModule, FormatsModule, GameLogModule, GamesModule, WorkersModule],
  providers: [ArchiveDatabase, Jobs, Mender, Recordings, TableFiles],
  controllers: [
    QueriesController,
    RecordingsController,
    ExportsController,
    JobsController,
    MarkersController,
    MendingController,
  ],
  exports: [ArchiveDatabase],
})
export class ArchiveModule {
  constructor(store: GameStore) {
    store.addProjection(projectGame);
  }
}
