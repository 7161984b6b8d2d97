import type { GraphicName } from '@dcdl/protocol';
import type { GraphicsManifest } from 'ograf';
import { FIELDS, type Field, type FieldName } from '../fields/fields.js';
import { exampleOf, stepCount, TEMPLATES } from '../fields/templates.js';

const CHOICE_LABELS: Record<string, string> = { '': 'Nobody', a: 'Left', b: 'Right' };

const WHOLE_PICTURE = {
  type: 'string',
  title: 'A whole picture, as JSON, in place of the fields',
  default: '',
  gddType: 'multi-line',
  hidden: true,
};

export function manifests(): [GraphicName, GraphicsManifest][] {
  return (Object.keys(TEMPLATES) as GraphicName[]).map((graphic) => [graphic, manifestOf(graphic)]);
}

function manifestOf(graphic: GraphicName): GraphicsManifest {
  const { title, fields, steps } = TEMPLATES[graphic];
  const properties = Object.fromEntries(fields.map((name, order) => [name, { ...propertyOf(graphic, name), order }]));
  return {
    $schema: 'https://ograf.ebu.io/v1/specification/json-schemas/graphics/schema.json',
    id: `dcdl-${graphic}`,
    name: `DCDL: ${title}`,
    description: `${title}, for Des chiffres et des lettres.${steps ? ` Steps: ${steps.join('; ')}.` : ''}`,
    author: { name: 'DCDL Studio' },
    main: 'graphic.mjs',
    supportsRealTime: true,
    supportsNonRealTime: true,
    stepCount: stepCount(graphic),
    schema: { type: 'object', properties: { ...properties, picture: { ...WHOLE_PICTURE, order: fields.length } } },
    renderRequirements: [{ engine: [{ type: 'CEF', version: { min: '103' } }] }],
  };
}

function propertyOf(graphic: GraphicName, name: FieldName) {
  const { title, choices, multiLine }: Field = FIELDS[name];
  const example = exampleOf(graphic, name);
  const property = { type: typeof example === 'number' ? 'integer' : typeof example, title, default: example };
  if (choices) return { ...property, enum: choices, gddType: 'select', gddOptions: { labels: CHOICE_LABELS } };
  return typeof example === 'string' ? { ...property, gddType: multiLine ? 'multi-line' : 'single-line' } : property;
}
