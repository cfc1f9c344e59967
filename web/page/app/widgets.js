import { html, refill } from "../common/dom.js";
import { say } from "../common/language.js";
import { tell } from "./notices.js";
import { isRefusal } from "./refusal.js";

/** @typedef {import("../common/dom.js").Child} Child */
/** @typedef {[value: string, name: string][]} Options */

/**
 * @param {string} text
 * @param {() => unknown} onclick
 * @param {import("../common/dom.js").Attributes} attributes
 */
export function button(text, onclick, attributes = {}) {
  return html("button", { type: "button", onclick, ...attributes }, text);
}

/**
 * @param {string} text
 * @param {string} href
 */
export function linkButton(text, href) {
  return html("a", { class: "button", href }, text);
}

/** @param {(Child | Child[])[]} children */
export function row(...children) {
  return html("div", { class: "row" }, ...children);
}

/** @param {(Child | Child[])[]} children */
export function faint(...children) {
  return html("p", { class: "faint" }, ...children);
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return html("label", { class: "field" }, html("span", {}, label), control);
}

/**
 * @param {Options} options
 * @param {string} chosen
 * @param {(value: string) => void} onChange
 */
export function choice(options, chosen, onChange = () => {}) {
  return html(
    "select",
    { onchange: (event) => onChange(event.target.value) },
    options.map(([value, name]) => html("option", { value, selected: value === chosen }, name)),
  );
}

/**
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onChange
 */
export function toggle(checked, onChange) {
  return html("input", { type: "checkbox", checked, onchange: (event) => onChange(event.target.checked) });
}

/**
 * Text to hand on, such as a link. It is shown too, since only a secure page may use the clipboard.
 * @param {string} label
 * @param {string} value
 */
export function copyable(label, value) {
  const input = html("input", { value, readonly: true, "aria-label": label, onfocus: () => input.select() });
  const copy = () => {
    input.select();
    if (document.execCommand("copy")) tell(say("Copied", "已复制"));
  };
  return html("div", { class: "field" }, html("span", {}, label), row(input, button(say("Copy", "复制"), copy)));
}

/**
 * @param {string} title
 * @param {(Child | Child[])[]} children
 */
export function openDialog(title, ...children) {
  /** @type {HTMLDialogElement} */
  const dialog = html(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    html("h2", {}, title),
    ...children,
    button("×", () => dialog.close(), { class: "close", "aria-label": say("Close", "关闭") }),
  );
  document.body.appendChild(dialog).showModal();
  return dialog;
}

/**
 * @param {string} question
 * @param {string} yes
 * @param {Child[]} children
 * @returns {Promise<boolean>}
 */
export function confirmed(question, yes, ...children) {
  const dialog = openDialog(
    question,
    children,
    row(
      button(say("No", "不了"), () => dialog.close()),
      button(yes, () => dialog.close("yes"), { class: "main" }),
    ),
  );
  return new Promise((answer) => dialog.addEventListener("close", () => answer(dialog.returnValue === "yes")));
}

/**
 * It cannot be sent again while it is on its way, and a refusal stays in view beside it.
 * @param {string} action
 * @param {() => Promise<unknown>} send
 * @param {Child[]} children
 */
export function form(action, send, ...children) {
  const [submit, fault] = [html("button", { class: "main" }, action), html("p", { class: "blunder", role: "alert" })];
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    submit.disabled = true;
    refill(fault);
    try {
      await send();
    } catch (error) {
      if (!isRefusal(error)) throw error;
      refill(fault, error.message);
    } finally {
      submit.disabled = false;
    }
  };
  return html("form", { onsubmit }, children, fault, submit);
}

/**
 * Whether a key or a paste belongs to a control rather than to the screen.
 * @param {Event} event
 */
export function isForControl(event) {
  return (
    event.target instanceof Element &&
    event.target.closest("input:not([type=checkbox]), textarea, select, dialog") !== null
  );
}

/**
 * @param {KeyboardEvent} event
 * @param {string} key
 */
export function isShortcut(event, key) {
  return event.key === key && !isForControl(event) && !event.altKey && !event.ctrlKey && !event.metaKey;
}

/**
 * Hands the user a file.
 * @param {string} name
 * @param {BlobPart[]} parts
 */
export function download(name, ...parts) {
  const href = URL.createObjectURL(new Blob(parts));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function redrawScreen() {
  dispatchEvent(new Event("hashchange"));
}

/**
 * @param {string} screen
 * @param {Record<string, string>} parameters
 */
export function addressOf(screen, parameters = {}) {
  const query = String(new URLSearchParams(Object.entries(parameters).filter(([, value]) => value)));
  return `#/${screen}${query && "?"}${query}`;
}
