import type { Wording } from './basics.js';

/** Fields under the names that the forms give them, by the end of their path. */
const NAMES = new Map<string, [fr: string, en: string]>(
  Object.entries({
    announced: ['Annonce', 'Announcement'],
    answer: ['Réponse', 'Answer'],
    contestant: ['Candidat', 'Contestant'],
    'contestants.a.name': ['Nom du candidat A', 'Name of contestant A'],
    'contestants.b.name': ['Nom du candidat B', 'Name of contestant B'],
    'contestants.a.town': ['Ville du candidat A', 'Town of contestant A'],
    'contestants.b.town': ['Ville du candidat B', 'Town of contestant B'],
    date: ['Date', 'Date'],
    dictionary: ['Dictionnaire', 'Dictionary'],
    difficulty: ['Difficulté', 'Difficulty'],
    draw: ['Tirage', 'Draw'],
    expression: ['Calcul', 'Calculation'],
    format: ['Format', 'Format'],
    from: ['Du', 'From'],
    id: ['Identifiant', 'Identifier'],
    initials: ['Initiales', 'Initials'],
    key: ['Clé', 'Key'],
    kind: ['Type', 'Kind'],
    label: ['Libellé', 'Label'],
    length: ['Longueur', 'Length'],
    letters: ['Lettres', 'Letters'],
    level: ['Niveau', 'Level'],
    maxMargin: ['Écart max.', 'Margin to'],
    minMargin: ['Écart min.', 'Margin from'],
    name: ['Nom', 'Name'],
    secondClue: ['Second indice', 'Second clue'],
    wins: ['Victoires', 'Wins'],
    euros: ['Gains', 'Winnings'],
    definition: ['Définition', 'Definition'],
    mostPlayers: ['Joueurs au plus', 'Most players'],
    delaySeconds: ['Retard du flux', 'Stream delay'],
    slotMinutes: ['Durée de la case', 'Length of the slot'],
    address: ['Adresse', 'Address'],
    shortName: ['Nom court', 'Short name'],
    operation: ['Opération', 'Operation'],
    opponent: ['Adversaire', 'Opponent'],
    origin: ['Provenance', 'Origin'],
    otherInitials: ['Initiales du second joueur', 'Second player’s initials'],
    outcome: ['Issue', 'Outcome'],
    'points.a': ['Points du candidat A', 'Points of contestant A'],
    'points.b': ['Points du candidat B', 'Points of contestant B'],
    reason: ['Motif', 'Reason'],
    role: ['Rôle', 'Role'],
    round: ['Coup', 'Round'],
    search: ['Recherche', 'Search'],
    season: ['Saison', 'Season'],
    seat: ['Pupitre', 'Seat'],
    seed: ['Graine', 'Seed'],
    solution: ['Solution', 'Solution'],
    steps: ['Étapes', 'Steps'],
    'strap.title': ['Bandeau', 'Strap'],
    studio: ['Studio', 'Studio'],
    subtitle: ['Seconde ligne', 'Second line'],
    target: ['Cible', 'Target'],
    text: ['Réponse', 'Answer'],
    theme: ['Thème', 'Theme'],
    tiles: ['Plaques', 'Tiles'],
    title: ['Titre', 'Title'],
    to: ['Au', 'To'],
    town: ['Ville', 'Town'],
    turnsEach: ['Tours chacun', 'Turns each'],
    vowels: ['Voyelles', 'Vowels'],
    word: ['Mot', 'Word'],
  }),
);

/** A field that no form has is filled by programs, whose authors know it by its key. Null for the input as a whole. */
export function fieldName(path: readonly PropertyKey[]): Wording | null {
  const keys = path.filter((key) => typeof key === 'string');
  const last = keys.at(-1);
  if (last === undefined) return null;
  const [fr, en] = keys.map((_, start) => NAMES.get(keys.slice(start).join('.'))).find(Boolean) ?? [last, last];
  return { fr, en };
}
