import type { VNode } from 'preact'
import { Field } from '../ui/form.js'
import { texts } from './texts.js'

export function Reason(): VNode {
  return (
    <Field label={texts.reason} hint={texts.reasonHint}>
      <input name="reason" required maxLength={500} autocomplete="off" />
    </Field>
  )
}
