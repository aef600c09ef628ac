<script setup lang="ts">
const siteUrl = useSiteUrl()
</script>

<template>
  <CommandLine
    :line="`claude mcp add --transport http puzzles ${siteUrl}/mcp`"
    label="the command"
  />
</template>
