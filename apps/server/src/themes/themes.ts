import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Slug, Theme, type ThemeChoice, type ThemeEntry } from '@dcdl/protocol';
import { listThemes, readDefaultTheme, readTheme, ThemeError } from '@dcdl/themes';
import { Injectable } from '@nestjs/common';
import { Refused } from '../runtime/refused.js';
import { Log } from '../runtime/log.js';
import { Settings } from '../runtime/settings.js';

/** A copy from an earlier release lacks the newer words, and the fallback font. */
function completed(copy: Theme, standard: Theme): Theme {
  const words = { ...standard.words, ...copy.words };
  if (copy.fonts.fallback) return { ...copy, words };
  const fonts = { ...copy.fonts, fallback: standard.fonts.fallback };
  return { ...copy, words, fonts, files: { ...standard.files, ...copy.files } };
}

/**
 * The themes of the data folder. One that is picked is copied aside as it then is, so that no later edit of its folder
 * can reach the air, and an old game replays in the look that it had.
 */
@Injectable()
export class Themes {
  private standard: Theme | undefined;

  constructor(
    private readonly settings: Settings,
    private readonly log: Log,
  ) {}

  list(): Promise<ThemeEntry[]> {
    return listThemes(this.settings.dataFolder);
  }

  /** A theme as its folder now is. */
  read(name: string): Promise<Theme> {
    return readTheme(name, this.settings.dataFolder).catch((error: unknown) => {
      if (!(error instanceof ThemeError)) throw error;
      throw new Refused(error.reason === 'unknown-theme' ? 404 : 422, error.reason, error.wording);
    });
  }

  async pick(name: string): Promise<ThemeChoice> {
    const theme = await this.read(name);
    const draft = join(this.copies, `${randomUUID()}.tmp`);
    await mkdir(this.copies, { recursive: true });
    await writeFile(draft, JSON.stringify(theme), { flush: true });
    await rename(draft, this.copyOf(theme));
    return { name: theme.name, version: theme.version };
  }

  /**
   * The theme that a picture names. An output must never stay blank, so the nearest theme stands in for a lost
   * copy.
   */
  async picked(choice: ThemeChoice): Promise<Theme> {
    this.standard ??= await readDefaultTheme();
    const { standard } = this;
    if (choice.name === standard.name && choice.version === '') return standard;
    return readFile(this.copyOf(choice), 'utf8')
      .then((text) => JSON.parse(text) as Theme)
      .then((copy) => Theme.parse(completed(copy, standard)))
      .catch(() => this.read(choice.name))
      .catch(() => {
        this.log.warn({ theme: choice.name }, 'theme missing, default shown');
        return standard;
      });
  }

  private get copies(): string {
    return join(this.settings.dataFolder, 'themes-aired');
  }

  private copyOf({ name, version }: ThemeChoice): string {
    return join(this.copies, `${Slug.safeParse(name).data ?? ''}.${version}.json`);
  }
}
