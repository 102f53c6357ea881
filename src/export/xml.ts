/** XML has no way to write most control characters, not even escaped. */
export function withoutNonXml(text: string): string {
  return text.replace(/(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "\ufffd");
}

/** For element content and quoted attributes alike. */
export function escapeXml(text: string): string {
  return withoutNonXml(text).replace(/[&<>"\t\n\r]/g, (character) => `&#${character.charCodeAt(0)};`);
}
