import { existsSync, readFileSync, statSync } from 'node:fs'
import { SetupError } from './database/database.js'
import { messageOf } from './database/failures.js'
import { decodeUnicode } from './unicode.js'

/** The variables of a `.env` file that have one of these names. A missing file has none. */
export function variablesIn(file: string, names: readonly string[]): Record<string, string> {
  return parse(read(file), names)
}

function read(file: string): string {
  try {
    return existsSync(file) && statSync(file).isFile() ? decodeUnicode(readFileSync(file)) : ''
  } catch (error) {
    throw new SetupError(`Cannot read ${file}: ${messageOf(error)}.`)
  }
}

// Quotes may span lines. Outside them, a # begins a comment only after a space, as in a shell.
const ENV_ENTRY =
  /^[^\S\n]*(?:(?:export|set) +)?(?<name>\w+)(?:[^\S\n]*=(?:[^\S\n]*(?<quote>["'])(?<quoted>(?:(?!\k<quote>)[^])*)\k<quote>[^\S\n]*(?:#.*)?$|(?<bare>.*)))?/gm

/** Node's own reader silently drops a setting after a tab or a stray line, and cuts a password at #. */
function parse(text: string, names: readonly string[]): Record<string, string> {
  const variables: Record<string, string> = {}
  for (const { groups = {}, index } of text.matchAll(ENV_ENTRY)) {
    const { name = '', quoted, bare } = groups
    if (!names.includes(name)) continue
    const value = quoted ?? bare?.replace(/\s#.*/, '')
    if (value === undefined || /^\s*["']/.test(bare ?? '')) {
      const line = text.slice(0, index).split('\n').length
      throw new SetupError(`Line ${line} of .env must read ${name}=value or ${name}="value".`)
    }
    variables[name] = value
  }
  return variables
}
