import { promisify } from 'node:util';
import { LIMITS } from '@dcdl/protocol';
import express, { type Request, type Response } from 'express';

const readRaw = promisify(express.raw({ limit: LIMITS.uploadBytes, type: () => true, inflate: false }));

export async function readUpload(request: Request, response: Response): Promise<Buffer> {
  await readRaw(request, response);
  return (request.body as Buffer | undefined) ?? Buffer.alloc(0);
}
