import { createReadStream, statSync } from 'node:fs'
import { SetupError } from '../database/database.js'
import { messageOf } from '../database/failures.js'
import {
  checkRecord,
  NoRecord,
  parseRecord,
  type GameRecord,
  type Noted,
} from '../fairness/record.js'
import { decodeUnicode } from '../unicode.js'

const MAX_MEBIBYTES = 256

export async function verify(file: string, noted: Noted): Promise<void> {
  const { ok, problems, checked, unchecked } = checkRecord(await readRecord(file), noted)
  const list = (lines: readonly string[]): string[] => lines.map((line) => `  - ${line}`)
  const lines = ok
    ? ['The record holds.', ...list(checked)]
    : ['The record does NOT hold.', ...list(problems)]
  if (unchecked.length > 0) lines.push('Not checked:', ...list(unchecked))
  console.log(lines.join('\n'))
  process.exitCode = ok ? 0 : 1
}

async function readRecord(file: string): Promise<GameRecord> {
  const name = file === '-' ? 'The input' : file
  try {
    return parseRecord(decodeUnicode(await readUpToLimit(file)))
  } catch (error) {
    if (error instanceof NoRecord)
      throw new SetupError(`${name} is no game record: ${error.message}.`)
    throw new SetupError(`${name} cannot be read: ${messageOf(error)}.`)
  }
}

async function readUpToLimit(file: string): Promise<Buffer> {
  const requireFits = (bytes: number): void => {
    if (bytes > MAX_MEBIBYTES * 2 ** 20)
      throw new Error(`it is larger than the limit of ${MAX_MEBIBYTES} MiB`)
  }
  if (file !== '-') requireFits(statSync(file).size)
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of (file === '-'
    ? process.stdin
    : createReadStream(file)) as AsyncIterable<Buffer>) {
    requireFits((size += chunk.length))
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}
