export default defineExportRoute('json')
