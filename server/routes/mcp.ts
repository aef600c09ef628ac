// The built server calls this same handler ahead of all middleware: see ../listener.ts.
export default defineServiceRoute(services => services.mcp)
