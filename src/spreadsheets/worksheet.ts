import { checkExtent } from './grid.js'

// No pattern reads past the next tag of its kind, so a damaged worksheet takes no longer than a sound one.
const CELL = /<((?:\w+:)?)c(\s[^<>]*?)?(?:\/>|>((?:(?!<(?:\w+:)?c[\s/>])[^])*?)<\/\1c>)/g
const EMPTY_ROW = /<((?:\w+:)?)row\b[^<>]*?(?:\/>|>\s*<\/\1row>)/g
const ROW_NUMBER = /<(?:\w+:)?row\b[^<>]*?\sr=["']([^"'<>]*)/g
const MERGE = /<(?:\w+:)?mergeCell\sref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"/g

export const NOT_CALCULATED = '#NOT CALCULATED'

/**
 * The library reads an error, and a formula that was saved without its value, as an empty cell, which
 * would pass for "no result". They become text here. Cells and rows that show nothing are dropped.
 */
export function prepared(worksheet: string): string {
  const result = worksheet.replace(CELL, preparedCell).replace(EMPTY_ROW, '')
  for (const [, row] of result.matchAll(ROW_NUMBER)) checkExtent(Number(row), 0)
  return result
}

function preparedCell(whole: string, prefix: string, attributes = '', content = ''): string {
  const [reference = '', column = '', row = '0'] =
    /\sr=["']([A-Z]+)(\d+)["']/.exec(attributes) ?? []
  const type = /\st=["'](\w+)/.exec(attributes)?.[1]
  const saved = /<(?:\w+:)?v(?:\s[^<>]*)?\/?>([^<]*)/.exec(content)?.[1]
  // Only a formula that gives text can have saved an empty value.
  const isUnsaved =
    /<(?:\w+:)?f[\s/>]/.test(content) && (type === 'str' ? saved === undefined : !saved)
  const isInline = /<(?:\w+:)?is[\s>]/.test(content)
  if (!saved && !isUnsaved && !isInline && type !== 'e') return ''
  checkExtent(Number(row), columnNumber(column))
  if (isInline || (!isUnsaved && type !== 'e')) return whole
  return `<${prefix}c${reference} t="str"><${prefix}v>${saved || NOT_CALCULATED}</${prefix}v></${prefix}c>`
}

/** The merged ranges, by their first column. All count from 0. */
export function mergesIn(worksheet: string): { column: number; top: number; bottom: number }[] {
  return Array.from(worksheet.matchAll(MERGE), ([, column = '', top, bottom]) => ({
    column: columnNumber(column) - 1,
    top: Number(top) - 1,
    bottom: Number(bottom) - 1,
  }))
}

function columnNumber(letters: string): number {
  return Array.from(letters).reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0)
}
