import type { VNode } from 'preact'
import { request } from '../../api/client.js'
import { useAction, useQuery } from '../../api/hooks.js'
import {
  TournamentImportEntrantsDocument,
  TournamentImportResultsDocument,
  type ImportResultsInput,
} from '../../generated/api.js'
import { Form, type Entered } from '../../ui/form.js'
import { Refused, Waiting } from '../../ui/states.js'
import { Reason } from '../reason.js'
import type { ViewProps } from '../tournament.js'
import type { Upload } from './drop-zone.js'
import { Report } from './report.js'
import { texts } from './texts.js'

/** How a file is to be read. */
export interface Reading {
  /** `entrants`, `results`, or the number of the round whose games it holds. */
  readonly holds: string
  readonly sheet: string
  readonly addEntrants: boolean
  readonly ignoreTotals: boolean
}

interface PreviewProps extends ViewProps {
  readonly upload: Upload
  readonly reading: Reading
  readonly onTaken: () => void
}

export function Preview({
  tournament,
  upload,
  reading: { holds, sheet, ...options },
  onTaken,
}: PreviewProps): VNode {
  const hasResults = holds !== 'entrants'
  const operation = hasResults ? TournamentImportResultsDocument : TournamentImportEntrantsDocument
  const input: ImportResultsInput = {
    tournamentId: tournament.id,
    file: upload.base64,
    sheet: sheet || null,
    ...(hasResults && { ...options, round: Number(holds) || null }),
  }
  const { data, refusal } = useQuery(
    operation,
    { input: { ...input, dryRun: true } },
    tournament.version,
  )
  const action = useAction()
  if (!data && !refusal) return <Waiting />
  if (!data)
    return (
      <>
        <Refused refusal={refusal} />
        <p class="muted">{texts.mend}</p>
      </>
    )

  const { report, tournament: previewed } = data.imported
  async function take(entered: Entered, idempotencyKey: string): Promise<void> {
    const reason = entered.text('reason') || undefined
    // With the version, nothing is taken but what the preview showed.
    await request(operation, {
      input: { ...input, reason, expectedVersion: previewed.version, idempotencyKey },
    })
    onTaken()
  }
  const isNews = report.addedEntrants.length + report.changes.length + report.seated > 0
  return (
    <Form action={action} send={take}>
      <h3>{texts.preview}</h3>
      <Report report={report} />
      {report.needsReason && <Reason />}
      {isNews ? <button>{texts.take}</button> : <p class="good">{texts.nothingNew}</p>}
    </Form>
  )
}
