<script setup lang="ts">
import type { LandingView } from '~~/server/views/overview.ts'

const { view } = defineProps<{ view: LandingView }>()
const [mainPrize, ...otherPrizes] = view.tally.open.map(formatMoney)
</script>

<template>
  <StatStrip>
    <StatCell
      label="Puzzles"
      :note="`in ${counted(view.collections, 'collection')}, on ${counted(view.chains, 'chain')}`"
    >
      {{ view.tally.total }}
    </StatCell>
    <StatCell
      label="Still open"
      note="by their last recorded status"
    >
      {{ view.tally.counts.unsolved }}
    </StatCell>
    <StatCell
      label="Open prizes"
      :note="otherPrizes.length > 0 ? `and ${otherPrizes.join(', ')}` : undefined"
    >
      {{ mainPrize }}
    </StatCell>
    <StatCell
      label="Keys verified"
      note="replayed against their addresses at build time"
    >
      {{ view.verified }}
    </StatCell>
  </StatStrip>
</template>
