import { promisify } from 'node:util';
import { LIMITS } from '@dcdl/protocol';
import { BadRequestException } from '@nestjs/common';
import express, { type Request, type Response } from 'express';

const readWhole = promisify(express.raw({ limit: LIMITS.uploadBytes, type: () => true, inflate: false }));

/**
 * Express joins a body's pieces at its end, which for a large file holds up the live games for more than a frame.
 * Where the size is announced, each piece is put in place as it comes. Express reads, or refuses, the rest.
 */
export async function readUpload(request: Request, response: Response): Promise<Buffer> {
  const size = Number(request.headers['content-length']);
  if (!(size <= LIMITS.uploadBytes) || request.headers['content-encoding']) {
    await readWhole(request, response);
    return (request.body as Buffer | undefined) ?? Buffer.alloc(0);
  }
  const bytes = Buffer.alloc(size);
  let filled = 0;
  try {
    for await (const piece of request as AsyncIterable<Buffer>) filled += piece.copy(bytes, filled);
  } catch {
    throw new BadRequestException('request aborted');
  }
  return bytes;
}
