import { z } from 'zod';
import { ListImportQuery, ListPreview, ListQuery } from '../dictionaries.js';
import {
  Definition,
  DictionaryInfo,
  LookUp,
  Meaning,
  MeaningsQuery,
  StudioWord,
  WordQuery,
  WordRuling,
} from '../floor.js';
import type { Routes } from './route.js';

export const DICTIONARY_ROUTES = {
  'GET /api/dictionaries': { summary: 'The dictionaries', roles: ['judge'], response: z.array(DictionaryInfo) },
  'POST /api/dictionaries/previews': {
    summary: 'Shows what would be read in a word list, and stores nothing',
    roles: [],
    upload: true,
    query: ListQuery,
    response: ListPreview,
  },
  'PUT /api/dictionaries/:dictionary': {
    summary: 'Imports a word list as a dictionary',
    roles: [],
    upload: true,
    query: ListImportQuery,
    response: DictionaryInfo,
  },
  'GET /api/dictionaries/:dictionary/look-up': {
    summary: 'Whether a word is valid, and how it is spelt',
    roles: ['judge'],
    query: WordQuery,
    response: LookUp,
  },
  'GET /api/dictionaries/:dictionary/meanings': {
    summary: 'The lemma, grammar and definition of each reading of some words',
    roles: ['judge', 'host'],
    query: MeaningsQuery,
    response: z.array(z.object({ asked: z.string(), entries: z.array(Meaning) })),
  },
  'POST /api/definitions': {
    summary: 'Keeps a line that defines a word, before any glossary’s',
    roles: ['judge'],
    body: Definition,
    response: Definition,
  },
  'GET /api/dictionaries/:dictionary/studio-words': {
    summary: 'The studio list of accepted and rejected words, newest first',
    roles: ['judge'],
    response: z.array(StudioWord),
  },
  'POST /api/dictionaries/:dictionary/studio-words': {
    summary: 'Accepts or rejects a word from now on',
    roles: ['judge'],
    body: WordRuling,
    response: z.array(StudioWord),
  },
  'DELETE /api/dictionaries/:dictionary/studio-words/:word': {
    summary: 'Leaves a word to the dictionary again',
    roles: ['judge'],
    response: z.array(StudioWord),
  },
} satisfies Routes;
