<template>
  <div class="page py-6 sm:py-8">
    <slot />
  </div>
</template>
