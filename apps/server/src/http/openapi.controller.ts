import { readFile } from 'node:fs/promises';
import { Controller, type StreamableFile } from '@nestjs/common';
import { jsonFile } from './json-file.js';
import { openApiFile } from './openapi.js';
import { Route } from './route.js';

@Controller()
export class OpenApiController {
  @Route('GET /api/openapi.json')
  async describe(): Promise<StreamableFile> {
    return jsonFile(await readFile(openApiFile(), 'utf8'));
  }
}
