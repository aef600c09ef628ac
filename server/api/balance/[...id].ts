export default defineServiceRoute(services => services.balance)
