import fc from 'fast-check'

/** Choices that are the same for the same seed. */
export class Chance {
  readonly #numbers: Iterator<number, never>

  constructor(seed: number) {
    const stream = fc.infiniteStream(fc.noBias(fc.nat()))
    this.#numbers = fc.sample(stream, { seed, numRuns: 1 })[0] as Iterator<number, never>
  }

  /** Both ends are included. */
  between(min: number, max: number): number {
    return min + (this.#numbers.next().value % (max - min + 1))
  }

  oneIn(count: number): boolean {
    return this.between(1, count) === 1
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)]!
  }

  text(maxLength: number): string {
    const texts = fc.string({ unit: 'grapheme', minLength: 1, maxLength })
    return fc.sample(texts, { seed: this.between(0, 2 ** 30), numRuns: 1 })[0]!
  }
}
