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
  playerNameLength: 30,
  hallPlayers: 20_000,
  hallDraws: 300,
  tournamentPlayers: 400,
  playersListed: 400,
  playerMessageBytes: 2048,
  /** For each phone. */
  playerMessagesPerSecond: 30,
  /** For each address, behind which a whole hall may be. */
  playerHellosPerMinute: 3000,
  /** For each server. */
  playerSockets: 25_000,
} as const;
