import { fileURLToPath } from 'node:url';
import { binOf, runNode } from '../scripts/workspace.mjs';

// Generating needs no native engine. Naming a program that exists keeps Prisma from downloading one.
const env = { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' };
process.exit(
  runNode([binOf('prisma'), 'generate'], { cwd: fileURLToPath(new URL('.', import.meta.url)), env }).status ?? 1,
);
