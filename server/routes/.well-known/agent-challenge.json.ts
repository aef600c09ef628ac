export default defineServiceRoute(({ bounty }) => bounty.discovery)
