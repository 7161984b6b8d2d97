import { ApiError, type PageLink } from '@dcdl/client';
import type { Wording } from '@dcdl/protocol';
import { t } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';
import { withConnection } from '../navigation.js';

type Query = Record<string, string | number | null | undefined>;

/** What a view knows of the page that it is opened in. */
export interface Context {
  link: PageLink;
  /** The address, after `/console/archive/`. */
  segments: string[];
  /** The conditions of a search, as anyone may have typed them: the server checks them. */
  query: Record<string, string>;
  operator: boolean;
  reload(): void;
}

/** A view fetches what its address asks for, and returns how to draw it in the language of the moment. */
export type View = (context: Context) => Promise<() => TemplateResult>;

function withQuery(path: string, query: Query = {}): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value || value === 0 ? [[name, String(value)]] : []));
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

export const address = (path: string, query?: Query): string =>
  withConnection(withQuery(`/console/archive/${path}`, query));

export const notice = (message: Wording) => () => html`<p class="notice bad" role="alert">${t(message)}</p>`;

export function refusalNotice(error: unknown): () => TemplateResult {
  if (!(error instanceof ApiError)) throw error;
  return notice(error.refusal.message);
}
