import { EventEmitter } from 'node:events'

/**
 * How instances wake each other. A notice only names what changed, and may be lost,
 * so whoever listens also reads again on `missed` and every few seconds.
 * This base reaches no other instance, which is all that the embedded database needs.
 */
export class Notices extends EventEmitter<{ notice: [words: string[]]; missed: [] }> {
  /** Tells the other instances, after a commit. The words hold no space or comma. */
  announce?(words: readonly (string | number)[]): void
}

/** How long a lost notice can delay a watcher. */
export const READ_AGAIN_MS = 3_000
