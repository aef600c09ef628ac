export { default } from './[...unknown].ts'
