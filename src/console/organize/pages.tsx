export { NoSuchPage as OrganizePages } from '../shell/no-such-page.js'
