/** The stated limits on input. Anything past one is refused. */
export const LIMITS = {
  nameLength: 60,
  shortNameLength: 20,
  wordLength: 60,
  answerLength: 400,
  reasonLength: 300,
  pickedWords: 3,
  definitionLength: 300,
  definitionOnAir: 100,
  messageBytes: 64 * 1024,
  nesting: 12,
  uploadBytes: 20 * 1024 * 1024,
  /** For each connection. */
  messagesPerSecond: 200,
  /** For each address. */
  wrongKeysPerMinute: 10,
} as const;
