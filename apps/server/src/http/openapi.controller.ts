import { Controller, type INestApplication } from '@nestjs/common';
import { openApiOf } from './openapi.js';
import { Route } from './route.js';

@Controller()
export class OpenApiController {
  /** Swagger reads the whole application, which no provider can inject. */
  app: INestApplication | undefined;
  private document: object | undefined;

  @Route('GET /api/openapi.json')
  describe(): object {
    return (this.document ??= this.app && openApiOf(this.app)) ?? {};
  }
}
