import type { VNode } from 'preact'
import { Confirm } from '../ui/confirm.js'
import { Field } from '../ui/form.js'
import { texts } from './texts.js'

interface ActProps {
  readonly label: string
  /** What will happen. */
  readonly warning: string
  readonly isGrave?: boolean
  readonly send: (reason: string, idempotencyKey: string) => Promise<unknown>
}

/** What an admin does only after a confirmation, with a reason for the log. */
export function Act({ label, warning, isGrave, send }: ActProps): VNode {
  return (
    <Confirm
      label={label}
      isGrave={isGrave}
      send={(entered, key) => send(entered.text('reason'), key)}
    >
      <p>{warning}</p>
      <Field label={texts.reason} hint={texts.reasonHint}>
        <input name="reason" required maxLength={500} autocomplete="off" />
      </Field>
    </Confirm>
  )
}
