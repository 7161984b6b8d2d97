import { Module } from '@nestjs/common';
import { EpisodeStarter } from './episode-starter.js';
import { EpisodeStore } from './episode-store.js';
import { EpisodesController } from './episodes.controller.js';
import { Episodes } from './episodes.js';
import { PreflightController } from './preflight.controller.js';
import { SlotChecks } from './slot-checks.js';
import { SlotFiller } from './slot-filler.js';

@Module({
  controllers: [EpisodesController, PreflightController],
  providers: [Episodes, EpisodeStarter, EpisodeStore, SlotChecks, SlotFiller],
})
export class PreparationModule {}
