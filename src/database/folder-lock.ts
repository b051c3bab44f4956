import { closeSync, mkdirSync, openSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { tryLock } from 'fs-native-extensions'
import { SetupError } from './database.js'
import { messageOf } from './failures.js'

/**
 * Two processes on one embedded database would overwrite each other's commits.
 * The operating system holds this lock, so it ends with the process, however that ends.
 */
export function lockFolder(folder: string): () => void {
  const descriptor = openLockFile(folder)
  if (tryLock(descriptor)) return () => closeSync(descriptor)
  closeSync(descriptor)
  throw new SetupError(
    `The embedded database in ${resolve(folder)} (DATA_DIR) is in use. Stop the service that holds it first.`,
  )
}

function openLockFile(folder: string): number {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 })
    return openSync(join(folder, 'lock'), 'a+')
  } catch (error) {
    throw new SetupError(`Cannot write to ${resolve(folder)} (DATA_DIR): ${messageOf(error)}.`)
  }
}
