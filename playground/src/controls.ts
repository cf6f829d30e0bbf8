// The form of settings. A control's name is that of its setting.

import { element, numberIn, setText } from "./dom.js";
import type { History } from "./history.js";
import { reasonsFor } from "./reasons.js";
import { change, inForce, MAX_SIDE, RANGES, resized, type Settings, type State } from "./state.js";

type Control = HTMLInputElement | HTMLSelectElement;
type Values = Record<string, string | number | boolean>;

const form = element("settings", HTMLFormElement);
const controls = [...form.querySelectorAll<Control>("input, select")];
/** The field whose number is being typed. Nothing writes over it. */
let typing: Control | undefined;

/** Applies a number that was being typed. Returns whether there was one. */
export function finishTyping(): boolean {
  const field = typing;
  field?.dispatchEvent(new Event("change", { bubbles: true }));
  field?.blur();
  return field !== undefined;
}

export function listenToControls(history: History, applied: (name: string) => void): void {
  const limits: Record<string, readonly number[]> = {
    ...RANGES,
    width: [1, MAX_SIDE],
    height: [1, MAX_SIDE],
  };
  for (const control of controls) {
    const [min, max] = limits[control.name] ?? [];
    if (max !== undefined) Object.assign(control, { min, max });
    if (document.getElementById(`why-${control.name}`)) continue;
    const reason = Object.assign(document.createElement("small"), { id: `why-${control.name}` });
    control.closest("fieldset > *")?.after(reason);
  }

  const apply = (control: Control) => {
    const { state } = history;
    const { name } = control;
    const old = valuesOf(state)[name];
    let value: string | number | boolean = control.value;
    if (control instanceof HTMLInputElement) {
      if (control.type === "checkbox") value = control.checked;
      else if (control.type !== "radio") value = numberIn(control, Number(old));
    }
    if (name !== "width" && name !== "height") {
      history.edit(({ settings }) => change(settings, { [name]: value }));
    } else if (value !== old) {
      const size = { width: state.width, height: state.height, [name]: Number(value) };
      history.replace(resized(state, size.width, size.height));
    }
    showSettings(history.state);
    applied(name);
  };
  // A slider acts as it moves. A typed number waits until it is whole.
  form.addEventListener("input", ({ target }) => {
    const control = target as Control;
    if (control.type === "range") apply(control);
    if (control.type === "number") typing = control;
  });
  form.addEventListener("change", ({ target }) => {
    if (target === typing) typing = undefined;
    apply(target as Control);
    history.commit();
  });
  // A number that was typed and then typed back brings no change event.
  form.addEventListener("focusout", finishTyping);
  form.addEventListener("submit", (event) => event.preventDefault());
}

function valuesOf({ settings, width, height }: State): Values {
  // These two options are only ever shown, never chosen.
  const onHexes: Values = settings.layout === "squares" ? {} : { moves: "six", metric: "steps" };
  return { ...inForce(settings), ...onHexes, width, height };
}

function showValue(control: Control, value: Values[string]): void {
  if (control instanceof HTMLInputElement && control.type === "radio") {
    control.checked = control.value === value;
  } else if (control instanceof HTMLInputElement && control.type === "checkbox") {
    control.checked = value === true;
  } else if (control !== typing) control.value = String(value);
  const output = control.parentElement?.querySelector("output");
  if (output) output.value = String(value);
}

export function showSettings(state: State): void {
  const values = valuesOf(state);
  const reasons = reasonsFor(state);
  form.dataset.view = state.settings.view;
  for (const control of controls) {
    const name = control.name as keyof Settings;
    const own = reasons.find(({ under }) => under === name);
    const barring = reasons.find(({ disables }) =>
      disables.some((barred) => barred === name || barred === `${name} ${control.value}`),
    );
    showValue(control, values[name]);
    control.disabled = barring !== undefined;
    control.setAttribute("aria-describedby", `why-${barring?.under ?? name}`);
    setText(`why-${name}`, own?.text ?? "");
  }
}
