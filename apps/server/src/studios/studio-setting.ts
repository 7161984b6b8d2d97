import type { Prisma } from '@dcdl/prisma';
import type { Database } from '../database/database.js';
import { Queue } from '../runtime/queue.js';

/** One value that a studio keeps between games. It is read from memory. */
export class StudioSetting<Value extends object> {
  private readonly changes = new Queue();

  constructor(
    private readonly database: Database,
    private readonly key: { studioId: string; name: string },
    public value: Value,
  ) {}

  async load(): Promise<void> {
    const row = await this.database.prisma.studioSetting.findUnique({ where: { studioId_name: this.key } });
    if (row) this.value = row.value as Value;
  }

  change(changed: (value: Value) => Value): Promise<void> {
    return this.changes.run(async () => {
      const next = changed(this.value);
      const value = next as Prisma.InputJsonValue;
      const { studioSetting } = this.database.prisma;
      await this.database.change([
        studioSetting.upsert({ where: { studioId_name: this.key }, create: { ...this.key, value }, update: { value } }),
      ]);
      this.value = next;
    });
  }
}
