import type { ComponentChildren, VNode } from 'preact'
import { useLocation } from 'preact-iso'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { Entered, Field, Select } from '../ui/form.js'
import { urlOf } from './filters.js'
import { GameName, PlayerName } from './subjects.js'
import { texts } from './texts.js'

/** Puts its fields into the query string, which is where a page reads its filter. */
export function FilterForm({ children }: { children: ComponentChildren }): VNode {
  const { url, path, query, route } = useLocation()
  const form = useRef<HTMLFormElement>(null)
  // The fields take their defaults from the URL, also after the Back button.
  useLayoutEffect(() => form.current?.reset(), [url])
  return (
    <form
      ref={form}
      class="card stack"
      role="search"
      onSubmit={(event) => {
        event.preventDefault()
        const data = new FormData(event.currentTarget)
        const entered = new Entered(data)
        const fields = [...data.keys()].map((name) => [name, entered.text(name)] as const)
        route(urlOf(path, Object.fromEntries(fields)))
      }}
    >
      <div class="fields">{children}</div>
      {query.player && (
        <Only name="player" id={query.player}>
          <PlayerName key={query.player} id={query.player} />
        </Only>
      )}
      {query.game && (
        <Only name="game" id={query.game}>
          <GameName key={query.game} id={query.game} />
        </Only>
      )}
      <div class="row">
        <button>{texts.search}</button>
        {url !== path && <a href={path}>{texts.clear}</a>}
      </div>
    </form>
  )
}

/** Nobody types an id: a player's or a game's page links here with it. */
function Only({ name, id, children }: { name: string; id: string; children: VNode }): VNode {
  return (
    <label class="check">
      <input type="checkbox" name={name} value={id} defaultChecked />
      <span>
        {texts.only} {children}
      </span>
    </label>
  )
}

export function Choice({
  name,
  label,
  options,
}: {
  name: string
  label: string
  options: Readonly<Record<string, string>>
}): VNode {
  const value = useLocation().query[name]
  return <Select name={name} label={label} options={{ '': texts.any, ...options }} value={value} />
}

export function Days(): VNode {
  const {
    url,
    query: { from = '', to = '' },
  } = useLocation()
  const [earliest, setEarliest] = useState(from)
  useLayoutEffect(() => setEarliest(from), [url])
  return (
    <>
      <Field label={texts.from}>
        <input
          type="date"
          name="from"
          defaultValue={from}
          onInput={({ currentTarget }) => setEarliest(currentTarget.value)}
        />
      </Field>
      <Field label={texts.to}>
        <input type="date" name="to" min={earliest} defaultValue={to} />
      </Field>
    </>
  )
}
