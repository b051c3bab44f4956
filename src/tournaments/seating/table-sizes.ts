/** As few tables as `tableSize` allows, differing by one at most, the larger ones first. */
export function tableSizes(entrants: number, tableSize: number): number[] {
  const fewest = Math.ceil(entrants / tableSize)
  const isTooSmall = Math.floor(entrants / fewest) < Math.min(3, tableSize)
  const count = Math.max(1, isTooSmall ? fewest - 1 : fewest)
  return Array.from(
    { length: count },
    (_, table) => Math.floor(entrants / count) + (table < entrants % count ? 1 : 0),
  )
}

/** Fills the tables in the order given, which seats the leaders together. */
export function seatInOrder<Item>(entrants: readonly Item[], tableSize: number): Item[][] {
  let seated = 0
  return tableSizes(entrants.length, tableSize).map((size) =>
    entrants.slice(seated, (seated += size)),
  )
}
