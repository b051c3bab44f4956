import writeXlsxFile from 'write-excel-file/node'
import type { Cell } from './csv-writer.js'

/** The first row is the heading. Text is written as text, so no name becomes a formula. */
export function workbookOf(sheet: string, rows: readonly (readonly Cell[])[]): Promise<Buffer> {
  const [heading = [], ...body] = rows
  const widthOf = (column: number): number =>
    rows.reduce((width, row) => Math.max(width, String(row[column] ?? '').length + 2), 8)
  return writeXlsxFile(
    [
      heading.map((value) => ({ value: String(value), fontWeight: 'bold' as const })),
      ...body.map((row) => [...row]),
    ],
    {
      sheet,
      stickyRowsCount: 1,
      columns: heading.map((_, column) => ({ width: widthOf(column) })),
    },
  ).toBuffer()
}
