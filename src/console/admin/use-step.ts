import { useLocation } from 'preact-iso'
import { useLayoutEffect, useState } from 'preact/hooks'

const REST_MS = 200

export interface Step {
  /** Where the slider stands. */
  readonly wanted: number
  /** Where it last came to rest. Only this one is in the URL, and asked of the service. */
  readonly settled: number
  readonly moveTo: (step: number) => void
}

/** A step from 1 to `last`. Without one in the URL it is the last. */
export function useStep(last: number): Step {
  const { path, query, route } = useLocation()
  const [moving, setMoving] = useState<number | null>(null)
  const within = (step: number): number => Math.min(last, Math.max(1, step))
  useLayoutEffect(() => {
    if (moving === null) return
    const timer = setTimeout(() => {
      route(`${path}?step=${moving}`, true)
      setMoving(null)
    }, REST_MS)
    return (): void => clearTimeout(timer)
  }, [moving])
  const settled = /^\d+$/.test(query.step ?? '') ? within(Number(query.step)) : last
  return { wanted: moving ?? settled, settled, moveTo: (step) => setMoving(within(step)) }
}
