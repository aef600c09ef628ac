<script setup lang="ts">
defineProps<{ label: string }>()
</script>

<template>
  <div class="fact">
    <dt>{{ label }}</dt>
    <dd><slot /></dd>
  </div>
</template>
