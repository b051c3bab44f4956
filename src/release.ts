import { readFileSync } from 'node:fs'

/** A file at the top of the package. */
export function packageFile(name: string): string {
  return readFileSync(new URL(`../${name}`, import.meta.url), 'utf8')
}

export const VERSION = (JSON.parse(packageFile('package.json')) as { version: string }).version
