import { html } from "../../common/dom.js";
import { say } from "../../common/language.js";
import { ask } from "../engine.js";
import { changeSettings, settings } from "../settings.js";
import { addressOf, field, form } from "../widgets.js";
import { nameInput } from "./new-game.js";
import { ownerKey, takeSeat } from "./seats.js";

/**
 * The seat is taken only on a click, so that a link preview cannot use the invitation up.
 * @param {string} id
 * @param {string} invitation
 * @param {AbortSignal} signal
 */
export function joinForm(id, invitation, signal) {
  const name = nameInput(settings.name);
  const join = async () => {
    await ask("game/join", { id, invitation, name: name.value, token: takeSeat(id), owner: ownerKey() }, signal);
    changeSettings({ name: name.value });
    location.replace(addressOf("game", { id }));
  };
  return html(
    "div",
    { class: "sheet narrow" },
    html("h1", {}, say("You are invited to a game", "朋友邀请你下一局棋")),
    form(say("Join", "加入"), join, field(say("Your name", "我的名字"), name)),
  );
}
