import type { Question } from '@dcdl/protocol';
import type { Database } from '../database/database.js';
import { formerIdOf, identityOf } from './question-ids.js';

const SLOTS = `SELECT DISTINCT question_id AS id, prepared -> 'question' AS question FROM episode_slots
  WHERE prepared #>> '{question,prompt,kind}' IN ('duel-spelling', 'duel-mental', 'sprint-letters')`;

const MOVE = `WITH given AS (
    SELECT * FROM jsonb_to_recordset($1::text::jsonb) AS given ("formerId" text, fingerprint text, question jsonb)
  ), slots AS (
    UPDATE episode_slots SET question_id = fingerprint FROM given
    WHERE question_id = "formerId" AND prepared -> 'question' = given.question
  ), moved AS (
    DELETE FROM airings WHERE question_id IN (SELECT "formerId" FROM given) RETURNING *
  )
  INSERT INTO airings SELECT fingerprint, max(at) FROM moved JOIN given ON "formerId" = question_id GROUP BY fingerprint
  ON CONFLICT (question_id) DO UPDATE SET at = greatest(airings.at, excluded.at)`;

interface Stored {
  id: string;
  question: Question;
}

/**
 * Gives the airings and reservations that release 0.1.0 stored to the questions that they were meant for, so that
 * pécheur does not inherit those of pêcheur. SQL cannot work out a fingerprint, so this is no migration: it runs at
 * each start, and has nothing to move after the first.
 */
export async function moveFormerIds(database: Database, bank: Stored[]): Promise<void> {
  const outdated = [...bank, ...(await database.query<Stored>(SLOTS))]
    .filter(({ id, question }) => id === formerIdOf(question))
    .map(({ question }) => ({ question, ...identityOf(question) }))
    .filter(({ formerId, fingerprint }) => formerId !== fingerprint);
  await database.query(MOVE, [JSON.stringify(outdated)]);
}
