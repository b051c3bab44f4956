import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from 'fflate'
import readXlsxFile from 'read-excel-file/node'
import { Refusal } from '../rules/refusal.js'
import { badFile, checkExtent, FILE_LIMITS, tooLarge, type Line, type Value } from './grid.js'

// Deflate expands at most a thousandfold, so one slice cannot run far past the limit.
const SLICE_BYTES = 4_096

export async function linesOf(file: Uint8Array, wanted: string | undefined): Promise<Line[]> {
  const sheets = await sheetsOf(file)
  const chosen =
    wanted === undefined
      ? sheets[0]
      : sheets.find(({ sheet }) => sheet.trim().toLowerCase() === wanted.toLowerCase())
  if (!chosen) {
    const names = sheets.map(({ sheet }) => `"${sheet}"`).join(', ')
    throw new Refusal('INVALID_INPUT', `The workbook has no such worksheet. It has ${names}.`, {
      field: 'sheet',
    })
  }
  return chosen.data.map((cells, index) => ({ number: index + 1, cells: cells.map(valueOf) }))
}

async function sheetsOf(file: Uint8Array): Promise<{ sheet: string; data: unknown[][] }[]> {
  try {
    const parts = unpack(file)
    if (!parts['xl/workbook.xml'])
      throw badFile('The file is a ZIP archive but no XLSX workbook. Save it as XLSX or CSV.')
    for (const [name, part] of Object.entries(parts)) {
      if (/^xl\/worksheets\/[^/]+\.xml$/.test(name)) parts[name] = strToU8(prepare(strFromU8(part)))
    }
    return await readXlsxFile(Buffer.from(zipSync(parts, { level: 0 })))
  } catch (error) {
    throw error instanceof Refusal ? error : badFile('The XLSX file is damaged or cut short.')
  }
}

/** The library would unpack any amount, so the bytes are counted here as they come. */
function unpack(file: Uint8Array): Record<string, Uint8Array> {
  const parts: Record<string, Uint8Array> = {}
  let size = 0
  let unfinished = 0
  const unzip = new Unzip((entry) => {
    if (!/\.(xml|rels)$/.test(entry.name)) return
    const chunks: Uint8Array[] = []
    unfinished++
    entry.ondata = (error, chunk, isLast): void => {
      if (error) throw error
      size += chunk.length
      if (size > FILE_LIMITS.unpackedBytes)
        throw tooLarge(`${FILE_LIMITS.unpackedBytes} bytes when unpacked`)
      chunks.push(chunk)
      if (!isLast) return
      parts[entry.name] = Buffer.concat(chunks)
      unfinished--
    }
    entry.start()
  })
  unzip.register(UnzipInflate)
  for (let at = 0; at < file.length; at += SLICE_BYTES)
    unzip.push(file.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= file.length)
  if (unfinished > 0) throw new Error('An entry is cut short.')
  return parts
}

/**
 * The library reads an error, and a formula that was saved without its value, as an empty cell, which
 * would pass for "no result". They become text here. Cells and rows that are only formatted are dropped.
 */
function prepare(worksheet: string): string {
  const cell = /<((?:\w+:)?)c( [^>]*?)?(?:\/>|>([^]*?)<\/\1c>)/g
  return worksheet
    .replace(
      cell,
      (
        whole,
        prefix: string,
        attributes: string | undefined = '',
        content: string | undefined = '',
      ) => {
        if (content === '') return attributes.includes(' r=') ? '' : whole
        const [reference = '', column = '', row = '0'] = / r="([A-Z]+)(\d+)"/.exec(attributes) ?? []
        checkExtent(
          Number(row),
          Array.from(column).reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0),
        )
        const value = /<(?:\w+:)?v>([^<]+)</.exec(content)?.[1]
        const isUnsaved =
          value === undefined && /<(\w+:)?f[ />]/.test(content) && !attributes.includes('t="str"')
        if (!isUnsaved && !attributes.includes('t="e"')) return whole
        return `<${prefix}c${reference} t="str"><${prefix}v>${value ?? '#NOT CALCULATED'}</${prefix}v></${prefix}c>`
      },
    )
    .replace(/<((?:\w+:)?)row r=[^>]*?(?:\/>|>\s*<\/\1row>)|<(?:\w+:)?dimension [^>]*\/>/g, '')
}

function valueOf(cell: unknown): Value {
  if (typeof cell === 'number') return cell
  if (typeof cell === 'string') return cell.trim() || null
  if (cell instanceof Date)
    return Number.isNaN(cell.getTime()) ? '#DATE' : cell.toISOString().slice(0, 10)
  return typeof cell === 'boolean' ? String(cell) : null
}
