import { isUtf8 } from 'node:buffer'
import { CsvError, parse, type Info } from 'csv-parse/sync'
import iconv from 'iconv-lite'
import { ESCAPED_FORMULA } from './csv-writer.js'
import { badFile, checkExtent, FILE_LIMITS, type Line, type Value } from './grid.js'

// In a file of one column they all tie. The comma comes last, so that "Müller, Hans" stays whole.
const SEPARATORS = [';', '\t', ',']
const LINES_TO_SNIFF = 50

interface Headings {
  isHeading(cell: string): boolean
}

export function readCsv(file: Buffer, headings: Headings): Line[] {
  const whole = decode(file).replace(/\r\n?/g, '\n')
  if (whole.includes('\0')) throw badFile('The file is neither CSV nor XLSX.')
  const [hint = '', named] = /^"?sep=(.)"?.*/i.exec(whole) ?? []
  // Excel saves rows of bare separators for cells that were only formatted.
  const rows = whole.slice(hint.length).split('\n')
  const filled = rows.slice(0, 1 + rows.findLastIndex((row) => /[^\s;,"]/.test(row)))
  checkExtent(
    filled.length,
    filled.some((row) => row.length > 100 * FILE_LIMITS.columns) ? Infinity : 0,
  )
  const text = filled.join('\n')
  const lines = split(text, named ?? sniff(filled.slice(0, LINES_TO_SNIFF), headings))
  for (const { cells } of lines) checkExtent(0, 1 + cells.findLastIndex((cell) => cell !== null))
  return lines
}

function decode(file: Buffer): string {
  const mark = file.toString('hex', 0, 2)
  if (mark === 'fffe' || mark === 'feff' || file.subarray(0, 200).includes(0))
    return iconv.decode(file, 'utf-16')
  if (isUtf8(file)) return iconv.decode(file, 'utf-8')
  if (mark === 'efbb')
    throw badFile('The file starts as UTF-8 and goes on in another encoding. Save it again.')
  return iconv.decode(file, 'windows-1252')
}

function sniff(rows: readonly string[], headings: Headings): string {
  const score = (separator: string): number =>
    Math.max(
      0,
      ...rows.map(
        (row) =>
          row.split(separator).filter((cell) => headings.isHeading(cell.replaceAll('"', '')))
            .length,
      ),
    )
  return SEPARATORS.reduce((best, other) => (score(other) > score(best) ? other : best))
}

function split(text: string, delimiter: string): Line[] {
  try {
    const options = {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      info: true,
    }
    const records = parse(text, options) as unknown as { record: string[]; info: Info }[]
    return records.map(({ record }, index) => ({
      number: (records[index - 1]?.info.lines ?? 0) + 1,
      cells: record.map(valueOf),
    }))
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    throw badFile(
      `The file is not well-formed CSV: a quotation mark in row ${Number(error.records) + 1} is out of place or never closed.`,
    )
  }
}

function valueOf(cell: string): Value {
  const text = cell.trim()
  return (ESCAPED_FORMULA.test(text) ? text.slice(1) : text) || null
}
