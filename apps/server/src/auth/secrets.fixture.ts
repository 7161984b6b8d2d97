// Asks every GET route that the OpenAPI document lists, so that a new one is asked too.
import { Agent, get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { parsed } from '@dcdl/testing';
import { readWorkbook } from '../../../../libs/sheets/src/tables/workbook.js';

/** Parameters whose every value is asked for: each gives another file, or other games. */
const VARIED = ['type', 'format', 'origin'];

/**
 * The addresses of each GET route. `values` gives those of a parameter, by the path that ends in it or by its name,
 * and those of a query's as `route?name`. A parameter that it lacks is an error.
 */
export function addressesIn({ paths }, values) {
  const valuesOf = (route, name) => {
    const upToIt = route.slice(0, route.indexOf(`{${name}}`) + name.length + 2);
    const found = route.includes(`{${name}}`) ? (values[upToIt] ?? values[name]) : values[`${route}?${name}`];
    if (!found) throw new Error(`the test of secrets needs a value for "${name}" of ${route}`);
    return [found].flat();
  };
  return Object.entries(paths).flatMap(([route, { get: operation }]) => {
    if (!operation) return [];
    let addresses = [`${route}?`];
    for (const { name, in: place, required, schema } of operation.parameters) {
      const choices = VARIED.includes(name) && schema.enum;
      if (place === 'query' && !required && !choices && !values[`${route}?${name}`]) continue;
      // A search for all origins holds each of the others.
      const each = choices ? (choices.includes('all') ? ['all'] : choices) : valuesOf(route, name);
      addresses = addresses.flatMap((address) =>
        each.map((value) => (place === 'path' ? address.replace(`{${name}}`, value) : `${address}${name}=${value}&`)),
      );
    }
    return addresses.map((address) => ({ route, address }));
  });
}

const agent = new Agent({ keepAlive: true, maxSockets: 8 });

/** The status of an answer, and what it holds: JSON, text, or a workbook's cells. */
export async function ask(url, key) {
  const headers = key ? { authorization: `Bearer ${key}` } : {};
  const response = await new Promise((resolve, reject) => get(url, { agent, headers }, resolve).on('error', reject));
  const body = await buffer(response);
  const isWorkbook = response.headers['content-type']?.includes('spreadsheetml');
  return { status: response.statusCode, content: isWorkbook ? await readWorkbook(body) : parsed(String(body)) };
}
