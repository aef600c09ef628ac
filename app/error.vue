<template>
  <SiteFrame>Not found</SiteFrame>
</template>
