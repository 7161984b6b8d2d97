import type { Answer, Format } from '@dcdl/protocol';
import { Controller } from '@nestjs/common';
import { Route } from '../http/route.js';
import { Formats } from './formats.js';

@Controller()
export class FormatsController {
  constructor(private readonly formats: Formats) {}

  @Route('GET /api/formats')
  list(): Format[] {
    return this.formats.all().formats;
  }

  @Route('GET /api/formats/faults')
  faults(): Answer<'GET /api/formats/faults'> {
    return this.formats.all().faults;
  }
}
