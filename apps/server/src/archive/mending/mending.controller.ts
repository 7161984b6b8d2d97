import type { Actor, GameChange } from '@dcdl/protocol';
import { Controller, Param } from '@nestjs/common';
import { Caller } from '../../http/caller.js';
import { Input, Route } from '../../http/route.js';
import { ArchiveDatabase } from '../archive-database.js';
import { readGame } from '../queries/games.js';
import { readImports } from '../queries/imports.js';
import { Mender } from './mender.js';

@Controller()
export class MendingController {
  constructor(
    private readonly database: ArchiveDatabase,
    private readonly mender: Mender,
  ) {}

  @Route('PUT /api/archive/games/:id')
  async amend(@Param('id') id: string, @Input() change: GameChange, @Caller() actor: Actor) {
    await this.mender.amend(id, change, actor);
    return readGame(this.database, id);
  }

  @Route('DELETE /api/archive/games/:id')
  async removeGame(@Param('id') id: string, @Caller() actor: Actor) {
    await this.mender.setGameRemoved(id, true, actor);
    return readGame(this.database, id);
  }

  @Route('POST /api/archive/games/:id/restore')
  async restoreGame(@Param('id') id: string, @Caller() actor: Actor) {
    await this.mender.setGameRemoved(id, false, actor);
    return readGame(this.database, id);
  }

  @Route('GET /api/archive/imports')
  imports() {
    return readImports(this.database);
  }

  @Route('DELETE /api/archive/imports/:id')
  removeImport(@Param('id') id: string, @Caller() actor: Actor) {
    return this.mender.setImportRemoved(id, true, actor);
  }

  @Route('POST /api/archive/imports/:id/restore')
  restoreImport(@Param('id') id: string, @Caller() actor: Actor) {
    return this.mender.setImportRemoved(id, false, actor);
  }
}
