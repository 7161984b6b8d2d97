import { GRAPHICS, LAYOUTS, type GraphicName, type Layout } from '@dcdl/protocol';

/** What an output's address asks for. A value that makes no sense gives the default: an output never shows an error. */
export interface Address {
  source: 'program' | 'preview' | 'replay';
  only: GraphicName | undefined;
  layout: Layout;
  /** `alpha`, `key-fill`, or a CSS colour. */
  background: string;
  sound: boolean;
  theme: string | null;
  label: string;
}

export function readAddress({ pathname, search, hash }: Pick<URL, 'pathname' | 'search' | 'hash'>): Address {
  // A colour typed with its # turns the rest of the address into a fragment.
  const query = new URLSearchParams(search.endsWith('background=') ? search + hash.slice(1) : search);
  const value = (name: string) => query.get(name)?.trim().toLowerCase() ?? '';
  const name = pathname.split('/').filter(Boolean).pop() ?? '';
  const colour = /^#?([\da-f]{6}|[\da-f]{3})$/.exec(value('background'))?.[1];
  return {
    source: name === 'preview' || name === 'replay' ? name : 'program',
    only: GRAPHICS.find((graphic) => graphic === name),
    layout: LAYOUTS.find((layout) => layout === value('layout')) ?? 'lower',
    background: colour ? `#${colour}` : value('background') === 'key-fill' ? 'key-fill' : 'alpha',
    sound: ['1', 'true', 'on'].includes(value('sound')),
    theme: value('theme') || null,
    label: (query.get('label') ?? name).slice(0, 80),
  };
}
