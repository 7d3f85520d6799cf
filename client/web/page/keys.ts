// Each control may have a key, which presses its button.

function isWantedByFocus(event: KeyboardEvent): boolean {
  const focus = event.target;
  if (focus instanceof HTMLSelectElement) return true;
  if (focus instanceof HTMLInputElement) {
    return focus.type === "text" ? event.key !== "Enter" : event.key === " " || event.key.startsWith("Arrow");
  }
  const isOnButton = focus instanceof HTMLButtonElement && focus.dataset.isTabbedTo === "true";
  return isOnButton && (event.key === " " || event.key === "Enter");
}

export function pressShortcut(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.altKey || isWantedByFocus(event) || document.querySelector("dialog[open]")) return;
  const key = (event.ctrlKey || event.metaKey ? "ctrl+" : "") + event.key.toLowerCase();
  const button = document.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`);
  if (!button) return;
  event.preventDefault();
  if (!event.repeat || key.startsWith("arrow") || key.startsWith("ctrl")) button.click();
}
