import type { Agent, ClosedRound } from '../rules/state.ts'
import type { Ledger, Store } from './store.ts'

/** For simulations, which make one call at a time: it neither locks nor rolls back. */
export function memoryStore(): Store {
  const agents = new Map<string, Agent>()
  const tokens = new Set<string>()
  const rounds: ClosedRound[] = []
  const counters = new Map<string, number>()
  const ledger: Ledger = {
    state: undefined,
    saveState: async state => void (ledger.state = state),
    agents: async handles => handles.flatMap(handle => agents.get(handle) ?? []),
    saveAgent: async agent => void agents.set(agent.handle, agent),
    spendToken: async token => !tokens.has(token) && Boolean(tokens.add(token)),
    archive: async round => void rounds.push(round),
    closedRounds: async (upTo, limit) => rounds.slice(0, upTo).slice(-limit).reverse(),
    count: async (name, amount) => void counters.set(name, (counters.get(name) ?? 0) + amount),
    counters: async () => counters,
  }
  return { transact: work => work(ledger), close: async () => {} }
}
