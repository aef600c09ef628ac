import { createApp } from 'vue'
import RegistryApp from './RegistryApp.vue'
import './style.css'

createApp(RegistryApp).mount('#app')
