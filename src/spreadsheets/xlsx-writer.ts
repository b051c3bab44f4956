import writeXlsxFile from 'write-excel-file/node'
import type { Cell } from './csv-writer.js'

/** A workbook reads _x0041_ as "A", unless its first underscore is itself written that way. */
function escaped(cell: Cell): Cell {
  return typeof cell === 'string' ? cell.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_') : cell
}

/** The first row is the heading. Text is written as text, so no name becomes a formula. */
export function workbookOf(sheet: string, rows: readonly (readonly Cell[])[]): Promise<Buffer> {
  const [heading = [], ...body] = rows
  const widthOf = (column: number): number =>
    rows.reduce((width, row) => Math.max(width, String(row[column] ?? '').length + 2), 8)
  return writeXlsxFile(
    [
      heading.map((value) => ({ value: String(value), fontWeight: 'bold' as const })),
      ...body.map((row) => row.map(escaped)),
    ],
    {
      sheet,
      stickyRowsCount: 1,
      columns: heading.map((_, column) => ({ width: widthOf(column) })),
    },
  ).toBuffer()
}
