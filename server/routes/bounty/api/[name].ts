export default defineServiceRoute(({ bounty }) => bounty.api)
