export default defineServiceRoute(({ bounty }) => bounty.mcp)
