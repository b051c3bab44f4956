export { NoSuchPage as AdminPages } from '../shell/no-such-page.js'
