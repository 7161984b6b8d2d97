import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Database } from '../database/database.js';
import { Refused } from '../http/refused.js';
import { Contestants, type Registered } from './contestants.js';

const MOST_BYTES = 1024 * 1024;

/** How each kind of file begins, in hexadecimal. SVG is left out, since it can hold scripts. */
const SIGNATURES = {
  'image/jpeg': /^ffd8ff/,
  'image/png': /^89504e470d0a1a0a/,
  'image/webp': /^52494646.{8}57454250/,
};

export const PHOTO_TYPES = Object.keys(SIGNATURES);

/** An overlay has no key, so a photo is public; its address holds a random version, which only its viewers know. */
@Injectable()
export class Photos {
  constructor(
    private readonly database: Database,
    private readonly contestants: Contestants,
  ) {}

  async put(contestantId: string, bytes: Buffer): Promise<Registered> {
    const { id } = await this.contestants.get(contestantId);
    const version = randomBytes(16).toString('hex');
    await this.database.write([
      {
        sql: 'INSERT INTO contestant_photos (version, contestant_id, media_type, bytes) VALUES ($1, $2, $3, $4)',
        params: [version, id, mediaTypeOf(bytes), bytes],
      },
      { sql: 'UPDATE contestants SET photo_version = $2 WHERE id = $1', params: [id, version] },
    ]);
    return this.contestants.get(id);
  }

  /** Erases every photo of this person, those of past games too. */
  async remove(contestantId: string): Promise<Registered> {
    const { id } = await this.contestants.get(contestantId);
    await this.database.write([
      {
        sql: 'DELETE FROM contestant_photos WHERE contestant_id IN (SELECT id FROM contestants WHERE $1 IN (id, merged_into))',
        params: [id],
      },
      { sql: 'UPDATE contestants SET photo_version = NULL WHERE $1 IN (id, merged_into)', params: [id] },
    ]);
    return this.contestants.get(id);
  }

  async get(version: string): Promise<{ mediaType: string; bytes: Uint8Array }> {
    const [photo] = await this.database.query<{ mediaType: string; bytes: Uint8Array }>(
      'SELECT media_type AS "mediaType", bytes FROM contestant_photos WHERE version = $1',
      [version],
    );
    if (photo) return photo;
    throw new Refused(404, 'no-such-photo', { fr: 'cette photo n’existe pas', en: 'there is no such photo' });
  }
}

function mediaTypeOf(bytes: Buffer): string {
  if (bytes.length > MOST_BYTES)
    throw new Refused(413, 'too-large', { fr: 'une photo fait 1 Mo au plus', en: 'a photo has at most 1 MB' });
  const start = bytes.toString('hex', 0, 12);
  const [type] = Object.entries(SIGNATURES).find(([, signature]) => signature.test(start)) ?? [];
  if (type) return type;
  throw new Refused(415, 'not-a-photo', {
    fr: 'une photo est un fichier JPEG, PNG ou WebP',
    en: 'a photo is a JPEG, PNG or WebP file',
  });
}
