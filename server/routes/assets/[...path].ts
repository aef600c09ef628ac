export default defineServiceRoute(services => services.assets)
