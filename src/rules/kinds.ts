import { glueckshaus } from './glueckshaus/kind.js'
import type { Kind } from './kind.js'
import type { Settings } from './settings.js'
import type { Play } from './state.js'
import { wuerfelmeister } from './wuerfelmeister/kind.js'

export function kindOf(settings: Settings): Kind<Play> {
  switch (settings.kind) {
    case 'WUERFELMEISTER':
      return wuerfelmeister(settings.sheet)
    case 'GLUECKSHAUS':
      return glueckshaus(settings.house)
  }
}
