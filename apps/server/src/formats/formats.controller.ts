import { Format, Wording } from '@dcdl/protocol';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { Route } from '../http/route.js';
import { Formats } from './formats.js';

const Faults = z.array(z.object({ file: z.string(), cause: z.string(), message: Wording }));

@Controller()
export class FormatsController {
  constructor(private readonly formats: Formats) {}

  @Route({
    method: 'GET',
    path: '/api/formats',
    summary: 'The formats that can be played',
    roles: ['archive'],
    response: z.array(Format),
  })
  list(): Format[] {
    return this.formats.all().formats;
  }

  @Route({
    method: 'GET',
    path: '/api/formats/faults',
    summary: 'The format files that were refused, and why',
    roles: [],
    response: Faults,
  })
  faults(): z.infer<typeof Faults> {
    return this.formats.all().faults;
  }
}
