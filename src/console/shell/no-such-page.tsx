import type { VNode } from 'preact'
import { Page } from '../ui/page.js'
import { Empty } from '../ui/states.js'
import { texts } from './texts.js'

export function NoSuchPage(): VNode {
  return (
    <Page title={texts.lost}>
      <Empty>{texts.noSuchPage}</Empty>
    </Page>
  )
}
