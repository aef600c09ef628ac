<template>
  <UApp><slot /></UApp>
</template>
