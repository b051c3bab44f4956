import { closeSync, fsyncSync, openSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'

/** Waits until a file, or a folder's list of files, is on the disk. */
export function syncPath(path: string): void {
  const isFolder = statSync(path).isDirectory()
  // Windows cannot open a folder, and needs no sync of one.
  if (isFolder && process.platform === 'win32') return
  const descriptor = openSync(path, isFolder ? 'r' : 'r+')
  try {
    fsyncSync(descriptor)
  } finally {
    closeSync(descriptor)
  }
}

export function syncTree(folder: string): void {
  for (const entry of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    syncPath(join(folder, entry))
  }
  syncPath(folder)
}
