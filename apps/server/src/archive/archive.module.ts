import { Module } from '@nestjs/common';
import { FormatsModule } from '../formats/formats.module.js';
import { GameLogModule } from '../game-log/game-log.module.js';
import { WorkersModule } from '../workers/workers.module.js';
import { GameStore } from '../game-log/game-store.js';
import { ArchiveDatabase } from './archive-database.js';
import { ExportsController } from './exports/exports.controller.js';
import { TableFiles } from './exports/table-files.js';
import { JobsController } from './jobs.controller.js';
import { Jobs } from './jobs.js';
import { QueriesController } from './queries/queries.controller.js';
import { RecordingsController } from './recordings/recordings.controller.js';
import { Recordings } from './recordings/recordings.js';
import { projectGame } from './tables/projection.js';

@Module({
  imports: [FormatsModule, GameLogModule, WorkersModule],
  providers: [ArchiveDatabase, Jobs, Recordings, TableFiles],
  controllers: [QueriesController, RecordingsController, ExportsController, JobsController],
})
export class ArchiveModule {
  constructor(store: GameStore) {
    store.addProjection(projectGame);
  }
}
