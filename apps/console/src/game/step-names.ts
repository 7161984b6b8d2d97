import type { GameEvent, Wording } from '@dcdl/protocol';

/** A step of the history is named after its first event. */
const STEP_NAMES: Record<GameEvent['type'], Wording> = {
  'game-started': { fr: 'Partie créée', en: 'Game started' },
  'stage-entered': { fr: 'Étape suivante', en: 'Moved on' },
  'board-opened': { fr: 'Coup ouvert', en: 'Problem opened' },
  'race-opened': { fr: 'Question préparée', en: 'Question set up' },
  'letters-drawn': { fr: 'Lettres tirées', en: 'Letters drawn' },
  'numbers-drawn': { fr: 'Chiffres tirés', en: 'Numbers drawn' },
  'question-dealt': { fr: 'Question choisie', en: 'Question dealt' },
  'draw-discarded': { fr: 'Tirage écarté', en: 'Draw discarded' },
  'clock-started': { fr: 'Chrono lancé', en: 'Clock started' },
  'clock-paused': { fr: 'Chrono en pause', en: 'Clock paused' },
  'clock-reset': { fr: 'Chrono à zéro', en: 'Clock restarted' },
  'clock-ended': { fr: 'Temps écoulé', en: 'Time up' },
  'claim-made': { fr: 'Réponse notée', en: 'Claim entered' },
  'claim-overruled': { fr: 'Verdict inversé', en: 'Verdict overruled' },
  'claims-shown': { fr: 'Réponses montrées', en: 'Claims shown' },
  'round-scored': { fr: 'Points attribués', en: 'Points awarded' },
  'tie-break-decided': { fr: 'Subsidiaire jugée', en: 'Tie-break decided' },
  'best-revealed': { fr: 'Solution révélée', en: 'Best revealed' },
  buzzed: { fr: 'Buzzer', en: 'Buzzer' },
  'first-marked': { fr: 'Premier désigné', en: 'First marked' },
  'answer-given': { fr: 'Réponse donnée', en: 'Answer given' },
  'player-ready': { fr: 'Joueur prêt', en: 'Player ready' },
  'turn-given': { fr: 'Main donnée', en: 'Turn given' },
  'final-opened': { fr: 'Finale ouverte', en: 'Final opened' },
  'final-solved': { fr: 'Mot trouvé', en: 'Word found' },
  'final-missed': { fr: 'Mot refusé', en: 'Word refused' },
  'final-passed': { fr: 'Tirage passé', en: 'Draw passed' },
  'final-imported': { fr: 'Finale importée', en: 'Final imported' },
  corrected: { fr: 'Score corrigé', en: 'Score corrected' },
  'seed-changed': { fr: 'Nouvelle graine', en: 'New seed' },
  amended: { fr: 'Fiche rectifiée', en: 'Record put right' },
  undone: { fr: 'Annulation', en: 'Undone' },
};

export const stepName = (event: string): Wording => STEP_NAMES[event as GameEvent['type']] ?? { fr: event, en: event };
