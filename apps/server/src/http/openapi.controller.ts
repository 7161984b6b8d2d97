import { Refusal } from '@dcdl/protocol';
import { packageVersion } from '@dcdl/files';
import { Controller } from '@nestjs/common';
import { DiscoveryService, MetadataScanner } from '@nestjs/core';
import { z } from 'zod';
import { ROUTE, Route, type RouteSpec } from './route.js';

const BYTES = { schema: { type: 'string', format: 'binary' } };

function jsonSchema(schema: z.ZodType, io: 'input' | 'output') {
  const { $schema: _dialect, ...described } = z.toJSONSchema(schema, { io, unrepresentable: 'any' });
  return described;
}

function parametersOf({ path, query }: RouteSpec): object[] {
  const inPath = [...path.matchAll(/[:*](\w+)/g)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  }));
  const { properties = {}, required = [] } = query ? jsonSchema(query, 'input') : {};
  return [
    ...inPath,
    ...Object.entries(properties).map(([name, schema]) => ({
      name,
      in: 'query',
      required: required.includes(name),
      schema,
    })),
  ];
}

function operationOf(spec: RouteSpec): object {
  const { summary, roles, body, upload, response, produces } = spec;
  const json = (schema: z.ZodType | undefined, io: 'input' | 'output') => ({
    'application/json': { schema: schema ? jsonSchema(schema, io) : {} },
  });
  const files = Object.fromEntries([produces ?? []].flat().map((type) => [type, BYTES]));
  return {
    summary,
    ...(roles === 'public' ? { security: [] } : { 'x-roles': [...new Set(['operator', ...roles])] }),
    parameters: parametersOf(spec),
    requestBody: upload
      ? { content: { 'application/octet-stream': BYTES } }
      : body && { required: true, content: json(body, 'input') },
    responses: {
      200: { description: 'Done', content: { ...((response ?? !produces) && json(response, 'output')), ...files } },
      default: { $ref: '#/components/responses/Refusal' },
    },
  };
}

@Controller()
export class OpenApiController {
  private document: object | undefined;

  constructor(
    private readonly discovery: DiscoveryService,
    private readonly scanner: MetadataScanner,
  ) {}

  @Route({ method: 'GET', path: '/api/openapi.json', summary: 'This document', roles: 'public', onStandby: true })
  describe(): object {
    return (this.document ??= {
      openapi: '3.1.0',
      info: {
        title: 'DCDL Studio',
        version: packageVersion(),
        description: '`x-roles` lists the roles whose key opens a route.',
      },
      security: [{ key: [] }],
      paths: this.paths(),
      components: {
        securitySchemes: { key: { type: 'http', scheme: 'bearer' } },
        responses: {
          Refusal: {
            description: 'Refused: nothing changed',
            content: { 'application/json': { schema: jsonSchema(Refusal, 'input') } },
          },
        },
      },
    });
  }

  private paths(): object {
    const specs = this.discovery.getControllers().flatMap(({ instance }) => {
      const prototype = Object.getPrototypeOf(instance) as Record<string, object>;
      return this.scanner
        .getAllMethodNames(prototype)
        .flatMap((name) => (Reflect.getMetadata(ROUTE, prototype[name] ?? {}) as RouteSpec | undefined) ?? []);
    });
    const paths: Record<string, Record<string, object>> = {};
    for (const spec of specs.sort((one, other) => one.path.localeCompare(other.path))) {
      (paths[spec.path.replace(/[:*](\w+)/g, '{$1}')] ??= {})[spec.method.toLowerCase()] = operationOf(spec);
    }
    return paths;
  }
}
