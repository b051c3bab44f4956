import { shorten } from '../../http/input.js'
import { Name } from '../../http/scalars.js'
import { badFile, type Line, type Value } from '../../spreadsheets/grid.js'
import type { Grid } from '../../spreadsheets/read.js'
import { MAX_POINTS } from '../model.js'
import type { Person } from '../roster.js'
import { Fault, type Faults } from './faults.js'
import { meaningOf, type Meaning } from './headings.js'

const NO_VALUE = /^[-–—]$/
// Whole numbers as clubs write them: 1.226, 1,226, 1 226, 1'226, and 250,0 or 1.226,00.
const WHOLE_NUMBER = /^(\d+|[1-9]\d{0,2}(?:[.,'’\s]\d{3})+)(?:[.,]0{1,2})?$/

export interface Column {
  readonly index: number
  readonly heading: string
  readonly meaning: Meaning | null
}

export interface Row extends Person {
  readonly line: number
  readonly club: string | null
  readonly cells: readonly Value[]
}

/** A club's list: a row of headings, maybe under a title, and then a row for each person. */
export class List {
  readonly headingLine: number
  readonly columns: readonly Column[]
  readonly #body: readonly Line[]
  readonly #width: number
  readonly #used = new Set<Column>()

  constructor(
    { lines, isText }: Grid,
    private readonly faults: Faults,
  ) {
    const heading = headingLineOf(lines)
    this.headingLine = heading.number
    this.columns = columnsOf(heading)
    this.#width = isText ? heading.cells.length : Infinity
    this.#body = lines.filter(
      (line) => line.number > heading.number && line.cells.join() !== heading.cells.join(),
    )
  }

  /** The headings of the columns that nobody has asked for. */
  get skipped(): string[] {
    return this.columns.filter((column) => !this.#used.has(column)).map(({ heading }) => heading)
  }

  all(is: Meaning['is']): Column[] {
    const found = this.columns.filter(({ meaning }) => meaning?.is === is)
    for (const column of found) this.#used.add(column)
    return found
  }

  one(is: Meaning['is']): Column | undefined {
    const [column, second] = this.all(is)
    if (column && second)
      this.refuseHeading(
        `The columns "${column.heading}" and "${second.heading}" mean the same. Keep one.`,
      )
    return column
  }

  refuseHeading(message: string): void {
    this.faults.add(this.headingLine, message)
    this.faults.requireNone()
  }

  /** `carriesData` are the columns whose values must not be passed over in a row without a name. */
  rows(carriesData: readonly Column[]): Row[] {
    const [firstName, lastName] = [this.one('firstName'), this.one('lastName')]
    const nameColumns =
      firstName && lastName
        ? [firstName, lastName]
        : [firstName, this.one('name') ?? lastName].filter((column) => !!column)
    const clubColumn = this.one('club')
    const lines = this.#body.map(({ number, cells }) => ({ line: number, cells }))
    return this.faults
      .each(lines, ({ line, cells }): Row[] => {
        if (cells.slice(this.#width).some((cell) => cell !== null))
          throw new Fault(
            'It has more cells than there are headings. Put a value that holds the separator in quotes.',
          )
        const name = nameColumns.flatMap(({ index }) => cells[index] ?? []).join(' ')
        const club = String((clubColumn && cells[clubColumn.index]) ?? '').replace(NO_VALUE, '')
        const isSumRow =
          meaningOf(name || String(cells.find((cell) => cell !== null)))?.is === 'total'
        if (
          isSumRow ||
          (name === '' &&
            club === '' &&
            carriesData.every((column) => isEmpty(cells[column.index])))
        )
          return []
        return [
          {
            line,
            cells,
            name: checked(name, 'name'),
            club: club === '' ? null : checked(club, 'club'),
          },
        ]
      })
      .flat()
  }
}

function columnsOf({ cells }: Line): Column[] {
  return cells.flatMap((cell, index) =>
    cell === null
      ? []
      : [{ index, heading: shorten(String(cell)), meaning: meaningOf(String(cell)) }],
  )
}

/** A title may itself read "Teilnehmer", so the line with the most headings wins. */
function headingLineOf(lines: readonly Line[]): Line {
  const scored = lines.slice(0, 50).map((line) => {
    const meanings = columnsOf(line).flatMap(({ meaning }) => meaning?.is ?? [])
    return {
      line,
      score: meanings.some((is) => is === 'name' || is === 'lastName') ? meanings.length : 0,
    }
  })
  const best = scored.reduce<(typeof scored)[number] | null>(
    (most, each) => (each.score > (most?.score ?? 0) ? each : most),
    null,
  )
  if (best) return best.line
  throw badFile(
    lines.length === 0
      ? 'The file is empty.'
      : 'The file has no row of headings with a column for the name, such as "Name" or "Spieler".',
  )
}

function checked(text: string, what: string): string {
  if (/^#(NOT CALCULATED|N\/A|[A-Z/0]+[!?])$/.test(text))
    throw new Fault(`The ${what} is the spreadsheet error ${text}.`)
  const result = Name.safeParse(text.replace(/\s*[\r\n\t]\s*/g, ' '))
  if (result.success) return result.data
  throw new Fault(`The ${what} ${result.error.issues[0]?.message ?? 'is wrong'}.`)
}

function isEmpty(cell: Value | undefined): cell is null | undefined {
  return cell === null || cell === undefined || NO_VALUE.test(String(cell))
}

/** Null for an empty cell or a dash. */
export function numberIn(
  { cells }: Row,
  { index, heading }: Column,
  max = MAX_POINTS,
): number | null {
  const cell = cells[index]
  if (isEmpty(cell)) return null
  const value =
    typeof cell === 'number' ? cell : Number(WHOLE_NUMBER.exec(cell)?.[1]?.replace(/\D/g, ''))
  if (Number.isInteger(value) && value >= 0 && value <= max) return value
  throw new Fault(
    `"${heading}" holds "${shorten(String(cell))}", which is no whole number from 0 to ${max}.`,
  )
}
