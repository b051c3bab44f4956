import type { VNode } from 'preact'
import { useLocation } from 'preact-iso'
import { useEffect, useState } from 'preact/hooks'
import { request } from '../api/client.js'
import { useAction } from '../api/hooks.js'
import { keepToken, token } from '../api/token.js'
import { MeDocument } from '../generated/api.js'
import { Question } from '../ui/confirm.js'
import { Field, Form } from '../ui/form.js'
import { Page } from '../ui/page.js'
import { texts } from './texts.js'

/** A sign-in link has its token behind the #, which a browser sends to no server. */
export function SignInPage(): VNode {
  const { route } = useLocation()
  const action = useAction()
  const [offer, setOffer] = useState<{ token: string; now: string; next: string } | null>(null)

  function take(given: string): void {
    keepToken(given)
    route('/', true)
  }

  async function signIn(pasted: string): Promise<void> {
    const given = pasted.replace(/^https?:.*#/, '').replace(/[^!-~]/g, '') || '-'
    const { me: next } = await request(MeDocument, {}, given)
    const now = token.value && (await request(MeDocument, {}).catch(() => null))?.me
    if (now && next && now.id !== next.id)
      setOffer({ token: given, now: now.name, next: next.name })
    else take(given)
  }

  useEffect(() => {
    function followLink(): void {
      const given = location.hash.slice(1)
      if (!given || given === 'content') return
      history.replaceState(null, '', location.pathname)
      action.run(() => signIn(given))
    }
    followLink()
    // A link that is opened from this very page does not load it again.
    addEventListener('hashchange', followLink)
    return (): void => removeEventListener('hashchange', followLink)
  }, [])

  return (
    <Page title={texts.signIn}>
      <Form
        class="card stack narrow"
        action={action}
        send={(entered) => signIn(entered.text('token'))}
      >
        <Field label={texts.token} hint={texts.tokenHint}>
          <input name="token" type="password" required autocomplete="current-password" />
        </Field>
        <button>{texts.signIn}</button>
      </Form>
      {offer && (
        <Question
          label={texts.replace}
          isGrave
          onClose={() => setOffer(null)}
          send={() => Promise.resolve(offer.token).then(take)}
        >
          <p>{texts.replaceWarning(offer.now, offer.next)}</p>
        </Question>
      )}
    </Page>
  )
}
