<script setup lang="ts">
import type { PuzzleView } from '~~/server/views/puzzle.ts'

defineProps<Pick<PuzzleView, 'files' | 'sources'>>()
</script>

<template>
  <PageSection
    v-if="files.length + sources.length > 0"
    title="Files and sources"
  >
    <ul class="panel stack">
      <li
        v-for="file in files"
        :key="file.path"
      >
        <FileLinks :file="file" />
      </li>
      <li
        v-for="(source, index) in sources"
        :key="index"
      >
        <OutsideLink :url="source.url" />
        <p class="flex flex-wrap gap-x-3 text-xs/5 text-muted">
          <span>about the {{ source.about }}</span>
          <span v-if="source.published">published {{ formatMoment(source.published) }}</span>
          <OutsideLink
            v-if="source.copy"
            :url="source.copy"
          >
            Reading copy
          </OutsideLink>
          <OutsideLink
            v-if="source.archive"
            :url="source.archive"
          >
            Archived capture
          </OutsideLink>
        </p>
      </li>
    </ul>
  </PageSection>
</template>
