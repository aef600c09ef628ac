<script setup lang="ts">
import type { Row } from '~~/src/registry/rows.ts'

defineProps<{ rows: Row[], remark: (row: Row) => string }>()
</script>

<template>
  <ul class="panel stack">
    <li
      v-for="row in rows"
      :key="row.id"
      class="grid grid-cols-[1fr_auto] items-baseline gap-x-4 sm:grid-cols-[1fr_auto_8.5rem]"
    >
      <PuzzleLink :id="row.id" />
      <span class="text-xs text-muted tabular-nums max-sm:order-last max-sm:col-span-2">{{ remark(row) }}</span>
      <span class="text-right tabular-nums">{{ formatMoney(row.prize) }}</span>
    </li>
  </ul>
</template>
