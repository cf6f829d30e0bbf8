import { clamp } from "./state.js";

/** The element with that id, which index.html must have. */
export function element<T extends HTMLElement>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no ${type.name} #${id}.`);
  return found;
}

/** Leaves equal text alone, so that a screen reader does not repeat it. */
export function setText(id: string, text: string): void {
  const target = element(id, HTMLElement);
  if (target.textContent !== text) target.textContent = text;
}

/** What was typed, brought within the field's own limits. */
export function numberIn(input: HTMLInputElement, otherwise: number): number {
  if (Number.isNaN(input.valueAsNumber)) return otherwise;
  return clamp(Math.round(input.valueAsNumber), Number(input.min), Number(input.max));
}

export function onClick(id: string, action: () => void): void {
  element(id, HTMLButtonElement).addEventListener("click", action);
}

/** Shows a message at the top of the window, or none for "". */
export function notify(message: string): void {
  setText("notice", message);
}

/** Takes a promise, since Safari lets only the click itself start a copy. */
export async function copy(buttonId: string, text: Promise<string | undefined>): Promise<void> {
  const button = element(buttonId, HTMLButtonElement);
  try {
    const type = "text/plain";
    const blob = text.then((ready) => (ready ? new Blob([ready], { type }) : Promise.reject()));
    await navigator.clipboard.write([new ClipboardItem({ [type]: blob })]);
  } catch {
    if (await text)
      notify("The browser did not allow copying. Select the text, and copy it yourself.");
    return;
  }
  button.classList.add("copied");
  button.addEventListener("blur", () => button.classList.remove("copied"), { once: true });
  button.focus();
}
