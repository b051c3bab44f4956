import { inLanguage } from '../../language.js'

export const texts = inLanguage(
  {
    rank: 'Rank',
    shortRound: (round: number): string => `R${round}`,
    dropped: 'Does not count',
    countsBest: (count: number): string =>
      count === 1 ? 'Only the best round counts.' : `The best ${count} rounds count.`,
    decidedBy: (tiebreak: string): string => `Tiebreak: ${tiebreak}`,
    projector: 'Projector view',
    enterPeople: 'Enter the players',
    chart: 'Totals over the rounds',
    chartShows: (leaders: string): string => `The leaders’ totals over the rounds: ${leaders}`,
    noChart: 'The chart begins with the first result.',
    start: 'Start',
    back: 'Back to the tournament',
    page: (page: number, pages: number): string => `Page ${page} of ${pages}`,
    hold: 'Hold',
    next: 'Next',
    finish: 'Finish the tournament',
    finishHint: 'The standings become final. You can reopen it, with a reason.',
    reopen: 'Reopen',
    reopenHint: 'Entrants and results can then be changed again.',
  },
  {
    rank: 'Platz',
    shortRound: (round): string => `R${round}`,
    dropped: 'Streichergebnis',
    countsBest: (count): string =>
      count === 1 ? 'Nur die beste Runde zählt.' : `Die besten ${count} Runden zählen.`,
    decidedBy: (tiebreak): string => `Gleichstand: ${tiebreak}`,
    projector: 'Beamer-Ansicht',
    enterPeople: 'Teilnehmer eintragen',
    chart: 'Punkte im Verlauf',
    chartShows: (leaders): string => `Die Punkte der Führenden im Verlauf: ${leaders}`,
    noChart: 'Der Verlauf beginnt mit dem ersten Ergebnis.',
    start: 'Start',
    back: 'Zurück zum Turnier',
    page: (page, pages): string => `Seite ${page} von ${pages}`,
    hold: 'Anhalten',
    next: 'Weiter',
    finish: 'Turnier beenden',
    finishHint:
      'Die Rangliste wird endgültig. Mit einem Grund kannst du das Turnier wieder öffnen.',
    reopen: 'Wieder öffnen',
    reopenHint: 'Teilnehmer und Ergebnisse lassen sich dann wieder ändern.',
  },
)
