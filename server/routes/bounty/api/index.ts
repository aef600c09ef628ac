export { default } from './[name].ts'
