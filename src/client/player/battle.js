import { announce, button, card, choice, facts, field, h, link, row, show } from "../common/dom.js";
import { t, tParts } from "../common/text.js";
import { quit } from "./questions.js";

/** @param {number[]} faces */
const dice = (faces) =>
  h(
    "span",
    { class: "dice" },
    faces.map((face) => [h("span", { class: "die" }, face), " "]),
  );

/** @param {Api["RollResult"]} roll */
const working = (roll) => [
  t("battle_step_sum", { sum: roll.sum }),
  ...(roll.base_attack_added ? [t("battle_step_base_attack", { added: roll.base_attack_added })] : []),
  t("battle_step_damage", { type: roll.attack_type, resistance: roll.resistance, damage: roll.damage }),
  t("battle_step_health", { before: roll.health_before, after: roll.health_after }),
];

/** @param {import("../api.js").Game<Api["BattleSession"]>} game @param {Api["RollResult"]} [last] */
export function battle(game, last) {
  const { id, character, enemy, setup, score, status, add_base_attack } = game.session;
  const [count, sides] = (last?.dice ?? "3d6").split("d");
  const picker = h(
    "form",
    { class: "row", onsubmit: (/** @type {Event} */ event) => event.preventDefault() },
    field(t("battle_dice_count"), "count", { type: "number", min: 1, max: 1000, value: count }),
    choice(
      t("battle_die_choice"),
      "sides",
      ["4", "6", "8", "10", "20"].map((n) => [n, t("battle_die", { sides: n })]),
      sides,
    ),
  );
  /** @param {string} attack_type */
  const attack = (attack_type) =>
    button(
      t("battle_attack", { type: attack_type }),
      async () => {
        const picked = new FormData(picker);
        const roll = await game.act("rolls", { dice: `${picked.get("count")}d${picked.get("sides")}`, attack_type });
        announce(working(roll).join(" "));
        battle(game, roll);
      },
      { id: attack_type, class: "primary" },
    );
  /** @type {[string, number][]} */
  const resistances = Object.entries(character.resistances).map(([type, value]) => [
    t("battle_resistance", { type }),
    value,
  ]);
  show(
    status === "active" ? t("battle_title") : t("battle_over"),
    h(
      "div",
      { class: "cards" },
      card(
        t("battle_character"),
        h(
          "label",
          {},
          t("battle_health", { health: character.health, most: character.max_health }),
          h("progress", { max: character.max_health, value: character.health }),
        ),
        h("p", {}, tParts("battle_health_dice", { dice: dice(setup.health) })),
        facts(...resistances),
      ),
      card(
        t("battle_enemy"),
        facts(
          [add_base_attack ? t("battle_base_attack") : t("battle_base_attack_unused"), enemy.base_attack],
          [t("game_score"), score],
        ),
        status === "active"
          ? [picker, row(Object.keys(character.resistances).map(attack), quit(game))]
          : row(link(t("game_see_report"), `report/${id}`)),
      ),
    ),
    last &&
      card(
        t("battle_rolled", { dice: last.dice }),
        dice(last.faces),
        h(
          "ol",
          {},
          working(last).map((step) => h("li", {}, step)),
        ),
      ),
  );
}
