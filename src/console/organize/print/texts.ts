import { inLanguage } from '../../language.js'

export const texts = inLanguage(
  {
    titles: { seating: 'Seating list', sheets: 'Score sheets' },
    print: 'Print',
    back: 'Back to the tables',
    byName: 'By name',
    blankTable: 'Table ____',
    coinsLeft: (game: number): string => `Coins after game ${game}`,
    signature: 'Signature',
  },
  {
    titles: { seating: 'Sitzplan', sheets: 'Spielzettel' },
    print: 'Drucken',
    back: 'Zurück zu den Tischen',
    byName: 'Nach Namen',
    blankTable: 'Tisch ____',
    coinsLeft: (game): string => `Münzen nach Spiel ${game}`,
    signature: 'Unterschrift',
  },
)
