<template>
  <dl class="grid grid-cols-2 gap-px overflow-hidden rounded-md border border-default bg-(--ui-border) lg:grid-cols-4">
    <slot />
  </dl>
</template>
