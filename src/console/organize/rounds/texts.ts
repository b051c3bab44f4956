import { inLanguage } from '../../language.js'

export const texts = inLanguage(
  {
    draw: (round: number): string => `Draw round ${round}`,
    seating: 'Seating',
    seatings: { MIXED: 'Mixed: new opponents', BY_STANDING: 'By standing: leaders together' },
    drawHint: (count: number, size: number): string =>
      `Entrants in the draw: ${count}. Table size: ${size}.`,
    start: 'Start the games',
    takeBack: 'Take back the draw',
    takeBackHint: 'This works while the round has no move and no result.',
    seatingList: 'Seating list',
    sheets: 'Score sheets',
    toGame: (table: number): string => `Game at table ${table}`,
    youSit: (round: number, table: number): string =>
      `In round ${round} you sit at table ${table}.`,
    youWait: 'You are entered. Your table will appear here once it is drawn.',
    toMyTable: 'To my table',
  },
  {
    draw: (round): string => `Runde ${round} auslosen`,
    seating: 'Sitzordnung',
    seatings: { MIXED: 'Gemischt: neue Gegner', BY_STANDING: 'Nach Rangliste: Führende zusammen' },
    drawHint: (count, size): string => `Teilnehmer im Lostopf: ${count}. Tischgröße: ${size}.`,
    start: 'Spiele starten',
    takeBack: 'Auslosung zurücknehmen',
    takeBackHint: 'Das geht, solange die Runde keinen Zug und kein Ergebnis hat.',
    seatingList: 'Sitzplan',
    sheets: 'Spielzettel',
    toGame: (table): string => `Spiel an Tisch ${table}`,
    youSit: (round, table): string => `In Runde ${round} sitzt du an Tisch ${table}.`,
    youWait: 'Du bist gemeldet. Dein Tisch erscheint hier nach der Auslosung.',
    toMyTable: 'Zu meinem Tisch',
  },
)
