export function median(values) {
  const sorted = values.toSorted((a, b) => a - b)
  const middle = (sorted.length - 1) / 2
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2
}

/** The median milliseconds of each task. They take turns, so that noise falls on all alike. */
export async function alternate(tasks, turns) {
  const times = tasks.map(() => [])
  for (let turn = 0; turn < turns; turn++) {
    const order = [...tasks.keys()]
    for (const index of turn % 2 ? order.reverse() : order) {
      const start = performance.now()
      await tasks[index]()
      times[index].push(performance.now() - start)
    }
  }
  return times.map(median)
}
