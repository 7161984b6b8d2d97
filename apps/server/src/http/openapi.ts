import { installedPath, packageVersion } from '@dcdl/files';
import { Refusal, type RouteSpec } from '@dcdl/protocol';
import { applyDecorators, type INestApplication } from '@nestjs/common';
import {
  ApiBody,
  ApiConsumes,
  ApiOperation,
  ApiParam,
  ApiResponse,
  DocumentBuilder,
  SwaggerModule,
  type OpenAPIObject,
} from '@nestjs/swagger';
import { z } from 'zod';

const BYTES = { type: 'string', format: 'binary' };

export const openApiFile = (): string => installedPath('dist/server/openapi.json');

function jsonSchema(schema: z.ZodType, io: 'input' | 'output'): object {
  const { $schema: _dialect, ...described } = z.toJSONSchema(schema, { io, unrepresentable: 'any' });
  return described;
}

/** Swagger takes a schema or a list of media types, and not both. */
function answerOf({ response, produces }: RouteSpec) {
  if (!produces) return { standardSchema: response };
  const json = response && { 'application/json': { schema: jsonSchema(response, 'output') } };
  return { content: { ...json, ...Object.fromEntries(produces.map((type) => [type, { schema: BYTES }])) } };
}

/** Swagger finds the body and the query by itself, on the handler's parameters. */
export function documented(path: string, spec: RouteSpec) {
  const { summary, roles, upload } = spec;
  const access = roles === 'public' ? { security: [] } : { 'x-roles': [...new Set(['operator', ...roles])] };
  const parameters = [...path.matchAll(/[:*](\w+)/g)].map(([, name = '']) => ApiParam({ name, type: String }));
  return applyDecorators(
    ApiOperation({ summary, ...access }),
    ...parameters,
    ...(upload ? [ApiConsumes('application/octet-stream'), ApiBody({ schema: BYTES })] : []),
    ApiResponse({ status: 200, description: 'Done', ...answerOf(spec) }),
    ApiResponse({ status: 'default', description: 'Refused: nothing changed', standardSchema: Refusal }),
  );
}

export function openApiOf(app: INestApplication): OpenAPIObject {
  const heading = new DocumentBuilder()
    .setOpenAPIVersion('3.1.0')
    .setTitle('DCDL Studio')
    .setVersion(packageVersion())
    .setDescription('`x-roles` lists the roles whose key opens a route.')
    .addSecurity('key', { type: 'http', scheme: 'bearer' })
    .addSecurityRequirements('key');
  return SwaggerModule.createDocument(app, heading.build(), {
    standardSchemaConverter: (schema, { schemaType }) => ({ schema: jsonSchema(schema as z.ZodType, schemaType) }),
  });
}
