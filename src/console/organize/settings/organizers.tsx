import type { VNode } from 'preact'
import { request } from '../../api/client.js'
import { useAction } from '../../api/hooks.js'
import {
  TournamentAddOrganizerDocument,
  TournamentRemoveOrganizerDocument,
} from '../../generated/api.js'
import { Confirm } from '../../ui/confirm.js'
import { Field, Form, type Entered } from '../../ui/form.js'
import { Card } from '../../ui/page.js'
import type { ViewProps } from '../tournament.js'
import { texts } from './texts.js'

export function Organizers({ tournament: { id: tournamentId, organizers } }: ViewProps): VNode {
  const action = useAction()
  async function add(
    entered: Entered,
    idempotencyKey: string,
    form: HTMLFormElement,
  ): Promise<void> {
    await request(TournamentAddOrganizerDocument, {
      input: { tournamentId, playerId: entered.text('playerId'), idempotencyKey },
    })
    form.reset()
  }
  return (
    <Card title={texts.organizers}>
      <ul class="list">
        {organizers.map(({ id: playerId, name }) => (
          <li key={playerId}>
            <bdi>{name}</bdi>
            {organizers.length > 1 && (
              <Confirm
                isGrave
                label={texts.remove}
                send={(_, idempotencyKey) =>
                  request(TournamentRemoveOrganizerDocument, {
                    input: { tournamentId, playerId, idempotencyKey },
                  })
                }
              >
                <p>{texts.removeHint(name)}</p>
              </Confirm>
            )}
          </li>
        ))}
      </ul>
      <Form action={action} send={add}>
        <Field label={texts.playerId} hint={texts.playerIdHint}>
          <input name="playerId" required autocomplete="off" spellcheck={false} />
        </Field>
        <p>
          <button>{texts.add}</button>
        </p>
      </Form>
    </Card>
  )
}
