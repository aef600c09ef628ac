<template>
  <SiteFrame>
    <NuxtLayout>
      <NuxtPage />
    </NuxtLayout>
  </SiteFrame>
</template>
