import { strToU8, zipSync } from 'fflate'

const RELATION = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'

/** A cell's text, or its attributes and content as XML. */
type Cell = string | number | null | { attributes?: string; xml: string }

export function worksheet(rows: Cell[][], merges: string[] = [], firstRow = 1): string {
  const data = rows.map((cells, index) => {
    const row = firstRow + index
    const written = cells.map((cell, column) =>
      cellXml(`${String.fromCharCode(65 + column)}${row}`, cell),
    )
    return `<row r="${row}">${written.join('')}</row>`
  })
  const merged = merges.map((range) => `<mergeCell ref="${range}"/>`).join('')
  return `<worksheet><sheetData>${data.join('')}</sheetData><mergeCells>${merged}</mergeCells></worksheet>`
}

function cellXml(reference: string, cell: Cell): string {
  if (cell === null) return `<c r="${reference}" s="0"/>`
  if (typeof cell === 'number') return `<c r="${reference}"><v>${cell}</v></c>`
  if (typeof cell === 'string')
    return `<c r="${reference}" t="inlineStr"><is><t>${cell}</t></is></c>`
  return `<c r="${reference}" ${cell.attributes ?? ''}>${cell.xml}</c>`
}

/** Written without the service's own writer. Null is a chart on a tab of its own, and style 1 is a date. */
export function workbook(tabs: Record<string, string | null>): Buffer {
  const sheets = Object.entries(tabs).map(([name, xml], index) => {
    const kind = xml === null ? 'chartsheet' : 'worksheet'
    return {
      name,
      kind,
      id: `r${index}`,
      path: `${kind}s/sheet${index}.xml`,
      xml: xml ?? '<chartsheet/>',
    }
  })
  const listed = sheets.map(({ name, id }) => `<sheet name="${name}" r:id="${id}"/>`)
  const related = [...sheets, { id: 's', kind: 'styles', path: 'styles.xml' }].map(
    ({ id, kind, path }) =>
      `<Relationship Id="${id}" Type="${RELATION}/${kind}" Target="${path}"/>`,
  )
  const parts = [
    [
      'workbook.xml',
      `<workbook xmlns:r="${RELATION}"><sheets>${listed.join('')}</sheets></workbook>`,
    ],
    ['_rels/workbook.xml.rels', `<Relationships>${related.join('')}</Relationships>`],
    [
      'styles.xml',
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    ],
    ...sheets.map(({ path, xml }) => [path, xml]),
  ]
  const files = Object.fromEntries(parts.map(([path, xml = '']) => [`xl/${path}`, strToU8(xml)]))
  return Buffer.from(zipSync(files, { level: 1 }))
}
