import { fold } from '../../players/folding.js'

export type Meaning =
  | {
      readonly is:
        'name' | 'firstName' | 'lastName' | 'club' | 'table' | 'total' | 'lonePoints' | 'skipped'
    }
  | { readonly is: 'points'; readonly number: number }

const WORDS: readonly (readonly [RegExp, Exclude<Meaning['is'], 'points'>])[] = [
  [/^(name|spieler(in)?|teilnehmer(in)?|player|entrant)$/, 'name'],
  [/^(vorname|first ?name)$/, 'firstName'],
  [/^(nachname|familienname|last ?name|surname)$/, 'lastName'],
  [/^(verein|club|klub|team)$/, 'club'],
  [/^(tisch|table)$/, 'table'],
  [/^(gesamt|summe|total|gesamtpunkte)$/, 'total'],
  [/^(punkte|points)$/, 'lonePoints'],
  [/^(platz|rang|rank|nr|no|#)$/, 'skipped'],
]

const NUMBERED =
  /^(?:(?:serie|spiel|runde|round|game|r)[ ._-]?(\d{1,3})|(\d{1,3})\. ?(?:serie|spiel|runde))$/

/** What clubs mean by a column's heading. Null for one that we do not know. */
export function meaningOf(heading: string): Meaning | null {
  const text = fold(heading.slice(0, 100)).replace(/[.:]$/, '')
  const [, number, leading] = NUMBERED.exec(text) ?? []
  if (number ?? leading) return { is: 'points', number: Number(number ?? leading) }
  const is = WORDS.find(([pattern]) => pattern.test(text))?.[1]
  return is ? { is } : null
}
