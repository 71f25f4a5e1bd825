// The dice battle. Its buttons are drawn once and never wait, so that no tap is lost.

import {
  announce,
  attempt,
  card,
  cards,
  choice,
  facts,
  field,
  fill,
  h,
  link,
  row,
  show,
  stack,
} from "../common/dom.js";
import { t } from "../common/text.js";
import { die } from "./dice.js";
import { quitButton, rulesButton } from "./game.js";

/** @param {number[]} faces @param {number} total */
const diceSum = (faces, total) =>
  h(
    "span",
    { class: "dice" },
    faces.map((face, at) => [at > 0 && " + ", die(face)]),
    faces.length > 1 && [" =\u00a0", h("b", {}, total)],
  );

/** A subtraction that would go below zero is put in words instead. @param {Api["RollResult"]} roll */
function sums({ sum, base_attack_added: added, resistance, damage, health_before: before, health_after: after }) {
  const attack = sum + added;
  return [
    ...(added ? [t("battle_sum_base_attack", { sum, added, attack })] : []),
    attack < resistance
      ? t("battle_sum_blocked", { attack, resistance })
      : t("battle_sum_damage", { attack, resistance, damage }),
    damage > before ? t("battle_sum_finished", { before, damage }) : t("battle_sum_health", { before, damage, after }),
  ];
}

/** @param {import("./game.js").Game<Api["BattleSession"]>} game */
export function battle(game) {
  const { id, character, enemy, setup, add_base_attack } = game.session;
  const health = h("div", { class: "foe" });
  const outcome = h("section", { class: "card roll" }, h("p", {}, t("battle_how")));
  const picker = h(
    "form",
    { class: "pair", onsubmit: (event) => event.preventDefault() },
    field(t("battle_dice_count"), "count", { type: "number", inputmode: "numeric", min: 1, max: 1000, value: 3 }),
    choice(
      t("battle_die_choice"),
      "sides",
      ["4", "6", "8", "10", "20"].map((sides) => [sides, t("battle_die", { sides })]),
      "6",
    ),
  );

  function drawHealth() {
    const { character, score } = game.session;
    const { health: value, max_health: max } = character;
    const figures = [h("b", {}, t("battle_health", { health: value, most: max })), t("battle_score", { score })];
    fill(health, [
      h("span", { class: "face", style: `--health: ${value / max}` }),
      stack(h("p", { class: "spread" }, figures), h("progress", { max, value, "aria-hidden": "true" })),
    ]);
  }

  /** @param {string} attack_type */
  async function attack(attack_type) {
    if (!picker.reportValidity()) return;
    const picked = new FormData(picker);
    const dice = `${Number(picked.get("count"))}d${picked.get("sides")}`;
    /** @type {Api["RollResult"]} */
    const roll = await game.act("rolls", { dice, attack_type });
    drawHealth();
    fill(outcome, [
      h("h2", {}, t("battle_rolled", { dice: roll.dice })),
      h("div", { class: "scroll", tabindex: 0 }, diceSum(roll.faces, roll.sum)),
      sums(roll).map((line) => h("p", {}, line)),
    ]);
    announce([t("battle_step_sum", { sum: roll.sum }), ...sums(roll)].join(" "));
    if (game.session.status !== "active") {
      const over = h("h2", { tabindex: -1 }, t("battle_over"));
      fill(controls, [over, row(link(t("game_see_report"), `report/${id}`, "primary"))]);
      leaving.remove();
      over.focus();
    }
    outcome.scrollIntoView({ block: "nearest" });
  }

  const attacks = Object.entries(character.resistances).map(([type, resistance]) =>
    h(
      "button",
      { type: "button", class: `attack ${type}`, onclick: () => attempt(() => attack(type), picker) },
      t("battle_attack", { type }),
      " ",
      h("small", {}, t("battle_blocks", { resistance })),
    ),
  );
  const controls = h("div", { class: "stack apart" }, picker, h("div", { class: "attacks" }, attacks));
  const leaving = quitButton(game);
  drawHealth();
  show(
    t("battle_title"),
    cards(h("section", { class: "card" }, health, controls), outcome),
    card(
      t("battle_setup"),
      facts(
        [t("battle_health_dice"), diceSum(setup.health, character.max_health)],
        [add_base_attack ? t("battle_base_attack") : t("battle_base_attack_unused"), die(enemy.base_attack)],
      ),
    ),
    row(rulesButton(game), leaving),
  );
}
