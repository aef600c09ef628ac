<script setup lang="ts">defineProps<{file:object}>()</script><template><div/></template>
