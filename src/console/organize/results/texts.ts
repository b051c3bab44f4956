import { inLanguage } from '../../language.js'

export const texts = inLanguage(
  {
    keys: 'Enter saves and moves on. The arrow keys move, and Esc takes back what you typed.',
    online: 'Results arrive by themselves. Once a game is over, you can correct its result here.',
    count: (entered: number, all: number): string => `${entered} of ${all} entered`,
    table: 'Table',
    correct: 'Correct the result',
    notPoints: 'Points are whole numbers from 0 to 100,000.',
    again: 'Try again',
    gameGave: (total: number): string => `played: ${total}`,
    place: (place: number): string => `place ${place}`,
  },
  {
    keys: 'Enter speichert und springt weiter. Die Pfeiltasten bewegen, Esc verwirft die Eingabe.',
    online: 'Die Ergebnisse kommen von selbst. Nach einem Spiel kannst du sie hier korrigieren.',
    count: (entered, all): string => `${entered} von ${all} eingetragen`,
    table: 'Tisch',
    correct: 'Ergebnis korrigieren',
    notPoints: 'Punkte sind ganze Zahlen von 0 bis 100.000.',
    again: 'Noch einmal versuchen',
    gameGave: (total): string => `gespielt: ${total}`,
    place: (place): string => `Platz ${place}`,
  },
)
