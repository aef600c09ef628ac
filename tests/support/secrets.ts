/** Things shaped like keys. All are published, or arbitrary digits. */
export const secrets = {
  'hex': '0123456789abcdef'.repeat(4),
  'hex with 0x': `0x${'0123456789ABCDEF'.repeat(4)}`,
  'hex with a digit missing': '0123456789abcdef'.repeat(4).slice(1),
  'hex without padding': '4123456789abcdef01',
  'hex in groups': '01234567 89abcdef '.repeat(4).trim(),
  'hex after an id': 'bits/71 0x4123456789abcdef01',
  'hex of 160 bits': '8123456789abcdef0123456789abcdef01234567',
  'decimal with commas': '1,234,567,890,123,456,789,012',
  'decimal': '1234567890'.repeat(7),
  'WIF': 'KwDiBf89QgGbjEhKnhXJuH7LrciVrZi3qYjgd9M7rFU73sVHnoWn',
  'BIP38': '6PnWfKaBfDW6mFFhhFsbNRHnVgojUhdf2b5NXP3FfwXiQ69MxEzVK2J4cH',
  'mini key': 'SnoMtVnKbtCGApncmTzEXSep4kD4Gs',
  'seed phrase': `${'abandon '.repeat(11)}about`,
  'numbered seed phrase': Array.from({ length: 12 }, (_, index) => `${index + 1}. Zoo`).join(' '),
  'Japanese seed phrase': `${'あいこくしん\u3000'.repeat(11)}あおぞら`,
}
