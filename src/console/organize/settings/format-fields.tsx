import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { CreateTournamentInput, GameKind, SheetPreset, Venue } from '../../generated/api.js'
import { KIND_NAMES, PRESET_NAMES } from '../../table/texts.js'
import { Check, Field, Select, type Entered } from '../../ui/form.js'
import { texts as words } from '../texts.js'
import type { Tournament } from '../tournament.js'
import { texts } from './texts.js'

export function FormatFields({ tournament }: { tournament?: Tournament }): VNode {
  const game = tournament?.game
  const [chosen, setChosen] = useState<Record<string, string>>({
    kind: game?.kind ?? 'WUERFELMEISTER',
    venue: tournament?.venue ?? 'PAPER',
  })
  const isFixed = (tournament?.roundCount ?? 0) > 0
  const count = (name: string, label: string, value: number, min: number, max: number): VNode => (
    <Field label={label}>
      <input name={name} type="number" min={min} max={max} defaultValue={String(value)} required />
    </Field>
  )
  return (
    <>
      <Field label={words.name}>
        <input
          name="name"
          required
          maxLength={60}
          defaultValue={tournament?.name}
          autocomplete="off"
        />
      </Field>
      <fieldset
        class="format-fields"
        disabled={isFixed}
        onChange={({ target }) => {
          if (target instanceof HTMLSelectElement)
            setChosen({ ...chosen, [target.name]: target.value })
        }}
      >
        <Select name="kind" label={texts.game} options={KIND_NAMES} value={game?.kind} />
        {chosen.kind === 'WUERFELMEISTER' ? (
          <Select
            name="preset"
            label={texts.sheet}
            options={PRESET_NAMES}
            value={game?.sheet?.preset}
          />
        ) : (
          count('coins', texts.coins, game?.house?.coins ?? 5, 1, 100)
        )}
        {count('rounds', texts.games, game?.rounds ?? 1, 1, 100)}
        {count('tableSize', texts.tableSize, tournament?.tableSize ?? 4, 2, 12)}
        <Select name="venue" label={texts.venue} options={words.venues} value={tournament?.venue} />
        {chosen.venue === 'ONLINE' && (
          <Field label={texts.clock}>
            <input
              name="turnSeconds"
              type="number"
              min={5}
              placeholder={texts.noClock}
              defaultValue={String(game?.turnSeconds ?? '')}
            />
          </Field>
        )}
      </fieldset>
      {isFixed && <small>{texts.fixed}</small>}
      <Check name="public" label={texts.isPublic} checked={tournament?.visibility === 'PUBLIC'} />
    </>
  )
}

export function titleIn(entered: Entered): Pick<CreateTournamentInput, 'name' | 'visibility'> {
  return { name: entered.text('name'), visibility: entered.isOn('public') ? 'PUBLIC' : 'PRIVATE' }
}

/** A game's settings are replaced whole, so those without a field are carried over from `before`. */
export function formatIn(
  entered: Entered,
  before?: Tournament['game'],
): Pick<CreateTournamentInput, 'game' | 'venue' | 'tableSize'> {
  const kind = entered.text('kind') as GameKind
  const preset = entered.text('preset') as SheetPreset
  const kept = before?.kind === kind ? before : undefined
  const sheet = kept?.sheet?.preset === preset ? kept.sheet : undefined
  return {
    venue: entered.text('venue') as Venue,
    tableSize: entered.number('tableSize'),
    game: {
      kind,
      dice: kept?.dice,
      hints: kept?.hints,
      rounds: entered.number('rounds'),
      turnSeconds: entered.number('turnSeconds'),
      ...(kind === 'GLUECKSHAUS'
        ? { house: { autoStake: true, ...kept?.house, coins: entered.number('coins') } }
        : {
            sheet: {
              preset,
              points: sheet?.points,
              ...(preset === 'WUERFELMEISTER' && { secondMasterThrow: sheet?.secondMasterThrow }),
            },
          }),
    },
  }
}
