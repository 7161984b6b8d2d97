import fs from 'node:fs';
import { join } from 'node:path';
import { Prisma } from '@dcdl/prisma';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { scratchFolder } from '../../../../e2e/support/cli.js';
import { DATABASES, newDatabase } from '../../../../e2e/support/databases.js';
import { startServer } from '../main.js';
import { Log } from '../runtime/log.js';
import { lockFolder } from './folder-lock.js';
import { appliedMigrations, migrate, shippedMigrations } from './migrations.js';
import { openDatabase } from './open-database.js';

describe.each(DATABASES)('the %s database', (kind) => {
  let storage, own, database;
  const open = async () => (database = await openDatabase(storage, new Log('silent')));
  const studio = (id) => ({ sql: 'INSERT INTO studios (id, name) VALUES ($1, $1)', params: [id] });

  beforeAll(async () => {
    own = kind === 'server' ? await newDatabase() : null;
    storage = { dataFolder: scratchFolder(), databaseUrl: own?.url };
    await migrate(
      await open(),
      () => expect.unreachable('there is nothing to back up yet'),
      shippedMigrations().slice(0, 1),
    );
  });
  afterAll(async () => {
    await database.close();
    await own?.drop();
    fs.rmSync(storage.dataFolder, { recursive: true });
  });

  it('is migrated at start-up, after a backup if it is embedded', async () => {
    await database.close();
    await (await startServer({ ...storage, host: '127.0.0.1', port: 0, logLevel: 'silent' })).close();
    expect(await appliedMigrations(await open())).toEqual(shippedMigrations().map(({ name }) => name));
    expect(
      fs.readdirSync(storage.dataFolder, { recursive: true }).filter((name) => name.endsWith('.dcdl.gz')),
    ).toHaveLength(kind === 'embedded' ? 1 : 0);
  });

  it('has the tables and columns of the Prisma schema', async () => {
    const models = Object.keys(Prisma.ModelName);
    for (const model of models) await database.prisma[model[0].toLowerCase() + model.slice(1)].findFirst();
    const tables =
      await database.query(`SELECT count(*)::int AS columns FROM information_schema.columns JOIN information_schema.tables USING (table_schema, table_name)
      WHERE table_schema = 'public' AND table_type = 'BASE TABLE' AND table_name <> '_prisma_migrations' GROUP BY table_name ORDER BY 1`);
    expect(tables.map(({ columns }) => columns)).toEqual(
      models.map((model) => Object.keys(Prisma[`${model}ScalarFieldEnum`]).length).sort((a, b) => a - b),
    );
  });

  it('writes all or nothing', async () => {
    await database.takeUpDuty(() => ({ origins: [], aliases: [], keyHash: '' }));
    await expect(database.write([studio('half'), studio('main')])).rejects.toThrow(/duplicate key/);
    expect(await database.prisma.studio.count()).toBe(1);
    expect(database.trouble).toBeNull();
  });

  it('goes on after a statement that cannot be prepared', async () => {
    await expect(database.write([studio('lost'), { sql: 'INSERT INTO nowhere VALUES (1)' }])).rejects.toThrow(
      /nowhere/,
    );
    await database.write([studio('kept')]);
    expect(await database.query(`SELECT id FROM studios WHERE id IN ('lost', 'kept')`)).toEqual([{ id: 'kept' }]);
  });

  it('reads a long text whole, and goes on after one that fails', async () => {
    const repeated = (count) => database.text('SELECT repeat($1, $2)', ['é🙂', count]);
    expect(await repeated('200000')).toBe('é🙂'.repeat(200_000));
    await expect(repeated('many')).rejects.toThrow(/invalid input syntax/);
    await expect(database.text('SELECT FROM nowhere', [])).rejects.toThrow(/nowhere/);
    expect(await Promise.all([repeated('1'), repeated('0'), repeated(null)])).toEqual(['é🙂', '', null]);
    expect(await database.text('SELECT id FROM studios WHERE false', [])).toBeNull();
  });

  if (kind === 'server') {
    it('lets a commit end before other work goes on', async () => {
      const order = [];
      await Promise.all([
        database.write([studio('first')]).then(() => order.push('commit')),
        database.giveWay(60_000).then(() => order.push('other work')),
      ]);
      expect(order).toEqual(['commit', 'other work']);
    });

    it('writes steadily, as far as its role may choose', async () => {
      const settings = `SELECT current_setting('backend_flush_after') || ' ' || current_setting('wal_init_zero')`;
      const writesWith = (wanted) => ({
        sql: `SELECT archive_require((${settings}) = $1, 'other settings')`,
        params: [wanted],
      });
      await database.write([writesWith('256kB off')]);

      const url = Object.assign(new URL(own.url), { username: `plain_${process.pid}` });
      await database.query(`CREATE ROLE ${url.username} LOGIN`);
      const plain = await openDatabase({ ...storage, databaseUrl: url.href }, new Log('silent'));
      try {
        plain.duty = 'active';
        await plain.write([writesWith('256kB on')]);
        await expect(plain.write([writesWith('256kB off')])).rejects.toThrow('other settings');
      } finally {
        await plain.close();
        await database.query(`DROP ROLE ${url.username}`);
      }
    });

    it('commits again after its idle connection was ended', async () => {
      await database.write([studio('before')]);
      const writers = `FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'INSERT INTO studios%'`;
      expect(await database.query(`SELECT pg_terminate_backend(pid, 5000) ${writers}`)).toHaveLength(1);
      await database.query('SELECT 1');
      await database.write([studio('after')]);
      expect(database.trouble).toBeNull();
    });
  }

  if (kind === 'embedded') {
    it('makes a checkpoint in a break, and none while commands come', async () => {
      const checkpoint = async () =>
        (await database.query('SELECT checkpoint_lsn::text AS at FROM pg_control_checkpoint()'))[0].at;
      await database.close();
      vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
      try {
        await (await open()).takeUpDuty();
        const opened = await checkpoint();
        for (const minute of [2, 4, 6]) {
          await database.write([studio(`minute-${minute}`)]);
          await vi.advanceTimersByTimeAsync(120_000);
        }
        expect(await checkpoint()).toBe(opened);
        await vi.advanceTimersByTimeAsync(60_000);
        expect(await checkpoint()).not.toBe(opened);
      } finally {
        vi.useRealTimers();
      }
    });

    it('calls fsync for each commit', async () => {
      const fsync = vi.spyOn(fs, 'fsyncSync');
      for (let commit = 0; commit < 10; commit++) await database.write([studio(`synced-${commit}`)]);
      expect(fsync.mock.calls.length).toBeGreaterThanOrEqual(10);
      fsync.mockRestore();
    });
  }

  it('is left as it was by a migration that fails, and refused by an older release', async () => {
    const known = shippedMigrations();
    const broken = { name: '9999_broken', sql: 'DELETE FROM studios; SELECT 1 / 0' };
    await expect(migrate(database, async () => undefined, [...known, broken])).rejects.toThrow(/division by zero/);
    expect(await database.prisma.studio.count()).toBeGreaterThan(0);
    await expect(migrate(database, async () => undefined, known.slice(0, -1))).rejects.toThrow(/newer release/);
  });
});

describe('the lock on a data folder', () => {
  it('goes to one of several takers, even over a stale lock whose process id is in use again', async () => {
    const folder = scratchFolder();
    (await lockFolder(folder))();
    expect(JSON.parse(fs.readFileSync(join(folder, 'locks/1'))).pid).toBe(process.pid);
    const takers = await Promise.allSettled([1, 2, 3, 4].map(() => lockFolder(folder)));
    expect(takers.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected', 'rejected', 'rejected']);
    expect(takers.find(({ reason }) => reason).reason.message).toMatch(/another DCDL server/);
    takers.find(({ value }) => value).value();
  });
});
