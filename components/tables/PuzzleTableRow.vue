<script setup lang="ts">
import type { Row } from '~~/src/registry/rows.ts'

defineProps<{ row: Row }>()
</script>

<template>
  <tr>
    <th scope="row">
      <PuzzleLink :id="row.id" />
    </th>
    <td><StatusMark :status="row.status" /></td>
    <td class="number">
      {{ formatMoney(row.prize) }}
    </td>
    <td class="number from-sm">
      {{ row.bits }}
    </td>
    <td class="quiet from-md">
      {{ row.hasPublicKey ? 'known' : '' }}
    </td>
    <td class="quiet from-md">
      {{ dayOf(row.started) }}
    </td>
    <td class="quiet from-sm">
      {{ dayOf(row.solved) }}
    </td>
    <td class="address from-lg">
      {{ row.address }}
    </td>
  </tr>
</template>
