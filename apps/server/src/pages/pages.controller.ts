import { installedPath } from '@dcdl/files';
import { Controller, NotFoundException, Param, Res } from '@nestjs/common';
import type { Response } from 'express';
import { routed } from '../http/route.js';

const BUILDS = ['console', 'floor', 'play', 'graphics'];

export const Page = (path: string, summary: string, produces = 'text/html') =>
  routed('GET', path, { summary, roles: 'public', produces: [produces], onStandby: true });

function send(response: Response, build: string, file = 'index.html'): Promise<void> {
  // A built file's name holds a hash of its content; anything else is checked at each load.
  const immutable = /-[\w-]{8}\.(js|css|woff2?)$/.test(file);
  const options = { root: installedPath('dist', build), immutable, maxAge: immutable ? '1y' : 0 };
  return new Promise((resolve, reject) =>
    response.sendFile(file, options, (error) =>
      error && !response.headersSent ? reject(new NotFoundException()) : resolve(),
    ),
  );
}

/** Pages load without a key: what they may see and do is decided on their connection. */
@Controller()
export class PagesController {
  @Page('/', 'Leads to the console')
  root(@Res() response: Response): void {
    response.redirect('/console');
  }

  @Page('/console', 'The operator console')
  console(@Res() response: Response): Promise<void> {
    return send(response, 'console');
  }

  @Page('/console/*page', 'A page of the console')
  consolePage(@Res() response: Response): Promise<void> {
    return send(response, 'console');
  }

  @Page('/podium', 'A contestant’s podium')
  podium(@Res() response: Response): Promise<void> {
    return send(response, 'floor');
  }

  @Page('/host', 'The host’s screen')
  host(@Res() response: Response): Promise<void> {
    return send(response, 'floor');
  }

  @Page('/judge', 'The judge’s screen')
  judge(@Res() response: Response): Promise<void> {
    return send(response, 'floor');
  }

  @Page('/play', 'The home game')
  play(@Res() response: Response): Promise<void> {
    return send(response, 'play');
  }

  @Page('/assets/:build/*file', 'The scripts, styles and fonts of the pages', '*/*')
  asset(@Param('build') build: string, @Param('file') file: string[], @Res() response: Response): Promise<void> {
    if (!BUILDS.includes(build)) throw new NotFoundException();
    return send(response, build, file.join('/'));
  }
}
