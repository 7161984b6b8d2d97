import type { PageLink } from '@dcdl/client';
import type { TemplateResult } from 'lit';
import { withConnection } from '../navigation.js';

export type Query = Record<string, string | number | null | undefined>;

/** What a view knows of the page that it is opened in. */
export interface Context {
  link: PageLink;
  /** The address, after `/console/archive/`. */
  segments: string[];
  query: Record<string, string>;
  operator: boolean;
  /** Asks a route under `/api/archive/`. */
  get<T>(path: string, query?: Query): Promise<T>;
  reload(): void;
}

/** A view fetches what its address asks for, and returns how to draw it in the language of the moment. */
export type View = (context: Context) => Promise<() => TemplateResult>;

export function withQuery(path: string, query: Query = {}): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value || value === 0 ? [[name, String(value)]] : []));
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

export const address = (path: string, query?: Query): string =>
  withConnection(withQuery(`/console/archive/${path}`, query));
