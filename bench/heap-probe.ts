// Loaded into the server under test, which then reports its heap when asked.
process.on('message', () => {
  globalThis.gc?.()
  process.send?.(process.memoryUsage().heapUsed)
})
