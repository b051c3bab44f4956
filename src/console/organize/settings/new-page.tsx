import type { VNode } from 'preact'
import { useLocation } from 'preact-iso'
import { SignedIn } from '../../account/signed-in.js'
import { request } from '../../api/client.js'
import { useAction } from '../../api/hooks.js'
import { TournamentCreateDocument } from '../../generated/api.js'
import { Form, type Entered } from '../../ui/form.js'
import { Page } from '../../ui/page.js'
import { texts as words } from '../texts.js'
import { pathOf } from '../tournament.js'
import { FormatFields, formatIn, titleIn } from './format-fields.js'
import { texts } from './texts.js'

export function NewPage(): VNode {
  const { route } = useLocation()
  const action = useAction()
  async function create(entered: Entered, idempotencyKey: string): Promise<void> {
    const { createTournament } = await request(TournamentCreateDocument, {
      input: { ...titleIn(entered), ...formatIn(entered), idempotencyKey },
    })
    route(pathOf(createTournament.tournament, 'entrants'), true)
  }
  return (
    <Page title={words.newTournament}>
      <SignedIn>
        {() => (
          <Form class="card stack new-tournament" action={action} send={create}>
            <FormatFields />
            <small>{texts.later}</small>
            <button class="big">{texts.create}</button>
          </Form>
        )}
      </SignedIn>
    </Page>
  )
}
