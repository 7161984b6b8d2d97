import { Theme, ThemeChoice, ThemeEntry, typedText, type Actor } from '@dcdl/protocol';
import { Controller, Param } from '@nestjs/common';
import { z } from 'zod';
import { Caller, Input, Route, Search } from '../http/route.js';
import { orRefused } from '../studios/studios.controller.js';
import { Studios } from '../studios/studios.js';
import { Themes } from './themes.js';

const Pick = z.strictObject({ name: typedText(80).min(1) });

const Version = z.object({
  version: z
    .string()
    .regex(/^[\da-f]{0,40}$/)
    .optional()
    .describe('As a picture names it. Without it, the theme as its folder now is'),
});

@Controller()
export class ThemesController {
  constructor(
    private readonly themes: Themes,
    private readonly studios: Studios,
  ) {}

  @Route({
    method: 'GET',
    path: '/api/themes',
    summary: 'The themes, with what is wrong with each broken one',
    roles: ['graphics'],
    response: z.array(ThemeEntry),
  })
  list(): Promise<ThemeEntry[]> {
    return this.themes.list();
  }

  @Route({
    method: 'GET',
    path: '/api/themes/:name',
    summary: 'A theme, with its fonts and its logo inside it',
    roles: 'public',
    query: Version,
    response: Theme,
    onStandby: true,
  })
  theme(@Param('name') name: string, @Search() { version }: z.infer<typeof Version>): Promise<Theme> {
    return version === undefined ? this.themes.read(name) : this.themes.picked({ name, version });
  }

  @Route({
    method: 'PUT',
    path: '/api/studios/:studio/theme',
    summary: 'Checks a theme and puts it on air; a broken one is refused, and the old one stays',
    roles: [],
    body: Pick,
    response: ThemeChoice,
  })
  async pick(
    @Param('studio') id: string,
    @Input() { name }: z.infer<typeof Pick>,
    @Caller() actor: Actor,
  ): Promise<ThemeChoice> {
    const studio = this.studios.get(id);
    const theme = await this.themes.pick(name);
    orRefused(await studio.changeAir({ type: 'set-theme', theme }, actor));
    return theme;
  }
}
