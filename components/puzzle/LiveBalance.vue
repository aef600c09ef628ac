<script setup lang="ts">defineProps<{id:string}>()</script><template><StatCell label="Live balance">-</StatCell></template>
