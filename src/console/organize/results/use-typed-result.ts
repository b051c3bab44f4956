import { useSignal } from '@preact/signals'
import { useRef, useState } from 'preact/hooks'
import { request } from '../../api/client.js'
import { useAction, type Action } from '../../api/hooks.js'
import { TournamentRecordDocument } from '../../generated/api.js'
import type { Points, Tournament } from '../tournament.js'

const MAX_POINTS = 100_000

interface Draft {
  readonly text: string
  /** The cell was left, so the number is whole and may be sent. */
  readonly isDone: boolean
}

interface Source {
  readonly tournament: Tournament
  readonly round: number
  readonly entrantId: string
  /** What the service last told, with one entry for each cell. */
  readonly points: Points
}

export interface TypedResult {
  readonly cells: readonly {
    readonly text: string
    readonly isUnsaved: boolean
    readonly isBad: boolean
  }[]
  /** The change that waits for its reason. */
  readonly correction: { readonly before: Points; readonly after: Points } | null
  readonly saving: Action
  readonly type: (sheet: number, text: string) => void
  readonly commit: () => void
  readonly correct: (reason: string) => Promise<void>
  readonly discard: () => void
}

/** Null for no result, and undefined for what is no number of points. */
function pointsIn(text: string): number | null | undefined {
  const trimmed = text.trim()
  if (trimmed === '' || trimmed === '-') return null
  return /^\d+$/.test(trimmed) && Number(trimmed) <= MAX_POINTS ? Number(trimmed) : undefined
}

/** One entrant's line of the grid. What is typed lies over the live values until it is saved. */
export function useTypedResult(source: Source): TypedResult {
  const latest = useRef(source)
  latest.current = source
  const drafts = useSignal<readonly (Draft | undefined)[]>([])
  const saved = useSignal<{ points: Points; version: number } | null>(null)
  const [isAsking, setAsking] = useState(false)
  const saving = useAction()

  /** The answer to a save may come before the live update does. */
  function standing(): Points {
    const { tournament, points } = latest.current
    return saved.value && saved.value.version > tournament.version ? saved.value.points : points
  }
  function wanted(): Points {
    return standing().map((points, sheet) => {
      const draft = drafts.value[sheet]
      return draft?.isDone ? (pointsIn(draft.text) ?? null) : points
    })
  }
  /** It sets the whole line, so sending it twice does no harm. */
  async function save(reason?: string): Promise<void> {
    const { tournament, round, entrantId } = latest.current
    const sent = drafts.value
    const points = [...wanted()]
    if (points.some((each, sheet) => each !== standing()[sheet])) {
      const { recordResults } = await request(TournamentRecordDocument, {
        input: { tournamentId: tournament.id, round, results: [{ entrantId, points }], reason },
      })
      saved.value = { points, version: recordResults.tournament.version }
    }
    drafts.value = drafts.value.map((draft, sheet) =>
      draft?.isDone && draft === sent[sheet] ? undefined : draft,
    )
  }
  function needsReason(): boolean {
    const after = wanted()
    const isOnline = latest.current.tournament.venue === 'ONLINE'
    return standing().some(
      (points, sheet) => points !== after[sheet] && (isOnline || points !== null),
    )
  }
  async function saveAll(): Promise<void> {
    while (drafts.value.some((draft) => draft?.isDone)) {
      if (needsReason()) {
        setAsking(true)
        return
      }
      await save()
    }
  }

  return {
    cells: standing().map((points, sheet) => {
      const text = drafts.value[sheet]?.text
      return {
        text: text ?? String(points ?? ''),
        isUnsaved: text !== undefined,
        isBad: pointsIn(text ?? '') === undefined,
      }
    }),
    correction: isAsking ? { before: standing(), after: wanted() } : null,
    saving,
    type(sheet, text): void {
      drafts.value = source.points.map((_, each) =>
        each === sheet ? { text, isDone: false } : drafts.value[each],
      )
    },
    commit(): void {
      if (!drafts.value.some(Boolean)) return
      drafts.value = drafts.value.map((draft) =>
        draft && !draft.isDone && pointsIn(draft.text) !== undefined
          ? { ...draft, isDone: true }
          : draft,
      )
      saving.run(saveAll)
    },
    correct: save,
    discard(): void {
      drafts.value = []
      setAsking(false)
    },
  }
}
