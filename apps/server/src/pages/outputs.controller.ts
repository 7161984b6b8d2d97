import { readFile } from 'node:fs/promises';
import { installedPath } from '@dcdl/files';
import { GRAPHICS, themePath } from '@dcdl/protocol';
import { Controller, NotFoundException, Param, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import { Studios } from '../studios/studios.js';
import { Page } from './built-page.js';

const OUTPUTS: readonly string[] = ['program', 'preview', 'replay', ...GRAPHICS];

@Controller()
export class OutputsController {
  constructor(private readonly studios: Studios) {}

  @Page('/graphics/program', 'The overlay: everything that is on air, on a transparent page')
  program(@Query() query: Record<string, unknown>, @Res() response: Response): Promise<void> {
    return this.graphic('program', query, response);
  }

  @Page('/graphics/:graphic', 'One graphic alone, or preview')
  async graphic(
    @Param('graphic') graphic: string,
    @Query() { studio = 'main', theme }: Record<string, unknown>,
    @Res() response: Response,
  ): Promise<void> {
    if (!OUTPUTS.includes(graphic)) throw new NotFoundException();
    const page = await readFile(installedPath('dist/graphics/index.html'), 'utf8');
    const hint = graphic === 'replay' || theme ? '' : this.themeHint(studio);
    response.set('Cache-Control', 'no-cache').send(page.replace('</head>', () => `${hint}</head>`));
  }

  /** Lets the page fetch the theme beside its script, and not after its first picture. */
  private themeHint(id: unknown): string {
    const studio = this.studios.list().find((each) => each.id === id);
    if (!studio) return '';
    const { theme } = this.studios.get(studio.id).picture('program');
    return `<link rel="preload" as="fetch" crossorigin href="${themePath(theme)}">`;
  }
}
