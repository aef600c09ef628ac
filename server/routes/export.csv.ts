export default defineExportRoute('csv')
