import { readCsv } from './csv-reader.js'
import { badFile, FILE_LIMITS, tooLarge, type Line } from './grid.js'
import { readXlsx } from './xlsx.js'

export interface Reading {
  readonly sheet: string | undefined
  /** Tells the separator of a CSV file: the right one gives a row with the most headings. */
  isHeading(cell: string): boolean
}

export interface Grid {
  /** Without the empty ones. */
  readonly lines: readonly Line[]
  /** In text, a cell beyond the last heading means that a value was split. */
  readonly isText: boolean
}

/** Tells the format by the content, since clients name the media type as they please. */
export async function readGrid(file: Buffer, reading: Reading): Promise<Grid> {
  if (file.length > FILE_LIMITS.bytes) throw tooLarge(`${FILE_LIMITS.bytes} bytes`)
  const magic = file.toString('hex', 0, 4)
  if (magic === 'd0cf11e0')
    throw badFile('This is an old .xls file, or one with a password. Save it as XLSX or CSV.')
  const isText = magic !== '504b0304'
  const lines = isText ? readCsv(file, reading) : await readXlsx(file, reading.sheet)
  return { lines: lines.filter(({ cells }) => cells.some((cell) => cell !== null)), isText }
}
